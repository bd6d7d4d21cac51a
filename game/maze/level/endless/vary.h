// Makes one level of a recipe: varied by chance, and hardened as far as asked.
#pragma once

#include "engine/base/rng.h"
#include "game/maze/level/level_keys.h"

enum { HARDNESS_FULL = 1000 }; // 0 is the recipe as it is written

int endless_hardness(const endless_ramp *ramp, int depth); // `depth` is from 0

typedef struct {
    const maze_level *recipe;
    const endless_ramp *ramp;
    int hardness;
    int more_coins; // to be placed and required, on top of what hardness brings
    int depth;      // from 0; prices rise with it
} vary_desc;

// The result keeps to the limits on flashing, but may not be winnable.
maze_level endless_vary(const vary_desc *desc, rng *random);

// These two are for the mechanics' hooks too.
bool endless_toss(rng *random);
// `percent` of a time, and at least `least`; on a turn-based level, to the nearest whole move.
int endless_shorten(const maze_level *level, int ticks, int percent, int least);
