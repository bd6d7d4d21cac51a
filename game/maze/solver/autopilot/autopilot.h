// A simple player for the scene behind the start card, for screenshots and for the benchmark.
// It heads for the nearest coin, then the key, then the door, and leaves a cell that is closing.
// It foresees moving walls and actors, follows tiles and fetches what opens them. It may still lose.
#pragma once

#include "game/maze/rules/maze.h"

// False when the best thing is to wait.
bool maze_autopilot(const maze_state *state, direction *way);
