// The maze as a model for the exhaustive search. It plays steps, waits and purchases on copies of the real
// state, so it holds for any mechanic.
//
// A state is at rest if a tick changes nothing in it. No waiting is tried there, so a level that is at rest
// after every move is searched as a plain puzzle.
#pragma once

#include "game/maze/solver/model/identity.h"
#include "game/maze/solver/route.h"
#include "game/maze/solver/search.h"

typedef enum {
    ORDER_GUIDED,   // toward the items and the door
    ORDER_QUICKEST, // so the first route is the shortest
    ORDER_LONGEST,  // for a level that is won by staying alive
} search_order;

// What the player may do, and how to search it.
typedef struct {
    int pace;        // least ticks from one step to the next; MAZE_STEP_TICKS or more
    bool every_tick; // else they act only once a pace, which is quicker to search but can miss a route
    int most_ticks;  // as route_ticks counts them; 0 for no limit
    unsigned blur;   // identity_blur bits
    search_order order;
    // The percentage of its budget that it gives up on meeting a state that is not at rest.
    int restless_cut;
    bool uses_powers; // it tries the slam and the dash between steps, though it never steers a dash
} search_desc;

// What one search saw.
typedef struct {
    bool is_restless;     // a state was not at rest
    bool met_loss;        // a way of playing ended in one,
    bool met_time_up;     // for lack of time
    bool took_key;        // in some state
    int most_coins_taken; // likewise
} search_notes;

// What the searches of one level have learnt. Begin with {reads_at_start(state)}.
typedef struct {
    unsigned reads;
    search_notes last;
    bool has_fault; // a script has failed, which ends the search at once
    script_fault fault;
} search_findings;

// `route` is empty, and is filled only for SEARCH_FOUND. With `every_tick` and no blur, SEARCH_EXHAUSTED
// proves that no route keeps to this pace and this time.
search_result maze_model_search(const route_task *task, const search_desc *desc, search_findings *findings,
                                work_budget *work, maze_route *route);

// Whether a search that was exhausted, with no `most_ticks`, proves that no route wins at any pace.
static inline bool search_proves_none(const search_desc *desc, const search_notes *notes) {
    const bool is_timeless = !notes->is_restless && !notes->met_time_up;
    return desc->blur == 0 && (is_timeless || (desc->every_tick && desc->pace == MAZE_STEP_TICKS));
}
