// The player's place in the campaign that the shell has open.
#pragma once

#include "game/shell/screen.h"
#include "game/storage/progress.h"

progress_entry campaign_progress(const shell *host, int level);

// The level after the furthest that was cleared, or the last.
int campaign_next_level(const shell *host);

// Once the first is cleared, one more than that is open, so that no single level can stop a player.
int campaign_last_open(const shell *host);

// The most coins that the nearest cleared level before this one was ever left with.
int campaign_wallet(const shell *host, int level);

int campaign_stars(const shell *host); // in all

// What a star of this level is for.
phrase campaign_star_text(const phrasebook *phrases, const level_facts *level, star_kind star);

static inline bool has_star(unsigned stars, star_kind star) {
    return stars >> star & 1U;
}
