#include "game/storage/progress/campaign.h"

progress_entry campaign_progress(const run_tracker *runs, const game_session *pack, int level) {
    const level_facts facts = session_level(pack, level, storage_phrases(runs->files.disk));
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
    if (pack->style.all_open) {
        return pack->level_count - 1;
    }
    const int next = campaign_next_level(runs, pack);
    return next > 0 ? min_int(next + 1, pack->level_count - 1) : 0;
}

int campaign_carry_over(const run_tracker *runs, const game_session *pack, int level) {
    while (level > 0 && !campaign_progress(runs, pack, level - 1).stars) {
        level--;
    }
    return level > 0 ? campaign_progress(runs, pack, level - 1).carry_over : 0;
}

int campaign_stars(const run_tracker *runs, const game_session *pack) {
    int total = 0;
    for (int level = 0; level < pack->level_count; level++) {
        total += count_stars((unsigned)campaign_progress(runs, pack, level).stars);
    }
    return total;
}
