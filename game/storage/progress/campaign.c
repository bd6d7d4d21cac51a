#include "game/storage/progress/campaign.h"

progress_entry campaign_progress(const run_tracker *runs, const game_session *pack, int level) {
    const level_facts facts = pack->kind->describe_level(pack, level, storage_phrases(runs->files.disk));
    return progress_of(&runs->progress, facts.file);
}

int campaign_next_level(const run_tracker *runs, const game_session *pack) {
    int next = pack->level_count - 1;
    while (next > 0 && !campaign_progress(runs, pack, next - 1).stars &&
           !campaign_progress(runs, pack, next).stars) {
        next--;
    }
    return next;
}

int campaign_last_open(const run_tracker *runs, const game_session *pack) {
    const int next = campaign_next_level(runs, pack);
    return next > 0 ? min_int(next + 1, pack->level_count - 1) : 0;
}

int campaign_wallet(const run_tracker *runs, const game_session *pack, int level) {
    while (level > 0 && !campaign_progress(runs, pack, level - 1).stars) {
        level--;
    }
    return level > 0 ? campaign_progress(runs, pack, level - 1).wallet : 0;
}

int campaign_stars(const run_tracker *runs, const game_session *pack) {
    int total = 0;
    for (int level = 0; level < pack->level_count; level++) {
        const unsigned stars = (unsigned)campaign_progress(runs, pack, level).stars;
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
