// Seeded levels with any set of mechanics.
#pragma once

#include "engine/base/rng.h"
#include "game/maze/rules/level.h"

typedef struct {
    unsigned mechanics; // a bit for each mechanic_id
    int width, height;
    int walls, shifting, coins; // how many cells of each
    int grain; // every time is one to `most_grains` of these ticks; a move under the step clock
    int most_grains;
} blend_desc;

// Valid, and with the shop closed.
maze_level blend_level(const blend_desc *desc, rng *random);

// Whether the set has one mechanic or two.
bool is_single_or_pair(unsigned mechanics);

// The next such set in numerical order, or 0 after the last. The first is 1.
unsigned next_single_or_pair(unsigned mechanics);
