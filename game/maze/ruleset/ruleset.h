// The maze's rules, for replays.
#pragma once

#include "game/core/replay/ruleset.h"
#include "game/maze/rules/maze.h"

extern const ruleset MAZE_RULESET;

const maze_state *maze_run_state(const rules_run *run); // of a run of that ruleset

run_summary maze_summarise(const maze_state *state);

// What the rules take from an input of a replay. Returns false for one that only shows a vote going on.
bool maze_action_of_input(uint32_t input, maze_action *out);
