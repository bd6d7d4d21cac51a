// The maze's rules, for replays.
#pragma once

#include "game/maze/rules/maze.h"
#include "game/replay/ruleset.h"

extern const ruleset MAZE_RULESET;

run_summary maze_summarise(const maze_state *state);
