// The solver's slow and sure way: it tries steps, waits and purchases on copies of the real state.
// It never undoes, since that leads only to states that it has met.
#pragma once

#include "game/maze/solver/route.h"

typedef struct {
    int pace;        // least ticks from one step to the next; MAZE_STEP_TICKS or more
    bool every_tick; // else it acts only once a pace, which is quicker but can miss a route
    int most_ticks;  // as route_ticks counts them; 0 for no limit
} search_desc;

typedef enum {
    SEARCH_FOUND,
    SEARCH_EXHAUSTED, // with `every_tick`, a proof that there is no route at this pace and in this time
    SEARCH_GAVE_UP,   // for lack of budget or memory
} search_result;

// `route` is empty, and is filled only for SEARCH_FOUND.
search_result search_route(const route_task *task, const search_desc *desc, work_budget *work,
                           maze_route *route);
