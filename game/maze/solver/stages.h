// The stages of which solver.c makes an answer. Each spends a share of what is left of the job's budget.
#pragma once

#include "game/maze/solver/model/maze_model.h"
#include "game/maze/solver/solver.h"

// Each stage's share, in percent of the budget that is left.
enum {
    PLANNER_SHARE = 48,       // replaying a plan costs about as much again as making it
    QUICK_PLANNER_SHARE = 15, // where the forecast search can take over
    FORECAST_SEARCH_SHARE = 60,
    HUMAN_SEARCH_SHARE = 20,
    FULL_SEARCH_SHARE = 40,
    OBSTACLE_PROOF_SHARE = 50,
    // Where more than walls is in play, the exhaustive search is all there is.
    ROUGH_PLAY_SHARE = 50,
    EXACT_PLAY_SHARE = 90,
    FULL_PLAY_SHARE = 60,
    WALLS_ALONE_SHARE = 30,
    PLAYOUT_SHARE = 50,
    RESTLESS_CUT = 75, // of those shares, once time is seen to matter and other stages may do better
};

static const search_desc FINE_SEARCH = {ROUTE_HUMAN_PACE, .every_tick = true};
// All that the rules allow: the model waits out a level's slower steps by itself.
static const search_desc FULL_SEARCH = {MAZE_STEP_TICKS, .every_tick = true};

// One question to the solver.
typedef struct {
    route_task task;
    const maze_level *level;
    solver_savings savings;
    work_budget work;
    search_findings findings;
} solver_job;

solver_job solver_job_of(const maze_state *from, const solver_desc *desc);

// stages_find.c: finding a route. Each function leaves `route` empty unless it has found one.

search_result try_search(solver_job *job, const search_desc *desc, int percent, maze_route *route);

// Each stage is slower than the one before, and misses less.
bool find_route_among_walls(solver_job *job, maze_route *route);

// The generator's walls never repeat, so among them a search is slow, and these two come first.
bool try_quick_play(solver_job *job, maze_route *route);

// The searches at a human pace, where more than walls is in play. SEARCH_EXHAUSTED proves that no pace wins.
search_result search_play(solver_job *job, maze_route *route);

// An author takes the route's time as the par of a puzzle, so the shortest is worth a little more work.
// Returns whether the route is proved to be the shortest.
bool shorten_route(solver_job *job, maze_route *route);

// stages_refute.c: proving that there is none. These search states that a run may never be in, so a fault
// there is not told.

// Whether the task has no win with all of the savings, nor with any part of them.
bool fails_with_savings(solver_job *job, const route_task *task, const search_desc *desc, int percent);

// Asked once the last search has found no win without them.
bool savings_are_useless(solver_job *job);

// Searches an easier task, in which the player already has the coins on `gifts`. If even that has no win, the
// real one has none, whichever cells those are. It spares the search every order of picking them up.
bool fails_with_free_coins(solver_job *job, const grid *gifts, const search_desc *desc, int percent);
