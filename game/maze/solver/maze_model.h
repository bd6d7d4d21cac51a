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

// What an identity leaves out. Each leaves out all that the one before does.
typedef enum {
    IDENTITY_EXACT,       // a step's cooldown and the undo history
    IDENTITY_NO_COUNTERS, // the clock, the move count and the shift count; exact if no mechanic reads them
    // The gaps that the generator leaves around the player. With them, each cell that the player could be on
    // at a shift starts a search of its own. This one can miss a route, so it is not for proofs.
    IDENTITY_ROUGH,
} identity_kind;

// A hash of all the rest of the state's bytes, so a new field or mechanic counts with no change here. It may
// be compared only among the states of one search.
uint64_t maze_model_identity(const maze_state *state, identity_kind kind);
