// Fits a base layout to the walls on screen, which have gaps wherever the player has survived a shift.
#pragma once

#include "game/maze/rules/level.h"

enum { REPAIR_LEAST_CHANGE = 15 };

// `planned`, a connected layout, less the walls that must go so that it stays connected and:
// - each open cell of `now` is at most two steps, in that layout, from a cell that is open in both;
// - on a scattered level with 40 walls or more, the shift changes at least REPAIR_LEAST_CHANGE cells
//   wherever the player stands.
grid repair_layout(const maze_level *level, const grid *now, const grid *planned);
