// The fairness rules, checked the slow and obvious way, with none of the generator's code.
#pragma once

#include "game/maze/rules/level.h"

// Of the cells that the drawn walls let the player go between, all the open ones are still connected
// without the door, and one of them touches the door if any could.
void assert_connected(const maze_level *level, const grid *walls);

// Each open cell of `now` is at most two steps from a cell that is open in `next` too.
void assert_escapable(const maze_level *level, const grid *now, const grid *next);

// No wall of the generator's is part of a 2x2 block.
void assert_no_blocks(const maze_level *level, const grid *walls);
