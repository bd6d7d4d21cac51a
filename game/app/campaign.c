#include "game/app/campaign.h"

#include "game/app/shell.h"

progress_entry campaign_progress(const shell *host, int level) {
    const level_facts facts =
        host->session->kind->describe_level(host->session, level, app_phrases(host->program));
    return progress_of(&host->runs.progress, host->pack_path.text, facts.file);
}

int campaign_next_level(const shell *host) {
    int next = host->session->level_count - 1;
    while (next > 0 && !campaign_progress(host, next - 1).stars && !campaign_progress(host, next).stars) {
        next--;
    }
    return next;
}

phrase campaign_star_text(const phrasebook *phrases, const level_facts *level, star_kind star) {
    const int tenths = level->par_ticks * 10 / TICKS_PER_SECOND;
    const numeral par = tenths % 10 ? numeral_fixed(tenths, 1) : numeral_of(tenths / 10);
    const char *const keys[STAR_COUNT] = {"stars.finish", "stars.coins",
                                          level->par_ticks ? "stars.par" : "stars.no_par"};
    return PHRASE(phrases, keys[star], par.text);
}
