// A best-first search in which a node is a state of the walls, the items held, and all the cells that the
// player could be on. A cell is dropped where it was already reached in that state with those items or more.
#include "game/maze/solver/forecast_search.h"

#include "game/maze/solver/forecast_cache.h"
#include "game/maze/solver/frontier.h"

#include <limits.h>

enum {
    NONE = -1,
    WATCHED_SHIFTS = 128, // after these, it notices no further item as lost
    NODE_COST = 500,
    NODE_ROW_COST = 20,
    LOOK_COST = 6,       // at one record
    POLISH_SHARE = 25,   // percent of the budget for each pass after the first route,
    POLISH_MILLIONS = 40 // up to this much
};

// The beats that a missing item is taken to cost. The first pass is greedy, and the last finds the quickest
// route.
static const int GREED[] = {60, 8, 0};

#define KEY_BIT (UINT64_C(1) << EXPLORER_MOST_COINS)

typedef struct {
    uint64_t items;
    int page, cells, beat, parent;
    bool entered; // its one cell was stepped onto
} node;

// The cells reached on one page with some items.
typedef struct {
    uint64_t items;
    int cells, older;
} record;

typedef struct {
    const route_task *task;
    const maze_level *level;
    wall_atlas atlas;
    wall_forecast_rest rest;
    grid switches, stops; // `stops` has the switches, the items and the door
    cell coins[EXPLORER_MOST_COINS];
    int coin_count;
    uint64_t lost[WATCHED_SHIFTS]; // the items that are walled over for good, by shifts done
    int watched;                   // how many of those are worked out
    int best_beats;
} terrain;

typedef struct {
    terrain *land;
    int greed;
    work_budget *work;
    frontier *open;
    buffer nodes, records;
    buffer newest; // ints: each page's newest record
    grid_pool cells;
    bool over, won; // when won, the last node is on the door
} expedition;

static int node_count(const expedition *trip) {
    return (int)(trip->nodes.size / sizeof(node));
}

static node node_at(const expedition *trip, int index) {
    return ((const node *)trip->nodes.data)[index];
}

static grid no_cells(const terrain *land) {
    return grid_empty(land->stops.width, land->stops.height);
}

static uint64_t item_on(const terrain *land, cell at) {
    for (int i = 0; i < land->coin_count; i++) {
        if (cell_equal(land->coins[i], at)) {
            return UINT64_C(1) << i;
        }
    }
    return cell_equal(at, land->task->from->key) ? KEY_BIT : 0;
}

static int items_missing(const terrain *land, uint64_t items) {
    return max_int(land->task->coins - __builtin_popcountll(items & ~KEY_BIT), 0) + !(items & KEY_BIT);
}

// Whether what is held, and what is not yet walled over for good, could open the door.
static bool has_hope(terrain *land, const node *reached) {
    const int shifts = min_int(atlas_shifts_done(&land->atlas, reached->page), WATCHED_SHIFTS - 1);
    for (; land->watched <= shifts; land->watched++) {
        const grid closed = wall_forecast_lost_cells(land->level, land->watched);
        const grid covered = grid_intersection(&closed, &land->stops);
        for (cell at = {0, 0}; grid_find(&covered, &at); at.x++) {
            land->lost[land->watched] |= item_on(land, at);
        }
    }
    const uint64_t all = KEY_BIT | ((UINT64_C(1) << land->coin_count) - 1);
    return items_missing(land, reached->items | (all & ~land->lost[shifts])) == 0;
}

// NULL when memory runs out.
static int *newest_record(expedition *trip, int page) {
    while (trip->newest.size / sizeof(int) <= (size_t)page && !trip->newest.failed) {
        buffer_append(&trip->newest, &(int){NONE}, sizeof(int));
    }
    return trip->newest.failed ? NULL : (int *)trip->newest.data + page;
}

// Takes what is not new out of `cells`, and records the rest. Returns whether there is any.
static bool record_new(expedition *trip, const node *reached, grid *cells) {
    int *newest = newest_record(trip, reached->page);
    trip->over |= !newest;
    bool any = newest && !grid_is_empty(cells);
    int own = NONE;
    for (int index = any ? *newest : NONE; any && index != NONE;) {
        const record *known = (const record *)trip->records.data + index;
        const bool covers = (reached->items & ~known->items) == 0;
        any = !covers || grid_pool_take_from(&trip->cells, known->cells, cells);
        own = known->items == reached->items ? known->cells : own;
        index = known->older;
        work_spend(trip->work, LOOK_COST + (covers ? 2 * cells->height : 0));
    }
    if (any && own != NONE) {
        grid_pool_unite(&trip->cells, own, cells);
    } else if (any) {
        const record added = {reached->items, grid_pool_add(&trip->cells, cells), *newest};
        *newest = (int)(trip->records.size / sizeof added);
        buffer_append(&trip->records, &added, sizeof added);
        trip->over |= added.cells == GRID_POOL_FULL || trip->records.failed;
    }
    return any && !trip->over;
}

static bool keep(expedition *trip, node reached, const grid *cells) {
    reached.cells = grid_pool_add(&trip->cells, cells);
    buffer_append(&trip->nodes, &reached, sizeof reached);
    trip->over |=
        reached.cells == GRID_POOL_FULL || trip->nodes.failed || node_count(trip) > FRONTIER_CAPACITY;
    return !trip->over;
}

static void consider(expedition *trip, node reached, grid *cells) {
    const int missing = items_missing(trip->land, reached.items);
    trip->over |= reached.page == ATLAS_FULL;
    if (!trip->over && reached.beat + missing + 1 < trip->land->best_beats &&
        has_hope(trip->land, &reached) && record_new(trip, &reached, cells) && keep(trip, reached, cells)) {
        frontier_push(trip->open, node_count(trip) - 1, reached.beat + trip->greed * missing);
    }
}

// `next` is the node for a beat on which nothing is entered, and `page` the one before it.
static void enter(expedition *trip, int page, node next, cell at) {
    terrain *land = trip->land;
    grid cells = no_cells(land);
    if (grid_has(&land->switches, at)) {
        next.page = atlas_turn(&land->atlas, page, &at, &cells, trip->work);
        if (!grid_has(&cells, at)) {
            return;
        }
        cells = no_cells(land);
    }
    grid_put(&cells, at, true);
    next.items |= item_on(land, at);
    next.entered = true;
    if (!cell_equal(at, land->level->door)) {
        consider(trip, next, &cells);
    } else if (items_missing(land, next.items) == 0 && next.beat < land->best_beats) {
        trip->won = keep(trip, next, &cells);
        trip->over = true;
    }
}

static void expand(expedition *trip, int index) {
    terrain *land = trip->land;
    const node from = node_at(trip, index);
    grid here = no_cells(land);
    grid floor = here;
    grid_pool_get(&trip->cells, from.cells, &here);
    const int page = atlas_turn(&land->atlas, from.page, NULL, &floor, trip->work);
    const node next = {from.items, page, .beat = from.beat + 1, .parent = index};

    grid reach = grid_neighbours(&here, &floor);
    const grid stops = grid_intersection(&reach, &land->stops);
    for (cell at = {0, 0}; !trip->over && grid_find(&stops, &at); at.x++) {
        if (grid_has(&land->switches, at) || cell_equal(at, land->level->door) ||
            (item_on(land, at) & ~from.items) != 0) {
            grid_put(&reach, at, false);
            enter(trip, from.page, next, at);
        }
    }
    if (land->rest != REST_NEVER) {
        grid_copy_within(&reach, &floor, &here);
    }
    consider(trip, next, &reach);
}

static void retrace(const expedition *trip, maze_route *route) {
    static const direction BACK[] = {DIRECTION_DOWN, DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_LEFT};
    const terrain *land = trip->land;
    grid before = no_cells(land);
    cell at = land->level->door;
    for (node last = node_at(trip, node_count(trip) - 1); last.parent != NONE;
         last = node_at(trip, last.parent)) {
        const int tick = (last.beat - 1) * ROUTE_HUMAN_PACE;
        grid_pool_get(&trip->cells, node_at(trip, last.parent).cells, &before);
        if (!last.entered && land->rest != REST_NEVER && grid_has(&before, at)) {
            if (land->rest == REST_BY_ACTION) {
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
static void set_out(terrain *land, int greed, work_budget *work, maze_route *route) {
    const maze_state *from = land->task->from;
    expedition trip = {land, greed, work, frontier_create()};
    trip.over = !trip.open;
    grid start = no_cells(land);
    grid_put(&start, from->player, true);
    consider(&trip, (node){from->has_key ? KEY_BIT : 0, ATLAS_FIRST_PAGE, .parent = NONE}, &start);
    for (int index = 0; trip.nodes.data && !trip.over &&
                        work_spend(work, NODE_COST + NODE_ROW_COST * start.height) &&
                        frontier_pop(trip.open, &index);) {
        expand(&trip, index);
    }
    if (trip.nodes.data && trip.won) {
        route_free(route);
        retrace(&trip, route);
        land->best_beats = node_at(&trip, node_count(&trip) - 1).beat;
    }
    frontier_destroy(trip.open);
    buffer_free(&trip.nodes);
    buffer_free(&trip.records);
    buffer_free(&trip.newest);
    grid_pool_free(&trip.cells);
}

static void list_stops(terrain *land) {
    const maze_state *from = land->task->from;
    land->stops = land->switches = wall_forecast_switches(land->level);
    grid_put(&land->stops, land->level->door, true);
    grid_put(&land->stops, from->key, true);
    const int wanted = land->task->coins > 0 ? EXPLORER_MOST_COINS : 0;
    for (cell at = {0, 0}; land->coin_count < wanted && grid_find(&from->coins, &at); at.x++) {
        land->coins[land->coin_count++] = at;
        grid_put(&land->stops, at, true);
    }
}

bool explorer_plan(const route_task *task, work_budget *work, maze_route *route) {
    const maze_level *level = maze_current_level(task->from);
    terrain land = {task, level, .rest = wall_forecast_rest_of(level), .best_beats = INT_MAX};
    list_stops(&land);
    if (atlas_open(&land.atlas, task->from) && task->coins <= land.coin_count) {
        set_out(&land, GREED[0], work, route);
    }
    for (int i = 1; i < COUNT_OF(GREED) && route_length(route) > 0; i++) {
        work_budget share = work_share(work, POLISH_SHARE);
        share.limit =
            share.limit < POLISH_MILLIONS * WORK_MILLION ? share.limit : POLISH_MILLIONS * WORK_MILLION;
        set_out(&land, GREED[i], &share, route);
        work_spend(work, share.spent);
    }
    atlas_close(&land.atlas);
    return route_length(route) > 0;
}
