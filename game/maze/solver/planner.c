#include "game/maze/solver/planner.h"

#include "game/maze/solver/path_finder.h"

#include <stdlib.h>

enum {
    MOST_STOPS = PLANNER_EXACT_COINS + 2, // with the key and the door
    MOST_TOUR_TURNS = 1 << 12,            // among moving walls; bounds the table of paths
    BLIND_TOUR_TURNS = 1 << 10,           // how far to look when there is no route to improve on
    TOUR_SHARE = 10,                      // percent of the budget, when there is one
    ORDER_COST = 4,
};

static grid no_cells(const maze_state *state) {
    return grid_empty(state->coins.width, state->coins.height);
}

static bool walk_to(path_finder *paths, const maze_state *from, waypoint *player, cell goal,
                    maze_route *route) {
    grid goals = no_cells(from);
    grid_put(&goals, goal, true);
    return path_finder_walk(paths, player, &goals, route);
}

// A path ends on the first goal that it can reach, so it crosses no other.
static bool nearest_first(path_finder *paths, const route_task *task, maze_route *route) {
    const maze_state *from = task->from;
    waypoint player = {from->player, 0};
    bool has_key = from->has_key;
    grid goals = from->coins;
    grid_put(&goals, from->key, !has_key);
    for (int coins = 0; coins < task->coins;) {
        if (!path_finder_walk(paths, &player, &goals, route)) {
            return false;
        }
        grid_put(&goals, player.at, false);
        has_key |= cell_equal(player.at, from->key);
        coins += grid_has(&from->coins, player.at);
    }
    return (has_key || walk_to(paths, from, &player, from->key, route)) &&
           walk_to(paths, from, &player, paths->door, route);
}

// A stop is a coin, the key or the door, and a tour is an order of stops.
// The best tour comes from Held and Karp's method: of all the ways to have visited a set of stops and be on
// one of them, only the earliest counts, since the player can wait there.
typedef struct {
    int turn; // 0 until it is reached
    int previous;
} visit;

typedef struct {
    bool measured;
    int turns[MOST_STOPS];
} distance_row;

typedef struct {
    path_finder *paths;
    const route_task *task;
    cell stops[MOST_STOPS]; // the coins, the key if it is still there, and the door
    int coin_count, door;   // `door` is also the count of the other stops, and stands for the start
    visit *visits;          // by set, then by last stop
    distance_row *rows;     // by turn, then by stop
    int horizon;            // a tour has to end before this turn; falls as better ones are found
    int best_set, best_last;
} tour_search;

static void list_stops(tour_search *tour) {
    const maze_state *from = tour->task->from;
    grid coins = from->coins;
    for (cell at; grid_first(&coins, &at); grid_put(&coins, at, false)) {
        tour->stops[tour->coin_count++] = at;
    }
    tour->door = tour->coin_count;
    if (!from->has_key) {
        tour->stops[tour->door++] = from->key;
    }
    tour->stops[tour->door] = tour->paths->door;
}

static visit *visit_of(const tour_search *tour, int set, int last) {
    return &tour->visits[set * tour->door + last];
}

static const distance_row *distances_from(tour_search *tour, int stop, int turn) {
    const int when = tour->paths->still ? 0 : turn;
    distance_row *row = &tour->rows[when * (tour->door + 1) + stop];
    if (!row->measured) {
        const waypoint from = {stop == tour->door ? tour->task->from->player : tour->stops[stop], when};
        row->measured = path_finder_measure(tour->paths, from, tour->stops, tour->door + 1,
                                            tour->horizon - when, row->turns);
    }
    return row->measured ? row : NULL;
}

static bool opens_door(const tour_search *tour, int set) {
    const int coins = (1 << tour->coin_count) - 1;
    return (set | coins) == (1 << tour->door) - 1 &&
           __builtin_popcount((unsigned)(set & coins)) >= tour->task->coins;
}

static bool extend(tour_search *tour, int set, int last, int turn) {
    const distance_row *row = distances_from(tour, last, turn);
    if (!row) {
        return false;
    }
    for (int stop = 0; stop <= tour->door; stop++) {
        const int arrival = turn + row->turns[stop];
        if (set >> stop & 1 || row->turns[stop] == PATH_NO_WAY || arrival >= tour->horizon) {
            continue;
        }
        if (stop < tour->door) {
            visit *next = visit_of(tour, set | 1 << stop, stop);
            *next = next->turn == 0 || arrival < next->turn ? (visit){arrival, last} : *next;
        } else if (opens_door(tour, set)) {
            tour->horizon = arrival;
            tour->best_set = set;
            tour->best_last = last;
        }
    }
    return work_spend(tour->paths->work, ORDER_COST * tour->door);
}

static bool try_all_orders(tour_search *tour) {
    bool affordable = extend(tour, 0, tour->door, 0);
    for (int set = 1; set < 1 << tour->door; set++) {
        for (int last = 0; last < tour->door && affordable; last++) {
            const int turn = visit_of(tour, set, last)->turn;
            affordable = turn == 0 || extend(tour, set, last, turn);
        }
    }
    return affordable;
}

static bool walk_best_order(const tour_search *tour, maze_route *route) {
    int order[MOST_STOPS] = {tour->door};
    int count = 1;
    for (int set = tour->best_set, last = tour->best_last; set != 0; count++) {
        order[count] = last;
        last = visit_of(tour, set, last)->previous;
        set &= ~(1 << order[count]);
    }
    waypoint player = {tour->task->from->player, 0};
    bool walked = true;
    while (walked && count > 0) {
        walked = walk_to(tour->paths, tour->task->from, &player, tour->stops[order[--count]], route);
    }
    return walked;
}

// Replaces the route, which may be empty, if some order is quicker. Returns whether it tried them all.
static bool improve(path_finder *paths, const route_task *task, maze_route *route) {
    const int length = route_length(route);
    const int turns = length > 0 ? route_at(route, length - 1).tick / ROUTE_HUMAN_PACE + 1 : BLIND_TOUR_TURNS;
    if (task->from->coins_left > PLANNER_EXACT_COINS || (!paths->still && turns > MOST_TOUR_TURNS)) {
        return false;
    }
    tour_search tour = {.paths = paths, .task = task, .horizon = turns};
    list_stops(&tour);
    tour.visits = calloc((size_t)(tour.door + 1) << tour.door, sizeof *tour.visits);
    tour.rows = calloc((size_t)(paths->still ? 1 : turns) * (size_t)(tour.door + 1), sizeof *tour.rows);
    bool complete = tour.visits && tour.rows && try_all_orders(&tour);
    if (complete && tour.best_set != 0) {
        maze_route quicker = {0};
        complete = walk_best_order(&tour, &quicker);
        route_free(complete ? route : &quicker);
        *route = complete ? quicker : *route;
    }
    free(tour.visits);
    free(tour.rows);
    return complete;
}

// Returns whether no other order is quicker.
static bool plan(const route_task *task, const grid *walls, work_budget *work, maze_route *route) {
    path_finder paths;
    path_finder_open(&paths, task->from, walls, work);
    const bool found = nearest_first(&paths, task, route);
    if (!found) {
        route_free(route);
    }
    work_budget share = work_share(work, found ? TOUR_SHARE : 100);
    paths.work = &share;
    const bool best = task->coins == 0 || improve(&paths, task, route);
    work_spend(work, share.spent);
    path_finder_close(&paths);
    return best;
}

bool planner_plan(const route_task *task, const grid *walls, work_budget *work, maze_route *route) {
    plan(task, walls, work, route);
    return route_length(route) > 0;
}

int planner_least_ticks(const route_task *task, work_budget *work) {
    maze_route route = {0};
    const grid lasting = wall_forecast_lasting_walls(task->from);
    const int ticks =
        plan(task, &lasting, work, &route) && route_length(&route) > 0 ? route_ticks(&route) : 0;
    route_free(&route);
    return ticks;
}
