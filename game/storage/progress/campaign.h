// The player's place in a campaign. `pack` is the one that progress_select_pack last chose.
#pragma once

#include "game/storage/progress/progress.h"
#include "game/storage/runs.h"

progress_entry campaign_progress(const run_tracker *runs, const game_session *pack, int level);

// The level after the furthest that was cleared, or the last.
int campaign_next_level(const run_tracker *runs, const game_session *pack);

// Once the first is cleared, one more than that is open, so that no single level can stop a player.
int campaign_last_open(const run_tracker *runs, const game_session *pack);

// The most that was ever carried over from the nearest cleared level before this one.
int campaign_carry_over(const run_tracker *runs, const game_session *pack, int level);

int campaign_stars(const run_tracker *runs, const game_session *pack); // in all

static inline bool has_star(unsigned stars, int star) {
    return stars >> star & 1U;
}

static inline int count_stars(unsigned stars) {
    return __builtin_popcount(stars & ((1U << LEVEL_AWARDS) - 1));
}
