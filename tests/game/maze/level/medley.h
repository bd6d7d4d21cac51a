// Writes small seeded levels that mix tiles, actors, wall mechanics, powers and a script, as an author's
// files.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/rng.h"

// Every time in it is a multiple of MAZE_STEP_TICKS, and it has no `?` cells. It may break a rule of level
// files, and then does not load.
typedef struct {
    buffer level;  // it names "a.lua" if it has a script
    buffer script; // which never fails
    bool reads_counters, changes_coins;
} medley;

medley medley_make(rng *random);
void medley_free(medley *made);
