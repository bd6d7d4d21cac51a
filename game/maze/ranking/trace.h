// What a replay's inputs did, level by level. Inputs that were refused or had no effect leave no trace.
#pragma once

#include "game/core/ranking/run_check.h"
#include "game/maze/rules/maze.h"

enum { MAZE_MOST_REDONE_MOVES = 500000 }; // an undo plays its level again from the start

typedef struct {
    int ticks;
    digest course; // of the level as it was laid out, and all that the player did in it, and when
} level_trace;

// Verifies the run, and fills in `cleared`, which has room for every level, for those that it clears.
// NULL also if the undos would cost more than MAZE_MOST_REDONE_MOVES.
const rules_run *maze_trace_run(const run_check *check, level_trace *cleared);
