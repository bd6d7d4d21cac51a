#include "game/maze/solver/solver.h"

#include "game/maze/solver/forecast_search.h"
#include "game/maze/solver/model/maze_model.h"
#include "game/maze/solver/planner.h"
#include "game/maze/solver/playout.h"
#include "game/maze/solver/rules_cost.h"
#include "game/maze/solver/shortcuts.h"
#include "game/maze/solver/wall_forecast.h"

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

enum { FEW_COINS = 3 }; // the search can afford every order of so many

#define LOST_COINS_BUDGET (100 * WORK_MILLION)
#define PLAYOUT_BUDGET (200 * WORK_MILLION)
#define SHORTENING_BUDGET (100 * WORK_MILLION) // and as much again as the first route took

static const search_desc COARSE_SEARCH = {ROUTE_HUMAN_PACE};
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

static solver_job job_of(const maze_state *from, const solver_desc *desc) {
    const maze_level *level = maze_current_level(from);
    // The planner has to be told of the door's coins. Elsewhere the rules judge, and a script may not ask for
    // them.
    const int required =
        level_only_moves_walls(level) ? max_int(level->coins_required - from->coins_taken, 0) : 0;
    return (solver_job){
        {from, desc->goal == GOAL_EVERY_COIN ? max_int(from->coins_left, required) : required},
        level,
        desc->savings,
        {.limit = desc->budget > 0 ? desc->budget : SOLVER_BUDGET},
        {reads_at_start(from)}};
}

// Finding a route. Each function leaves `route` empty unless it has found one.

static bool confirm(solver_job *job, maze_route *route) {
    if (!route_wins(route, &job->task, &job->work)) {
        route_free(route);
        return false;
    }
    return true;
}

static bool try_planner(solver_job *job, maze_route *route) {
    const bool search_follows =
        !wall_forecast_is_plain(job->level) && !wall_forecast_follows_player(job->level);
    work_budget share = work_share(&job->work, search_follows ? QUICK_PLANNER_SHARE : PLANNER_SHARE);
    const bool found = wall_forecast_idle_mode(job->level) == IDLE_BY_WAITING &&
                       planner_plan(&job->task, NULL, &share, route);
    work_spend(&job->work, share.spent);
    return found && confirm(job, route);
}

static bool try_forecast_search(solver_job *job, maze_route *route) {
    work_budget share = work_share(&job->work, FORECAST_SEARCH_SHARE);
    const bool found =
        !wall_forecast_is_plain(job->level) && forecast_search_route(&job->task, &share, route);
    work_spend(&job->work, share.spent);
    return found && confirm(job, route);
}

static search_result try_search(solver_job *job, const search_desc *desc, int percent, maze_route *route) {
    work_budget share = work_share(&job->work, percent);
    const search_result result = maze_model_search(&job->task, desc, &job->findings, &share, route);
    work_spend(&job->work, share.spent);
    return result == SEARCH_FOUND && !confirm(job, route) ? SEARCH_GAVE_UP : result;
}

// Each stage is slower than the one before, and misses less.
static bool find_route_among_walls(solver_job *job, maze_route *route) {
    // The planner knows nothing of switches, but copes with a larger board, where it may well miss them all.
    const bool is_forecast = wall_forecast_follows_player(job->level)
                                 ? try_forecast_search(job, route) || try_planner(job, route)
                                 : try_planner(job, route) || try_forecast_search(job, route);
    return is_forecast || try_search(job, &COARSE_SEARCH, HUMAN_SEARCH_SHARE, route) == SEARCH_FOUND ||
           try_search(job, &FINE_SEARCH, HUMAN_SEARCH_SHARE, route) == SEARCH_FOUND;
}

// A script, or the powers, may well leave a route among the bare walls as it is, and those are quick to find.
static bool try_walls_alone(solver_job *job, maze_route *route) {
    const maze_state *from = job->task.from;
    const grid tiles = maze_level_tile_cells(job->level);
    if (from->actors.count > 0 || !grid_is_empty(&tiles) || !maze_level_has_door(job->level)) {
        return false;
    }
    const maze_level walls = level_of_walls_alone(job->level);
    maze_state bare = *from;
    bare.course = (maze_course){&walls, 1};
    bare.level_index = 0;
    bare.motion.active = mechanics_of(&walls);
    bare.motion.traits = maze_level_traits(&walls);
    solver_job simpler = job_of(&bare, &(solver_desc){GOAL_DOOR});
    simpler.task.coins = max_int(simpler.task.coins, job->task.coins);
    simpler.work = work_share(&job->work, WALLS_ALONE_SHARE);
    const bool found = find_route_among_walls(&simpler, route);
    work_spend(&job->work, simpler.work.spent);
    return found && confirm(job, route);
}

static bool try_playout(solver_job *job, maze_route *route) {
    work_budget share = work_share(&job->work, PLAYOUT_SHARE);
    share.limit = share.limit < PLAYOUT_BUDGET ? share.limit : PLAYOUT_BUDGET;
    const bool found = !maze_level_is_turn_based(job->level) && playout_find_route(&job->task, &share, route);
    work_spend(&job->work, share.spent);
    return found && confirm(job, route);
}

// The generator's walls never repeat, so among them a search is slow, and these two come first.
static bool try_quick_play(solver_job *job, maze_route *route) {
    return maze_level_is_generated(job->level) && (try_walls_alone(job, route) || try_playout(job, route));
}

// The searches at a human pace, where more than walls is in play. SEARCH_EXHAUSTED proves that no pace wins.
static search_result search_play(solver_job *job, maze_route *route) {
    const bool may_end = maze_level_traits(job->level) & TRAIT_ENDS_LEVEL;
    const bool has_powers = maze_level_traits(job->level) & TRAIT_ADDS_ACTIONS;
    const bool has_traces = maze_level_is_generated(job->level) || job->task.from->actors.footprint_ticks > 0;
    const unsigned traces = has_traces ? BLUR_TRACES : 0;
    const struct {
        bool is_useful;
        unsigned blur;
        search_order order;
        bool uses_powers;
    } stages[] = {
        {may_end, traces | BLUR_SCRIPT},
        {has_traces, traces},
        {!has_powers || !has_traces, 0},
        {has_powers, traces, .uses_powers = true},
        {may_end, traces, ORDER_LONGEST, has_powers},
    };
    for (int i = 0; i < COUNT_OF(stages); i++) {
        const search_desc desc = {ROUTE_HUMAN_PACE, .blur = stages[i].blur, .order = stages[i].order,
                                  .uses_powers = stages[i].uses_powers,
                                  .restless_cut =
                                      stages[i].blur & BLUR_TRACES ? RESTLESS_CUT / 2 : RESTLESS_CUT};
        const int share =
            desc.blur == 0 && desc.order == ORDER_GUIDED && !has_powers ? EXACT_PLAY_SHARE : ROUGH_PLAY_SHARE;
        const search_result result =
            stages[i].is_useful ? try_search(job, &desc, share, route) : SEARCH_GAVE_UP;
        if (result == SEARCH_FOUND ||
            (result == SEARCH_EXHAUSTED && search_proves_none(&desc, &job->findings.last))) {
            return result;
        }
    }
    return SEARCH_GAVE_UP;
}

// An author takes the route's time as the par of a puzzle, so the shortest is worth a little more work.
// Returns whether the route is proved to be the shortest.
static bool shorten(solver_job *job, maze_route *route) {
    if (job->findings.last.is_restless) {
        return false;
    }
    const search_desc quickest = {ROUTE_HUMAN_PACE, .most_ticks = route_ticks(route) - 1,
                                  .order = ORDER_QUICKEST, .restless_cut = 100};
    const int64_t wanted = 2 * job->work.spent + SHORTENING_BUDGET;
    job->work.limit = wanted < job->work.limit ? wanted : job->work.limit;
    maze_route shorter = {0};
    const search_result result = try_search(job, &quickest, 100, &shorter);
    if (result == SEARCH_FOUND) {
        route_free(route);
        *route = shorter;
    }
    return result != SEARCH_GAVE_UP && !job->findings.last.is_restless &&
           !(maze_level_traits(job->level) & TRAIT_ADDS_ACTIONS);
}

// Proving that there is none. These search states that a run may never be in, so a fault there is not told.

static bool finds_none(solver_job *job, const route_task *task, const search_desc *desc, int percent) {
    maze_route route = {0};
    work_budget share = work_share(&job->work, percent);
    search_findings findings = job->findings;
    const search_result result = maze_model_search(task, desc, &findings, &share, &route);
    work_spend(&job->work, share.spent);
    route_free(&route);
    job->findings.reads = findings.reads;
    job->findings.last = findings.last;
    return result == SEARCH_EXHAUSTED && (desc->most_ticks > 0 || search_proves_none(desc, &findings.last));
}

static bool has_savings(solver_savings savings) {
    return savings.wallet > 0 || savings.shield;
}

// A shield never hurts, unless it is in the way of buying one, or lets a slide run on into a rising wall.
static bool shield_may_hurt(const solver_job *job) {
    const unsigned slides_by_turns = TRAIT_TURN_BASED | TRAIT_MOVES_PLAYER;
    return (job->findings.reads & READS_PURCHASES) ||
           (maze_level_traits(job->level) & slides_by_turns) == slides_by_turns;
}

// Whether the task has no win with all of the savings, nor with any part of them.
static bool fails_with_savings(solver_job *job, const route_task *task, const search_desc *desc,
                               int percent) {
    const solver_savings savings = job->savings;
    maze_state richer = *task->from;
    richer.wallet += savings.wallet;
    richer.shield |= savings.shield;
    const route_task with_savings = {&richer, task->coins};
    const unsigned unsafe = has_savings(savings) ? READS_SAVINGS : 0;
    bool fails = !(job->findings.reads & unsafe) && finds_none(job, &with_savings, desc, percent);
    if (fails && richer.shield != task->from->shield && shield_may_hurt(job)) {
        richer.shield = false;
        fails = finds_none(job, &with_savings, desc, percent);
    }
    return fails && !(job->findings.reads & unsafe);
}

// Asked once the last search has found no win without them.
static bool savings_are_useless(solver_job *job) {
    const search_notes notes = job->findings.last;
    const bool nothing_to_buy = !notes.met_loss && !notes.is_restless && job->level->custom.count == 0 &&
                                !maze_level_is_turn_based(job->level) &&
                                !(job->findings.reads & (READS_SAVINGS | READS_PURCHASES));
    const bool useless = !has_savings(job->savings) || nothing_to_buy ||
                         fails_with_savings(job, &job->task, &FULL_SEARCH, 100);
    job->findings.last.took_key |= notes.took_key;
    return useless;
}

// Searches an easier task, in which the player already has the coins on `gifts`. If even that has no win, the
// real one has none, whichever cells those are. It spares the search every order of picking them up.
static bool fails_with_free_coins(solver_job *job, const grid *gifts, const search_desc *desc, int percent) {
    const maze_state *from = job->task.from;
    const bool moves_lock = job->level->coins_required > 0 || job->task.coins > 0;
    const unsigned unsafe = READS_COINS | READS_SAVINGS | (moves_lock ? READS_DOOR : 0);
    // The generator's walls never repeat, so a search among them would not end.
    if ((job->findings.reads & unsafe) || maze_level_is_generated(job->level)) {
        return false;
    }
    maze_state easier = *from;
    easier.coins = grid_minus(&easier.coins, gifts);
    easier.coins_left = grid_count(&easier.coins);
    const int given = from->coins_left - easier.coins_left;
    const int wanted = max_int(route_task_coins_wanted(&job->task, from) - given, 0);
    easier.wallet += given;
    easier.coins_taken = job->level->coins_required - wanted; // so the door opens only for a win
    const route_task task = {&easier, max_int(job->task.coins - given, 0)};
    const bool fails = fails_with_savings(job, &task, desc, percent);
    job->findings.last.most_coins_taken += from->coins_taken + given - easier.coins_taken;
    return fails && !(job->findings.reads & unsafe);
}

// Once a search without the savings has found no win.
static void weigh_savings(solver_job *job, maze_solution *solution) {
    solution->needs_savings = !savings_are_useless(job);
    solution->verdict = solution->needs_savings ? VERDICT_UNDECIDED : VERDICT_NOT_WINNABLE;
}

// Each of the next two sets the verdict, the route and `hurried`.

static void decide_among_walls(solver_job *job, maze_solution *solution) {
    if (find_route_among_walls(job, &solution->route)) {
        solution->verdict = VERDICT_WINNABLE;
        return;
    }
    const search_result result = try_search(job, &FULL_SEARCH, FULL_SEARCH_SHARE, &solution->route);
    if (result == SEARCH_FOUND) {
        solution->verdict = VERDICT_WINNABLE;
        solution->hurried = true;
    } else if (result == SEARCH_EXHAUSTED) {
        weigh_savings(job, solution);
    }
}

static void decide_by_play(solver_job *job, const grid *likely, maze_solution *solution) {
    static const search_desc WHILE_AT_REST = {ROUTE_HUMAN_PACE, .restless_cut = 100};
    const maze_state *from = job->task.from;
    solver_obstacle guess;
    const bool looks_blocked = obstacle_find(&job->task, likely, &guess);
    const grid *gifts = looks_blocked ? likely : &from->coins;
    const bool spares_orders = from->coins_left > 0 && (looks_blocked || job->task.coins == 0);
    if (spares_orders && from->coins_left > FEW_COINS &&
        fails_with_free_coins(job, gifts, &WHILE_AT_REST, HUMAN_SEARCH_SHARE)) {
        solution->verdict = VERDICT_NOT_WINNABLE;
        return;
    }
    if (try_quick_play(job, &solution->route)) {
        solution->verdict = VERDICT_WINNABLE;
        return;
    }
    search_result result = search_play(job, &solution->route);
    if (result == SEARCH_FOUND) {
        solution->is_shortest = shorten(job, &solution->route);
    } else if (result == SEARCH_GAVE_UP && spares_orders &&
               fails_with_free_coins(job, gifts, &FULL_SEARCH, OBSTACLE_PROOF_SHARE)) {
        solution->verdict = VERDICT_NOT_WINNABLE;
        return;
    } else if (result == SEARCH_GAVE_UP) {
        result = try_search(job, &FULL_SEARCH, FULL_PLAY_SHARE, &solution->route);
        solution->hurried = result == SEARCH_FOUND;
        maze_route slower = {0};
        if (result != SEARCH_EXHAUSTED &&
            try_search(job, &FINE_SEARCH, FULL_PLAY_SHARE, &slower) == SEARCH_FOUND) {
            route_free(&solution->route);
            solution->route = slower;
            solution->hurried = false;
            result = SEARCH_FOUND;
        }
    }
    if (result == SEARCH_FOUND) {
        solution->verdict = VERDICT_WINNABLE;
    } else if (result == SEARCH_EXHAUSTED) {
        weigh_savings(job, solution);
    }
}

// After a search has shown that there is no win. The map's own guess is told only if the search bears it out.
static solver_obstacle name_obstacle(const solver_job *job, const grid *likely) {
    const maze_state *from = job->task.from;
    const search_notes *notes = &job->findings.last;
    if (notes->met_time_up) {
        return (solver_obstacle){OBSTACLE_TIME, from->player};
    }
    if (level_only_moves_walls(job->level)) {
        return (solver_obstacle){OBSTACLE_WALLS, from->player};
    }
    solver_obstacle guess;
    const bool looks_blocked = obstacle_find(&job->task, likely, &guess);
    const bool has_coins =
        notes->most_coins_taken >= from->coins_taken + route_task_coins_wanted(&job->task, from);
    const bool is_about_key = guess.kind == OBSTACLE_KEY || guess.kind == OBSTACLE_KEY_BARRED;
    if (looks_blocked && (is_about_key                  ? !notes->took_key
                          : guess.kind == OBSTACLE_DOOR ? has_coins
                                                        : !has_coins)) {
        return guess;
    }
    return notes->took_key || !maze_level_has_door(job->level)
               ? (solver_obstacle){OBSTACLE_PLAY, from->player}
               : (solver_obstacle){OBSTACLE_KEY_BARRED, from->key};
}

static bool wins_by_waiting(solver_job *job, maze_route *route) {
    const maze_state *from = job->task.from;
    if (!maze_level_ends_by_itself(job->level) || job->task.coins > 0) {
        return false;
    }
    maze_state state = *from;
    while (state.phase == MAZE_PLAYING && work_spend(&job->work, 0)) {
        work_tick(&state, &job->work);
    }
    if (state.phase == MAZE_WON) { // a route's time counts an opening, which such a level lacks
        route_mark_win(route, max_int(state.tick - from->tick - MAZE_OPENING_TICKS, 0), state.player);
    }
    return state.phase == MAZE_WON;
}

maze_solution solver_solve(const maze_state *from, const solver_desc *desc) {
    solver_job job = job_of(from, desc);
    const map_reach reach = obstacle_reach(from);
    maze_solution solution = {VERDICT_UNDECIDED};
    if (obstacle_find(&job.task, &reach.at_most, &solution.obstacle)) {
        solution.verdict = VERDICT_NOT_WINNABLE;
        return solution;
    }
    if (wins_by_waiting(&job, &solution.route)) {
        solution.verdict = VERDICT_WINNABLE;
    } else if (level_only_moves_walls(job.level)) {
        decide_among_walls(&job, &solution);
    } else {
        decide_by_play(&job, &reach.likely, &solution);
    }
    solution.obstacle = name_obstacle(&job, &reach.likely);
    solution.reads_seed = job.findings.reads & READS_SEED;
    solution.has_fault = job.findings.has_fault;
    solution.fault = job.findings.fault;
    solution.work = job.work.spent;
    return solution;
}

maze_route solver_find_human_route(const maze_state *from, int64_t budget) {
    solver_job job = job_of(from, &(solver_desc){GOAL_DOOR});
    job.work.limit = budget;
    const map_reach reach = obstacle_reach(from);
    solver_obstacle obstacle;
    maze_route route = {0};
    if (obstacle_find(&job.task, &reach.at_most, &obstacle)) {
        return route;
    }
    if (level_only_moves_walls(job.level)) {
        find_route_among_walls(&job, &route);
    } else if (!try_quick_play(&job, &route)) {
        search_play(&job, &route);
    }
    return route;
}

grid solver_coins_out_of_reach(const maze_state *from) {
    const map_reach reach = obstacle_reach(from);
    const grid proved = grid_minus(&from->coins, &reach.at_most);
    const grid likely = grid_minus(&from->coins, &reach.likely);
    solver_job job = job_of(from, &(solver_desc){GOAL_DOOR, {LEVEL_MAX_AMOUNT, true}, LOST_COINS_BUDGET});
    if (job.findings.reads & READS_COINS) { // a thief may fetch them
        return grid_empty(proved.width, proved.height);
    }
    const int in_reach = from->coins_left - grid_count(&likely);
    job.task.coins = in_reach + 1;
    const bool are_all_lost =
        grid_differences(&likely, &proved) > 0 &&
        fails_with_free_coins(&job, &reach.likely, &FULL_SEARCH, OBSTACLE_PROOF_SHARE) &&
        job.findings.last.most_coins_taken == from->coins_taken + in_reach;
    return are_all_lost ? likely : proved;
}

bool solver_proves_longer(const maze_state *from, const solver_desc *desc, int ticks) {
    solver_job job = job_of(from, desc);
    const bool is_simple = level_only_moves_walls(job.level);
    if (is_simple && planner_least_ticks(&job.task, &job.work) > ticks) {
        return true;
    }
    const search_desc in_time = {ROUTE_HUMAN_PACE, .every_tick = true, .most_ticks = ticks,
                                 .order = is_simple ? ORDER_GUIDED : ORDER_QUICKEST};
    return fails_with_savings(&job, &job.task, &in_time, 100);
}

bool solver_seed_matters(const maze_level *level) {
    return !level->seed_fixed && (maze_level_is_generated(level) || !(level->key_drawn || level->keyless) ||
                                  level->random_coins > 0 || level_reads_unseen(level));
}
