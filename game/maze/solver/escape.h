// How far a player may have to run when walls are about to close, which tells how long a warning must be.
#pragma once

#include "game/maze/rules/maze.h"
#include "game/maze/solver/work.h"

// The most steps that a sample of the coming changes asks of a player on a closing cell. It is 0 if none can
// crush, on a turn-based level, and where tiles or a script may offer another way out.
int escape_longest_steps(const maze_state *state, work_budget *work);
