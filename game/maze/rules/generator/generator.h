// Grows a layout of walls that is fair to change to.
#pragma once

#include "engine/base/rng.h"
#include "game/maze/rules/level.h"

// The level's fixed walls, and walls on up to `density_percent` of the generator's cells, such that:
// - no cell of `keep_open` is a wall, and no new wall completes a 2x2 block;
// - the open cells are connected, without the door, wherever the fixed walls alone let them be;
// - each open cell of `previous` is at most two steps, in that layout, from a cell that is open in both.
// `previous` is NULL for a level's first layout.
grid generator_grow(const maze_level *level, const grid *previous, const grid *keep_open, rng *random);
