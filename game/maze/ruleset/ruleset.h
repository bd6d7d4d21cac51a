// The maze's rules, for replays.
#pragma once

#include "game/core/replay/ruleset.h"
#include "game/maze/rules/maze.h"

extern const ruleset MAZE_RULESET;

const maze_state *maze_run_state(const rules_run *run); // of a run of that ruleset

run_summary maze_summarise(const maze_state *state);
