#include "game/maze/solver/solver.h"

#include "game/maze/solver/planner.h"
#include "game/maze/solver/rules_cost.h"
#include "game/maze/solver/shortcuts.h"
#include "game/maze/solver/stages.h"

enum { FEW_COINS = 3 }; // the search can afford every order of so many

#define LOST_COINS_BUDGET (100 * WORK_MILLION)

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
        solution->is_shortest = shorten_route(job, &solution->route);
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
    solver_job job = solver_job_of(from, desc);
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
    solver_job job = solver_job_of(from, &(solver_desc){GOAL_DOOR});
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
    solver_job job =
        solver_job_of(from, &(solver_desc){GOAL_DOOR, {LEVEL_MAX_AMOUNT, true}, LOST_COINS_BUDGET});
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
    solver_job job = solver_job_of(from, desc);
    const bool is_simple = level_only_moves_walls(job.level);
    if (is_simple && planner_least_ticks(&job.task, &job.work) > ticks) {
        return true;
    }
    const search_desc in_time = {ROUTE_HUMAN_PACE, .every_tick = true, .most_ticks = ticks,
                                 .order = is_simple ? ORDER_GUIDED : ORDER_QUICKEST};
    return fails_with_savings(&job, &job.task, &in_time, 100);
}

bool solver_seed_matters(const maze_level *level) {
    return !level->seed_fixed && (level_has_random_board(level) || level_reads_unseen(level));
}
