// Puts the items that a valid level does not draw on cells that the player can reach.
#pragma once

#include "engine/base/rng.h"
#include "game/maze/rules/level.h"

enum { PLACEMENT_KEY_DISTANCE = 6 };

// The drawn key, or a cell at least PLACEMENT_KEY_DISTANCE from the start (Manhattan); on a board that
// has none, one of the farthest. Among corridors it is as far from the door too, if it can be.
cell placement_key(const maze_level *level, rng *random);

// The drawn coins and the random ones.
grid placement_coins(const maze_level *level, cell key, rng *random);
