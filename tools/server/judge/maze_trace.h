// What a replay's inputs did, level by level. Inputs that were refused or had no effect leave no trace.
#pragma once

#include "game/maze/rules/maze.h"
#include "tools/server/judge/hearing.h"

typedef struct {
    int ticks;
    digest course; // of the level as it was laid out, and all that the player did in it, and when
} level_trace;

// Verifies the run, and fills in `cleared`, which has room for every level, for those that it clears.
// NULL also if the undos would cost more than JUDGE_MOST_REDONE_MOVES.
const rules_run *maze_trace(const hearing *heard, level_trace *cleared);
