#include "game/maze/solver/planner.h"

#include "game/maze/solver/path_finder.h"

#include <stdlib.h>

enum {
    MOST_STOPS = PLANNER_EXACT_COINS + 2, // with the key and the door
    MOST_TOUR_BEATS = 1 << 12,            // among moving walls; bounds the table of legs
    BLIND_TOUR_BEATS = 1 << 10,           // how far to look when there is no route to improve on
    TOUR_SHARE = 10,                      // percent of the budget, when there is one
    LEG_COST = 4,
};

static grid no_cells(const maze_state *state) {
    return grid_empty(state->coins.width, state->coins.height);
}

static bool walk_to(leg_finder *legs, const maze_state *from, waypoint *player, cell goal,
                    maze_route *route) {
    grid goals = no_cells(from);
    grid_put(&goals, goal, true);
    return legs_walk(legs, player, &goals, route);
}

// A leg ends on the first goal that it can reach, so it crosses no other.
static bool nearest_first(leg_finder *legs, const route_task *task, maze_route *route) {
    const maze_state *from = task->from;
    waypoint player = {from->player, 0};
    bool has_key = from->has_key;
    grid goals = from->coins;
    grid_put(&goals, from->key, !has_key);
    for (int coins = 0; coins < task->coins;) {
        if (!legs_walk(legs, &player, &goals, route)) {
            return false;
        }
        grid_put(&goals, player.at, false);
        has_key |= cell_equal(player.at, from->key);
        coins += grid_has(&from->coins, player.at);
    }
    return (has_key || walk_to(legs, from, &player, from->key, route)) &&
           walk_to(legs, from, &player, legs->door, route);
}

// The best order, by Held and Karp's method: of all the ways to have visited a set of stops and be on one of
// them, only the earliest counts, since the player can wait there.
typedef struct {
    int beat; // 0 until it is reached
    int previous;
} visit;

typedef struct {
    bool measured;
    int beats[MOST_STOPS];
} leg_row;

typedef struct {
    leg_finder *legs;
    const route_task *task;
    cell stops[MOST_STOPS]; // the coins, the key if it is still there, and the door
    int coin_count, door;   // `door` is also the count of the other stops, and stands for the start
    visit *visits;          // by set, then by last stop
    leg_row *rows;          // by beat, then by stop
    int horizon;            // a tour has to end before this beat; falls as better ones are found
    int best_set, best_last;
} tour;

static void list_stops(tour *trip) {
    const maze_state *from = trip->task->from;
    grid coins = from->coins;
    for (cell at; grid_first(&coins, &at); grid_put(&coins, at, false)) {
        trip->stops[trip->coin_count++] = at;
    }
    trip->door = trip->coin_count;
    if (!from->has_key) {
        trip->stops[trip->door++] = from->key;
    }
    trip->stops[trip->door] = trip->legs->door;
}

static visit *visit_of(const tour *trip, int set, int last) {
    return &trip->visits[set * trip->door + last];
}

static const leg_row *legs_from(tour *trip, int stop, int beat) {
    const int when = trip->legs->steady ? 0 : beat;
    leg_row *row = &trip->rows[when * (trip->door + 1) + stop];
    if (!row->measured) {
        const waypoint from = {stop == trip->door ? trip->task->from->player : trip->stops[stop], when};
        row->measured =
            legs_measure(trip->legs, from, trip->stops, trip->door + 1, trip->horizon - when, row->beats);
    }
    return row->measured ? row : NULL;
}

static bool opens_door(const tour *trip, int set) {
    const int coins = (1 << trip->coin_count) - 1;
    return (set | coins) == (1 << trip->door) - 1 &&
           __builtin_popcount((unsigned)(set & coins)) >= trip->task->coins;
}

static bool go_on(tour *trip, int set, int last, int beat) {
    const leg_row *row = legs_from(trip, last, beat);
    if (!row) {
        return false;
    }
    for (int stop = 0; stop <= trip->door; stop++) {
        const int arrival = beat + row->beats[stop];
        if (set >> stop & 1 || row->beats[stop] == LEG_NO_WAY || arrival >= trip->horizon) {
            continue;
        }
        if (stop < trip->door) {
            visit *next = visit_of(trip, set | 1 << stop, stop);
            *next = next->beat == 0 || arrival < next->beat ? (visit){arrival, last} : *next;
        } else if (opens_door(trip, set)) {
            trip->horizon = arrival;
            trip->best_set = set;
            trip->best_last = last;
        }
    }
    return work_spend(trip->legs->work, LEG_COST * trip->door);
}

static bool weigh_orders(tour *trip) {
    bool affordable = go_on(trip, 0, trip->door, 0);
    for (int set = 1; set < 1 << trip->door; set++) {
        for (int last = 0; last < trip->door && affordable; last++) {
            const int beat = visit_of(trip, set, last)->beat;
            affordable = beat == 0 || go_on(trip, set, last, beat);
        }
    }
    return affordable;
}

static bool walk_best_order(const tour *trip, maze_route *route) {
    int order[MOST_STOPS] = {trip->door};
    int count = 1;
    for (int set = trip->best_set, last = trip->best_last; set != 0; count++) {
        order[count] = last;
        last = visit_of(trip, set, last)->previous;
        set &= ~(1 << order[count]);
    }
    waypoint player = {trip->task->from->player, 0};
    bool walked = true;
    while (walked && count > 0) {
        walked = walk_to(trip->legs, trip->task->from, &player, trip->stops[order[--count]], route);
    }
    return walked;
}

// Replaces the route, which may be empty, if some order is quicker. Returns whether it weighed them all.
static bool improve(leg_finder *legs, const route_task *task, maze_route *route) {
    const int length = route_length(route);
    const int beats = length > 0 ? route_at(route, length - 1).tick / ROUTE_HUMAN_PACE + 1 : BLIND_TOUR_BEATS;
    if (task->from->coins_left > PLANNER_EXACT_COINS || (!legs->steady && beats > MOST_TOUR_BEATS)) {
        return false;
    }
    tour trip = {.legs = legs, .task = task, .horizon = beats};
    list_stops(&trip);
    trip.visits = calloc((size_t)(trip.door + 1) << trip.door, sizeof *trip.visits);
    trip.rows = calloc((size_t)(legs->steady ? 1 : beats) * (size_t)(trip.door + 1), sizeof *trip.rows);
    bool weighed = trip.visits && trip.rows && weigh_orders(&trip);
    if (weighed && trip.best_set != 0) {
        maze_route quicker = {0};
        weighed = walk_best_order(&trip, &quicker);
        route_free(weighed ? route : &quicker);
        *route = weighed ? quicker : *route;
    }
    free(trip.visits);
    free(trip.rows);
    return weighed;
}

// Returns whether no other order is quicker.
static bool plan(const route_task *task, const grid *walls, work_budget *work, maze_route *route) {
    leg_finder legs;
    legs_open(&legs, task->from, walls, work);
    const bool found = nearest_first(&legs, task, route);
    if (!found) {
        route_free(route);
    }
    work_budget share = work_share(work, found ? TOUR_SHARE : 100);
    legs.work = &share;
    const bool best = task->coins == 0 || improve(&legs, task, route);
    work_spend(work, share.spent);
    legs_close(&legs);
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
