#include "game/maze/solver/solver.h"

#include "game/maze/solver/forecast_search.h"
#include "game/maze/solver/maze_model.h"
#include "game/maze/solver/planner.h"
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
};

#define LOST_COINS_BUDGET (100 * WORK_MILLION)

// All that the rules allow: the model waits out a level's slower steps by itself.
static const search_desc FULL_SEARCH = {MAZE_STEP_TICKS, .every_tick = true};

static route_task task_of(const maze_state *from, solver_goal goal) {
    const int required = max_int(maze_current_level(from)->coins_required - from->coins_taken, 0);
    return (route_task){from, goal == GOAL_EVERY_COIN ? max_int(from->coins_left, required) : required};
}

static work_budget budget_of(const solver_desc *desc) {
    return (work_budget){.limit = desc->budget > 0 ? desc->budget : SOLVER_BUDGET};
}

// Finding a route. Each function leaves `route` empty unless it returns true.

static bool confirm(const route_task *task, work_budget *work, maze_route *route) {
    if (!route_wins(route, task, work)) {
        route_free(route);
        return false;
    }
    return true;
}

static bool try_planner(const route_task *task, work_budget *work, maze_route *route) {
    const maze_level *level = maze_current_level(task->from);
    const bool search_follows = !wall_forecast_is_plain(level) && !wall_forecast_follows_player(level);
    work_budget share = work_share(work, search_follows ? QUICK_PLANNER_SHARE : PLANNER_SHARE);
    const bool found =
        wall_forecast_idle_mode(level) == IDLE_BY_WAITING && planner_plan(task, NULL, &share, route);
    work_spend(work, share.spent);
    return found && confirm(task, work, route);
}

static bool try_forecast_search(const route_task *task, work_budget *work, maze_route *route) {
    work_budget share = work_share(work, FORECAST_SEARCH_SHARE);
    const bool found =
        !wall_forecast_is_plain(maze_current_level(task->from)) && forecast_search_route(task, &share, route);
    work_spend(work, share.spent);
    return found && confirm(task, work, route);
}

static bool try_forecasts(const route_task *task, work_budget *work, maze_route *route) {
    const maze_level *level = maze_current_level(task->from);
    if (!level_only_moves_walls(level)) {
        return false;
    }
    // The planner knows nothing of switches, but copes with a larger board, where it may well miss them all.
    return wall_forecast_follows_player(level)
               ? try_forecast_search(task, work, route) || try_planner(task, work, route)
               : try_planner(task, work, route) || try_forecast_search(task, work, route);
}

static search_result try_search(const route_task *task, const search_desc *desc, int percent,
                                work_budget *work, maze_route *route) {
    work_budget share = work_share(work, percent);
    const search_result result = maze_model_search(task, desc, &share, route);
    work_spend(work, share.spent);
    return result == SEARCH_FOUND && !confirm(task, work, route) ? SEARCH_GAVE_UP : result;
}

// Each stage is slower than the one before, and misses less.
static bool find_human_route(const route_task *task, work_budget *work, maze_route *route) {
    static const search_desc COARSE = {ROUTE_HUMAN_PACE};
    static const search_desc FINE = {ROUTE_HUMAN_PACE, .every_tick = true};
    return try_forecasts(task, work, route) ||
           try_search(task, &COARSE, HUMAN_SEARCH_SHARE, work, route) == SEARCH_FOUND ||
           try_search(task, &FINE, HUMAN_SEARCH_SHARE, work, route) == SEARCH_FOUND;
}

// Proving that there is none.

static bool search_finds_none(const route_task *task, const search_desc *desc, work_budget *work) {
    maze_route route = {0};
    const search_result result = maze_model_search(task, desc, work, &route);
    route_free(&route);
    return result == SEARCH_EXHAUSTED;
}

static bool has_savings(solver_savings savings) {
    return savings.wallet > 0 || savings.shield;
}

// Whether a proof for the player with all the savings holds for one with less, too.
static bool richest_player_decides(const maze_state *from, solver_savings savings) {
    return !has_savings(savings) || level_reads_only_board(maze_current_level(from));
}

static maze_state with_savings(const maze_state *from, solver_savings savings) {
    maze_state state = *from;
    state.wallet += savings.wallet;
    state.shield |= savings.shield;
    return state;
}

static bool savings_are_useless(const route_task *task, solver_savings savings, work_budget *work) {
    const maze_state richer = with_savings(task->from, savings);
    return !has_savings(savings) ||
           (richest_player_decides(task->from, savings) &&
            search_finds_none(&(route_task){&richer, task->coins}, &FULL_SEARCH, work));
}

// The cells that a flood fill reaches around the lasting walls. Unless the level only moves walls, this is a
// guess.
static grid cells_in_reach(const maze_state *from) {
    const maze_level *level = maze_current_level(from);
    const grid walls = wall_forecast_lasting_walls(from);
    const grid floor = maze_level_floor(level, &walls);
    return maze_level_reach(level, from->player, &floor);
}

// Whether the key, the door or too many coins lie outside `reach`.
static bool find_obstacle(const route_task *task, const grid *reach, solver_obstacle *out) {
    const maze_state *from = task->from;
    const cell door = maze_current_level(from)->door;
    if (!from->has_key && !grid_has(reach, from->key)) {
        *out = (solver_obstacle){OBSTACLE_KEY, from->key};
        return true;
    }
    bool by_door = false;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        by_door |= grid_has(reach, cell_step(door, way));
    }
    if (!by_door) {
        *out = (solver_obstacle){OBSTACLE_DOOR, door};
        return true;
    }
    const grid lost = grid_minus(&from->coins, reach);
    *out = (solver_obstacle){OBSTACLE_COINS, door, from->coins_left - grid_count(&lost), task->coins};
    grid_first(&lost, &out->at);
    return out->coins_in_reach < out->coins_needed;
}

// Searches an easier task, in which the player already has the coins on `gifts`. If even that has no win, the
// real one has none, whichever cells those are. It spares the search every order of picking them up.
static bool fails_with_free_coins(const route_task *task, const grid *gifts, solver_savings savings,
                                  work_budget *work) {
    const maze_level *level = maze_current_level(task->from);
    // The generator's walls never repeat, so a search among them would not end.
    if (!level_reads_only_board(level) || maze_level_is_generated(level)) {
        return false;
    }
    maze_state easier = with_savings(task->from, savings);
    easier.coins = grid_minus(&easier.coins, gifts);
    easier.coins_left = grid_count(&easier.coins);
    const int given = task->from->coins_left - easier.coins_left;
    const int needed = max_int(task->coins - given, 0);
    easier.wallet += given;
    easier.coins_taken = level->coins_required - needed; // so the door opens only for a win
    work_budget share = work_share(work, OBSTACLE_PROOF_SHARE);
    const bool fails = search_finds_none(&(route_task){&easier, needed}, &FULL_SEARCH, &share);
    work_spend(work, share.spent);
    return fails;
}

// Sets all of the solution but its obstacle and its work.
static void decide(const route_task *task, solver_savings savings, work_budget *work,
                   maze_solution *solution) {
    if (find_human_route(task, work, &solution->route)) {
        solution->verdict = VERDICT_WINNABLE;
        return;
    }
    const search_result result = try_search(task, &FULL_SEARCH, FULL_SEARCH_SHARE, work, &solution->route);
    if (result == SEARCH_FOUND) {
        solution->verdict = VERDICT_WINNABLE;
        solution->hurried = true;
    } else if (result == SEARCH_EXHAUSTED && savings_are_useless(task, savings, work)) {
        solution->verdict = VERDICT_NOT_WINNABLE;
    }
}

maze_solution solver_solve(const maze_state *from, const solver_desc *desc) {
    const route_task task = task_of(from, desc->goal);
    const grid reach = cells_in_reach(from);
    work_budget work = budget_of(desc);
    maze_solution solution = {VERDICT_UNDECIDED};
    const bool blocked = find_obstacle(&task, &reach, &solution.obstacle);
    if (blocked && (level_only_moves_walls(maze_current_level(from)) ||
                    fails_with_free_coins(&task, &reach, desc->savings, &work))) {
        solution.verdict = VERDICT_NOT_WINNABLE;
    } else {
        decide(&task, desc->savings, &work, &solution);
    }
    if (!blocked) {
        solution.obstacle = (solver_obstacle){OBSTACLE_WALLS, from->player};
    }
    solution.work = work.spent;
    return solution;
}

maze_route solver_find_human_route(const maze_state *from, int64_t budget) {
    const route_task task = task_of(from, GOAL_DOOR);
    const grid reach = cells_in_reach(from);
    solver_obstacle obstacle;
    maze_route route = {0};
    if (!level_only_moves_walls(maze_current_level(from)) || !find_obstacle(&task, &reach, &obstacle)) {
        find_human_route(&task, &(work_budget){.limit = budget}, &route);
    }
    return route;
}

grid solver_coins_out_of_reach(const maze_state *from) {
    const grid reach = cells_in_reach(from);
    const grid lost = grid_minus(&from->coins, &reach);
    if (grid_is_empty(&lost) || level_only_moves_walls(maze_current_level(from))) {
        return lost;
    }
    const route_task one_of_them = {from, from->coins_left - grid_count(&lost) + 1};
    const bool proved = fails_with_free_coins(&one_of_them, &reach, (solver_savings){LEVEL_MAX_AMOUNT, true},
                                              &(work_budget){.limit = LOST_COINS_BUDGET});
    return proved ? lost : grid_empty(lost.width, lost.height);
}

bool solver_proves_longer(const maze_state *from, const solver_desc *desc, int ticks) {
    const maze_state richer = with_savings(from, desc->savings);
    const route_task task = task_of(&richer, desc->goal);
    const search_desc in_time = {ROUTE_HUMAN_PACE, .every_tick = true, .most_ticks = ticks};
    work_budget work = budget_of(desc);
    if (level_only_moves_walls(maze_current_level(from)) && planner_least_ticks(&task, &work) > ticks) {
        return true;
    }
    return richest_player_decides(from, desc->savings) && search_finds_none(&task, &in_time, &work);
}

bool solver_straight_route(const route_task *task, const grid *walls, maze_route *route) {
    return planner_plan(task, walls, &(work_budget){.limit = SOLVER_BUDGET}, route);
}

bool solver_seed_matters(const maze_level *level) {
    return !level->seed_fixed && (maze_level_is_generated(level) || !(level->key_drawn || level->keyless) ||
                                  level->random_coins > 0 || !level_reads_only_board(level));
}

phrase solver_explain(const solver_obstacle *obstacle, const phrasebook *phrases) {
    static const char *const KEYS[] = {
        [OBSTACLE_KEY] = "obstacle.key",
        [OBSTACLE_DOOR] = "obstacle.door",
        [OBSTACLE_COINS] = "obstacle.coins",
        [OBSTACLE_WALLS] = "obstacle.walls",
    };
    return PHRASE(phrases, KEYS[obstacle->kind], NUMERAL(obstacle->at.x), NUMERAL(obstacle->at.y),
                  NUMERAL(obstacle->coins_in_reach), NUMERAL(obstacle->coins_needed));
}
