// Holds the solver's verdict against the brute force's. A new mechanic's test calls it on seeded small
// boards.
#pragma once

#include "game/maze/rules/maze.h"

// How the levels came out, so that a test can tell that it met each kind.
typedef struct {
    int won, walled_in, crushed;
} agreement_tally;

// Asks both for a win with every coin. The level has no `?` cells, and its times are multiples of
// MAZE_STEP_TICKS. One that is too large for the brute force is not counted.
void assert_solver_agrees(const maze_state *state, agreement_tally *seen);
