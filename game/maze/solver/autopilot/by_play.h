// The autopilot among tiles, actors and scripts, which no forecast of the walls covers. It picks its way by
// the tiles' passages, and tries each step on a copy of the run before it takes it.
#pragma once

#include "game/maze/rules/maze.h"

bool autopilot_needs_play(const maze_level *level);
bool autopilot_by_play(const maze_state *state, direction *way); // as maze_autopilot
