// The player's place in a campaign. `pack` is the one that progress_select_pack last chose.
#pragma once

#include "game/storage/progress/progress.h"
#include "game/storage/runs.h"

progress_entry campaign_progress(const run_tracker *runs, const game_session *pack, int level);

// The level after the furthest that was cleared, or the last.
int campaign_next_level(const run_tracker *runs, const game_session *pack);

// Once the first is cleared, one more than that is open, so that no single level can stop a player.
int campaign_last_open(const run_tracker *runs, const game_session *pack);

// The most coins that the nearest cleared level before this one was ever left with.
int campaign_wallet(const run_tracker *runs, const game_session *pack, int level);

int campaign_stars(const run_tracker *runs, const game_session *pack); // in all

// What a star of this level is for.
phrase campaign_star_text(const phrasebook *phrases, const level_facts *level, star_kind star);

static inline bool has_star(unsigned stars, star_kind star) {
    return stars >> star & 1U;
}
