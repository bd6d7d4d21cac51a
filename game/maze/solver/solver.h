// Decides whether a level can be won from a given state, and how. docs/checking.md tells how it works.
//
// It is never wrong, but may be undecided: a route counts only once the real rules have played it, and
// "not winnable" only with a proof. Its shortcuts run only where the level's traits allow (shortcuts.h).
//
//   maze_solution solution = solver_solve(&state, &(solver_desc){GOAL_DOOR});
//   if (solution.verdict == VERDICT_WINNABLE) { ... route_at(&solution.route, 0) ... }
//   route_free(&solution.route);
#pragma once

#include "game/maze/solver/obstacle.h"

#define SOLVER_BUDGET (3000 * WORK_MILLION)

typedef enum { GOAL_DOOR, GOAL_EVERY_COIN } solver_goal;

// The most that earlier levels could have left the player, on top of what the state holds.
typedef struct {
    int wallet;
    bool shield;
} solver_savings;

typedef struct {
    solver_goal goal;
    solver_savings savings; // a route never counts on them, and a proof holds even with them
    int64_t budget;         // 0 means SOLVER_BUDGET
} solver_desc;

typedef enum {
    VERDICT_UNDECIDED,    // neither a route nor a proof was found within the budget
    VERDICT_WINNABLE,     // a route was replayed through the real rules
    VERDICT_NOT_WINNABLE, // proved for any speed and any purchase
} solver_verdict;

typedef struct {
    solver_verdict verdict;
    maze_route route;   // when winnable
    bool hurried;       // the only route found is faster than ROUTE_HUMAN_PACE
    bool reads_seed;    // a script drew random numbers, which the route foresees; another seed may differ
    bool is_shortest;   // no route at a human pace is quicker; only known of a puzzle in which time plays no
                        // part
    bool needs_savings; // undecided, but there is no win without the savings
    bool has_fault; // some way of playing stops the script, and so the search; a route may be known by then
    script_fault fault;
    solver_obstacle obstacle; // when not winnable
    int64_t work;             // how much of the budget it took
} maze_solution;

// `from` is in MAZE_PLAYING with no step under way, as it is when a level begins. Free the route afterwards.
maze_solution solver_solve(const maze_state *from, const solver_desc *desc);

// A route to the door at a human pace; empty if none was found. This is all that dealing asks of the solver,
// so a change to which levels it finds one for, within a budget, needs a new DEALING_VERSION.
maze_route solver_find_human_route(const maze_state *from, int64_t budget);

// True only with a proof that at a human pace the goal takes more than `ticks`, which is positive.
bool solver_proves_longer(const maze_state *from, const solver_desc *desc, int ticks);

// The coins that are proved to be walled in, or to lie behind the door.
grid solver_coins_out_of_reach(const maze_state *from);

// Whether runs with other seeds may play differently. For a script, a solution's `reads_seed` tells.
bool solver_seed_matters(const maze_level *level);
