// The generator of `layout = scatter`: each layout is drawn afresh, with walls anywhere.
#pragma once

#include "engine/base/rng.h"
#include "game/maze/rules/level.h"

// The level's fixed walls, and walls on up to `density_percent` of the generator's cells, of which none
// completes a 2x2 block. builder.h says what makes the layout fair, and explains the arguments.
grid scatter_grow(const maze_level *level, const grid *previous, const grid *keep_open, rng *random);
