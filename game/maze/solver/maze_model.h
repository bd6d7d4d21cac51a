// The maze as a model for the exhaustive search. It plays steps, waits and purchases on copies of the real
// state, so it holds for any mechanic.
#pragma once

#include "game/maze/solver/route.h"
#include "game/maze/solver/search.h"

// What the player may do.
typedef struct {
    int pace;        // least ticks from one step to the next; MAZE_STEP_TICKS or more
    bool every_tick; // else they act only once a pace, which is quicker to search but can miss a route
    int most_ticks;  // as route_ticks counts them; 0 for no limit
} search_desc;

// `route` is empty, and is filled only for SEARCH_FOUND. With `every_tick`, SEARCH_EXHAUSTED proves that no
// route keeps to this pace and this time.
search_result maze_model_search(const route_task *task, const search_desc *desc, work_budget *work,
                                maze_route *route);

// A hash of every byte of the state, so a new field or mechanic counts with no change here. It leaves out
// only the step's cooldown, the undo history and, unless `with_counters`, the counters that only ever grow:
// the clock, the moves and the shifts. It may be compared only among the states of one search.
uint64_t maze_model_identity(const maze_state *state, bool with_counters);
