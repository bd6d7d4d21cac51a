// A best-first search in which a node is a moment of the walls, the items held, and all the cells that the
// player could be on. A cell is dropped where it was already reached at that moment with those items or more.
#include "game/maze/solver/forecast_search.h"

#include "game/maze/rules/board/motion.h"
#include "game/maze/solver/forecast_cache.h"
#include "game/maze/solver/frontier.h"

#include <limits.h>

enum {
    NONE = -1,
    WATCHED_SHIFTS = 128, // after these, it notices no further item as lost
    NODE_COST = 500,
    NODE_ROW_COST = 20,
    RECORD_COST = 6,     // at one record
    POLISH_SHARE = 25,   // percent of the budget for each pass after the first route,
    POLISH_MILLIONS = 40 // up to this much
};

// The turns that a missing item is taken to cost. The first pass is greedy, and the last finds the quickest
// route.
static const int ITEM_WEIGHTS[] = {60, 8, 0};

#define KEY_BIT (UINT64_C(1) << FORECAST_SEARCH_MOST_COINS)

typedef struct {
    uint64_t items;
    int moment, cells, turn, parent;
    bool entered; // its one cell was stepped onto
} node;

// The cells reached at one moment with some items.
typedef struct {
    uint64_t items;
    int cells, older;
} record;

typedef struct {
    const route_task *task;
    const maze_level *level;
    forecast_cache cache;
    idle_mode idle;
    grid switches, stops; // `stops` has the switches, the items and the door
    cell coins[FORECAST_SEARCH_MOST_COINS];
    int coin_count;
    uint64_t lost[WATCHED_SHIFTS]; // the items that are walled over for good, by shifts done
    int watched;                   // how many of those are worked out
    int best_turns;
} search_problem;

typedef struct {
    search_problem *problem;
    int item_weight;
    work_budget *work;
    frontier *open;
    buffer nodes, records;
    buffer newest; // ints: each moment's newest record
    grid_pool cells;
    bool over, won; // when won, the last node is on the door
} search_pass;

static int node_count(const search_pass *pass) {
    return (int)(pass->nodes.size / sizeof(node));
}

static node node_at(const search_pass *pass, int index) {
    return ((const node *)pass->nodes.data)[index];
}

static grid no_cells(const search_problem *problem) {
    return grid_empty(problem->stops.width, problem->stops.height);
}

static uint64_t item_on(const search_problem *problem, cell at) {
    for (int i = 0; i < problem->coin_count; i++) {
        if (cell_equal(problem->coins[i], at)) {
            return UINT64_C(1) << i;
        }
    }
    return cell_equal(at, problem->task->from->key) ? KEY_BIT : 0;
}

static int items_missing(const search_problem *problem, uint64_t items) {
    return max_int(problem->task->coins - __builtin_popcountll(items & ~KEY_BIT), 0) + !(items & KEY_BIT);
}

// Whether what is held, and what is not yet walled over for good, could open the door.
static bool can_open_door(search_problem *problem, const node *reached) {
    const int shifts =
        min_int(forecast_cache_shifts_done(&problem->cache, reached->moment), WATCHED_SHIFTS - 1);
    for (; problem->watched <= shifts; problem->watched++) {
        const grid closed = motion_lost_cells(problem->level, problem->watched);
        const grid covered = grid_intersection(&closed, &problem->stops);
        for (cell at = {0, 0}; grid_find(&covered, &at); at.x++) {
            problem->lost[problem->watched] |= item_on(problem, at);
        }
    }
    const uint64_t all = KEY_BIT | ((UINT64_C(1) << problem->coin_count) - 1);
    return items_missing(problem, reached->items | (all & ~problem->lost[shifts])) == 0;
}

// NULL when memory runs out.
static int *newest_record(search_pass *pass, int moment) {
    while (pass->newest.size / sizeof(int) <= (size_t)moment && !pass->newest.failed) {
        buffer_append(&pass->newest, &(int){NONE}, sizeof(int));
    }
    return pass->newest.failed ? NULL : (int *)pass->newest.data + moment;
}

// Takes what is not new out of `cells`, and records the rest. Returns whether there is any.
static bool record_new(search_pass *pass, const node *reached, grid *cells) {
    int *newest = newest_record(pass, reached->moment);
    pass->over |= !newest;
    bool any = newest && !grid_is_empty(cells);
    int own = NONE;
    for (int index = any ? *newest : NONE; any && index != NONE;) {
        const record *known = (const record *)pass->records.data + index;
        const bool covers = (reached->items & ~known->items) == 0;
        any = !covers || grid_pool_take_from(&pass->cells, known->cells, cells);
        own = known->items == reached->items ? known->cells : own;
        index = known->older;
        work_spend(pass->work, RECORD_COST + (covers ? 2 * cells->height : 0));
    }
    if (any && own != NONE) {
        grid_pool_unite(&pass->cells, own, cells);
    } else if (any) {
        const record added = {reached->items, grid_pool_add(&pass->cells, cells), *newest};
        *newest = (int)(pass->records.size / sizeof added);
        buffer_append(&pass->records, &added, sizeof added);
        pass->over |= added.cells == GRID_POOL_FULL || pass->records.failed;
    }
    return any && !pass->over;
}

static bool keep(search_pass *pass, node reached, const grid *cells) {
    reached.cells = grid_pool_add(&pass->cells, cells);
    buffer_append(&pass->nodes, &reached, sizeof reached);
    pass->over |=
        reached.cells == GRID_POOL_FULL || pass->nodes.failed || node_count(pass) > FRONTIER_CAPACITY;
    return !pass->over;
}

static void consider(search_pass *pass, node reached, grid *cells) {
    const int missing = items_missing(pass->problem, reached.items);
    pass->over |= reached.moment == FORECAST_CACHE_FULL;
    if (!pass->over && reached.turn + missing + 1 < pass->problem->best_turns &&
        can_open_door(pass->problem, &reached) && record_new(pass, &reached, cells) &&
        keep(pass, reached, cells)) {
        frontier_push(pass->open, node_count(pass) - 1, reached.turn + pass->item_weight * missing);
    }
}

// `next` is the node for a turn on which nothing is entered, and `moment` the one before it.
static void enter(search_pass *pass, int moment, node next, cell at) {
    search_problem *problem = pass->problem;
    grid cells = no_cells(problem);
    if (grid_has(&problem->switches, at)) {
        next.moment = forecast_cache_next(&problem->cache, moment, &at, &cells, pass->work);
        if (!grid_has(&cells, at)) {
            return;
        }
        cells = no_cells(problem);
    }
    grid_put(&cells, at, true);
    next.items |= item_on(problem, at);
    next.entered = true;
    if (!cell_equal(at, problem->level->door)) {
        consider(pass, next, &cells);
    } else if (items_missing(problem, next.items) == 0 && next.turn < problem->best_turns) {
        pass->won = keep(pass, next, &cells);
        pass->over = true;
    }
}

static void expand(search_pass *pass, int index) {
    search_problem *problem = pass->problem;
    const node from = node_at(pass, index);
    grid here = no_cells(problem);
    grid floor = here;
    grid_pool_get(&pass->cells, from.cells, &here);
    const int moment = forecast_cache_next(&problem->cache, from.moment, NULL, &floor, pass->work);
    const node next = {from.items, moment, .turn = from.turn + 1, .parent = index};

    grid reach = grid_neighbours(&here, &floor);
    const grid stops = grid_intersection(&reach, &problem->stops);
    for (cell at = {0, 0}; !pass->over && grid_find(&stops, &at); at.x++) {
        if (grid_has(&problem->switches, at) || cell_equal(at, problem->level->door) ||
            (item_on(problem, at) & ~from.items) != 0) {
            grid_put(&reach, at, false);
            enter(pass, from.moment, next, at);
        }
    }
    if (problem->idle != IDLE_NEVER) {
        grid_copy_within(&reach, &floor, &here);
    }
    consider(pass, next, &reach);
}

static void retrace(const search_pass *pass, maze_route *route) {
    static const direction BACK[] = {DIRECTION_DOWN, DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_LEFT};
    const search_problem *problem = pass->problem;
    grid before = no_cells(problem);
    cell at = problem->level->door;
    for (node last = node_at(pass, node_count(pass) - 1); last.parent != NONE;
         last = node_at(pass, last.parent)) {
        const int tick = (last.turn - 1) * ROUTE_HUMAN_PACE;
        grid_pool_get(&pass->cells, node_at(pass, last.parent).cells, &before);
        if (!last.entered && problem->idle != IDLE_NEVER && grid_has(&before, at)) {
            if (problem->idle == IDLE_BY_ACTION) {
                route_add(route, (route_move){tick, MAZE_WAIT, at});
            }
            continue;
        }
        direction way = DIRECTION_UP;
        while (way < DIRECTION_RIGHT && !grid_has(&before, cell_step(at, BACK[way]))) {
            way++;
        }
        route_add(route, (route_move){tick, (maze_action)way, at});
        at = cell_step(at, BACK[way]);
    }
    route_reverse_from(route, 0);
}

// Replaces the route if it finds a quicker one.
static void run_pass(search_problem *problem, int item_weight, work_budget *work, maze_route *route) {
    const maze_state *from = problem->task->from;
    search_pass pass = {problem, item_weight, work, frontier_create()};
    pass.over = !pass.open;
    grid start = no_cells(problem);
    grid_put(&start, from->player, true);
    consider(&pass, (node){from->has_key ? KEY_BIT : 0, FORECAST_CACHE_START, .parent = NONE}, &start);
    for (int index = 0; pass.nodes.data && !pass.over &&
                        work_spend(work, NODE_COST + NODE_ROW_COST * start.height) &&
                        frontier_pop(pass.open, &index);) {
        expand(&pass, index);
    }
    if (pass.nodes.data && pass.won) {
        route_free(route);
        retrace(&pass, route);
        problem->best_turns = node_at(&pass, node_count(&pass) - 1).turn;
    }
    frontier_destroy(pass.open);
    buffer_free(&pass.nodes);
    buffer_free(&pass.records);
    buffer_free(&pass.newest);
    grid_pool_free(&pass.cells);
}

static void list_stops(search_problem *problem) {
    const maze_state *from = problem->task->from;
    problem->stops = problem->switches = motion_switches(problem->level);
    grid_put(&problem->stops, problem->level->door, true);
    grid_put(&problem->stops, from->key, true);
    const int wanted = problem->task->coins > 0 ? FORECAST_SEARCH_MOST_COINS : 0;
    for (cell at = {0, 0}; problem->coin_count < wanted && grid_find(&from->coins, &at); at.x++) {
        problem->coins[problem->coin_count++] = at;
        grid_put(&problem->stops, at, true);
    }
}

bool forecast_search_route(const route_task *task, work_budget *work, maze_route *route) {
    const maze_level *level = maze_current_level(task->from);
    search_problem problem = {task, level, .idle = wall_forecast_idle_mode(level), .best_turns = INT_MAX};
    list_stops(&problem);
    if (forecast_cache_open(&problem.cache, task->from) && task->coins <= problem.coin_count) {
        run_pass(&problem, ITEM_WEIGHTS[0], work, route);
    }
    for (int i = 1; i < COUNT_OF(ITEM_WEIGHTS) && route_length(route) > 0; i++) {
        work_budget share = work_share(work, POLISH_SHARE);
        share.limit =
            share.limit < POLISH_MILLIONS * WORK_MILLION ? share.limit : POLISH_MILLIONS * WORK_MILLION;
        run_pass(&problem, ITEM_WEIGHTS[i], &share, route);
        work_spend(work, share.spent);
    }
    forecast_cache_close(&problem.cache);
    return route_length(route) > 0;
}
