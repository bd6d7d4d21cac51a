#include "game/maze/solver/solver.h"

#include "game/maze/solver/forecast_search.h"
#include "game/maze/solver/planner.h"
#include "game/maze/solver/search.h"
#include "game/maze/solver/wall_forecast.h"

// Percent of the budget. Replaying a plan costs about as much again as making it.
enum { PLANNER_SHARE = 48, FORECAST_SEARCH_SHARE = 60 };

// Where the explorer can take over, the planner gives up sooner.
enum { FIRST_TRY_SHARE = 15 };

// Each is slower and misses less than the one before. The last tries all that the rules allow.
static const struct {
    search_desc desc;
    int share; // percent of what is left
} SEARCHES[] = {
    {{ROUTE_HUMAN_PACE}, 20},
    {{ROUTE_HUMAN_PACE, .every_tick = true}, 20},
    {{MAZE_STEP_TICKS, .every_tick = true}, 40},
};

static route_task task_of(const maze_state *from, solver_goal goal) {
    const int required = max_int(maze_current_level(from)->coins_required - from->coins_taken, 0);
    return (route_task){from, goal == GOAL_EVERY_COIN ? max_int(from->coins_left, required) : required};
}

static work_budget budget_of(const solver_desc *desc) {
    return (work_budget){.limit = desc->budget > 0 ? desc->budget : SOLVER_BUDGET};
}

static maze_state with_savings(const maze_state *from, solver_savings savings) {
    maze_state state = *from;
    state.wallet += savings.wallet;
    state.shield |= savings.shield;
    return state;
}

// No play takes the player outside these cells, apart from the last step, onto the door.
static grid cells_in_reach(const maze_state *from) {
    const grid walls = wall_forecast_lasting_walls(from);
    const grid floor = maze_level_floor(maze_current_level(from), &walls);
    return grid_flood(from->player, &floor);
}

grid solver_coins_out_of_reach(const maze_state *from) {
    const grid reach = cells_in_reach(from);
    return grid_minus(&from->coins, &reach);
}

static bool find_obstacle(const route_task *task, solver_obstacle *out) {
    const maze_state *from = task->from;
    const cell door = maze_current_level(from)->door;
    const grid reach = cells_in_reach(from);
    if (!from->has_key && !grid_has(&reach, from->key)) {
        *out = (solver_obstacle){OBSTACLE_KEY, from->key};
        return true;
    }
    bool by_door = false;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        by_door |= grid_has(&reach, cell_step(door, way));
    }
    if (!by_door) {
        *out = (solver_obstacle){OBSTACLE_DOOR, door};
        return true;
    }
    const grid lost = grid_minus(&from->coins, &reach);
    *out = (solver_obstacle){OBSTACLE_COINS, door, from->coins_left - grid_count(&lost), task->coins};
    grid_first(&lost, &out->at);
    return out->coins_in_reach < out->coins_needed;
}

// Keeps the route only if the real rules agree with it.
static bool confirm(const route_task *task, work_budget *work, maze_solution *solution) {
    if (!route_wins(&solution->route, task, work)) {
        route_free(&solution->route);
        return false;
    }
    solution->verdict = VERDICT_WINNABLE;
    return true;
}

static bool is_hopeless(const route_task *task, const search_desc *desc, work_budget *work) {
    maze_route route = {0};
    const search_result result = search_route(task, desc, work, &route);
    route_free(&route);
    return result == SEARCH_EXHAUSTED;
}

static bool savings_are_useless(const route_task *task, solver_savings savings, work_budget *work) {
    const maze_state richer = with_savings(task->from, savings);
    return (savings.wallet == 0 && !savings.shield) ||
           is_hopeless(&(route_task){&richer, task->coins}, &SEARCHES[COUNT_OF(SEARCHES) - 1].desc, work);
}

static bool plan(const route_task *task, work_budget *work, maze_solution *solution) {
    const maze_level *level = maze_current_level(task->from);
    const bool explorer_follows = !wall_forecast_is_plain(level) && !wall_forecast_follows_player(level);
    work_budget share = work_share(work, explorer_follows ? FIRST_TRY_SHARE : PLANNER_SHARE);
    const bool planned = wall_forecast_idle_mode(level) == IDLE_BY_WAITING &&
                         planner_plan(task, NULL, &share, &solution->route);
    work_spend(work, share.spent);
    return planned && confirm(task, work, solution);
}

static bool explore(const route_task *task, work_budget *work, maze_solution *solution) {
    work_budget share = work_share(work, FORECAST_SEARCH_SHARE);
    const bool found = !wall_forecast_is_plain(maze_current_level(task->from)) &&
                       forecast_search_route(task, &share, &solution->route);
    work_spend(work, share.spent);
    return found && confirm(task, work, solution);
}

// The planner knows nothing of plates, but copes with a larger board, where its route may well miss them all.
static bool find_by_forecast(const route_task *task, work_budget *work, maze_solution *solution) {
    if (wall_forecast_follows_player(maze_current_level(task->from))) {
        return explore(task, work, solution) || plan(task, work, solution);
    }
    return plan(task, work, solution) || explore(task, work, solution);
}

static void settle(const route_task *task, solver_savings savings, work_budget *work,
                   maze_solution *solution) {
    if (find_by_forecast(task, work, solution)) {
        return;
    }
    search_result result = SEARCH_GAVE_UP;
    for (int i = 0; i < COUNT_OF(SEARCHES); i++) {
        work_budget share = work_share(work, SEARCHES[i].share);
        result = search_route(task, &SEARCHES[i].desc, &share, &solution->route);
        work_spend(work, share.spent);
        if (result == SEARCH_FOUND && confirm(task, work, solution)) {
            solution->hurried = SEARCHES[i].desc.pace < ROUTE_HUMAN_PACE;
            return;
        }
    }
    if (result == SEARCH_EXHAUSTED && savings_are_useless(task, savings, work)) {
        solution->verdict = VERDICT_NOT_WINNABLE;
        solution->obstacle = (solver_obstacle){OBSTACLE_WALLS, task->from->player};
    }
}

maze_solution solver_solve(const maze_state *from, const solver_desc *desc) {
    const route_task task = task_of(from, desc->goal);
    solver_obstacle obstacle;
    if (find_obstacle(&task, &obstacle)) {
        return (maze_solution){VERDICT_NOT_WINNABLE, .obstacle = obstacle};
    }
    work_budget work = budget_of(desc);
    maze_solution solution = {VERDICT_UNDECIDED};
    settle(&task, desc->savings, &work, &solution);
    solution.work = work.spent;
    return solution;
}

bool solver_straight_route(const route_task *task, const grid *walls, maze_route *route) {
    return planner_plan(task, walls, &(work_budget){.limit = SOLVER_BUDGET}, route);
}

bool solver_proves_longer(const maze_state *from, const solver_desc *desc, int ticks) {
    const maze_state richer = with_savings(from, desc->savings);
    const route_task task = task_of(&richer, desc->goal);
    work_budget work = budget_of(desc);
    return planner_least_ticks(&task, &work) > ticks ||
           is_hopeless(&task, &(search_desc){ROUTE_HUMAN_PACE, .every_tick = true, .most_ticks = ticks},
                       &work);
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
