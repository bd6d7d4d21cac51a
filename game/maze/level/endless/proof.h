// What a valid level has to pass before it is dealt. The work is bounded, and the same on every machine.
//
// This is dealing's only use of the solver. A change to the answers of escape_longest_steps, or to which
// levels solver_find_human_route wins within these budgets, deals other levels: see DEALING_VERSION.
#pragma once

#include "game/maze/solver/route.h"

// Whether a warning that is shorter than the recipe's still leaves the time to walk away.
bool endless_warns_in_time(const maze_level *level, const maze_level *recipe);

// A winning route at a human pace that begins after `spare_ticks` of standing still; empty if none was found.
maze_route endless_prove(const maze_level *level, int spare_ticks);
