#include "game/storage/campaign.h"

#include "game/shell/shell.h"

progress_entry campaign_progress(const shell *host, int level) {
    const level_facts facts =
        host->session->kind->describe_level(host->session, level, app_phrases(host->program));
    return progress_of(&host->runs.progress, facts.file);
}

int campaign_next_level(const shell *host) {
    int next = host->session->level_count - 1;
    while (next > 0 && !campaign_progress(host, next - 1).stars && !campaign_progress(host, next).stars) {
        next--;
    }
    return next;
}

int campaign_last_open(const shell *host) {
    const int next = campaign_next_level(host);
    return next > 0 ? min_int(next + 1, host->session->level_count - 1) : 0;
}

int campaign_wallet(const shell *host, int level) {
    while (level > 0 && !campaign_progress(host, level - 1).stars) {
        level--;
    }
    return level > 0 ? campaign_progress(host, level - 1).wallet : 0;
}

int campaign_stars(const shell *host) {
    int total = 0;
    for (int level = 0; level < host->session->level_count; level++) {
        const unsigned stars = (unsigned)campaign_progress(host, level).stars;
        for (star_kind star = 0; star < STAR_COUNT; star++) {
            total += has_star(stars, star);
        }
    }
    return total;
}

phrase campaign_star_text(const phrasebook *phrases, const level_facts *level, star_kind star) {
    if (star == STAR_PAR && level->par_moves > 0) {
        return PHRASE(phrases, "stars.par_moves", NUMERAL(level->par_moves));
    }
    const int tenths = level->par_ticks * 10 / TICKS_PER_SECOND;
    const numeral par =
        tenths % 10 ? numeral_local(phrases, numeral_fixed(tenths, 1)) : numeral_of(tenths / 10);
    const char *const keys[STAR_COUNT] = {"stars.finish", "stars.coins",
                                          level->par_ticks ? "stars.par" : "stars.no_par"};
    return PHRASE(phrases, keys[star], par.text);
}
