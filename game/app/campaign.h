// The player's place in the campaign that the shell has open.
#pragma once

#include "game/app/progress.h"
#include "game/app/screen.h"

progress_entry campaign_progress(const shell *host, int level);

// The level after the furthest that was cleared, or the last. It and all before it are open.
int campaign_next_level(const shell *host);

// What a star of this level is for.
phrase campaign_star_text(const phrasebook *phrases, const level_facts *level, star_kind star);

static inline bool has_star(unsigned stars, star_kind star) {
    return stars >> star & 1U;
}
