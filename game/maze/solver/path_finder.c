#include "game/maze/solver/path_finder.h"

#include <string.h>

_Static_assert((int)ROUTE_HUMAN_PACE >= MAZE_RISE_TICKS, "a cell that stays open for a beat is not rising");

enum {
    MOST_GRIDS = 1 << 14, // in a buffer: 32 MiB, and more beats than the longest corridor has cells
    BEAT_COST = 150,
    ROW_COST = 6,
};

static int grids_in(const buffer *grids) {
    return (int)(grids->size / sizeof(grid));
}

static const grid *grid_in(const buffer *grids, int index) {
    return (const grid *)grids->data + index;
}

static bool same_cells(const grid *a, const grid *b) {
    return memcmp(a->rows, b->rows, (size_t)a->height * sizeof a->rows[0]) == 0;
}

static bool keep_grid(buffer *grids, const grid *set) {
    if (grids_in(grids) == MOST_GRIDS) {
        return false;
    }
    buffer_append(grids, set, sizeof *set);
    return !grids->failed;
}

void legs_open(leg_finder *legs, const maze_state *from, const grid *walls, work_budget *work) {
    *legs = (leg_finder){.steady = walls || wall_forecast_is_steady(from),
                         .door = maze_current_level(from)->door,
                         .work = work};
    wall_forecast_begin(&legs->outlook, from);
    if (legs->steady) {
        const grid floor = grid_complement(walls ? walls : &from->walls.now);
        keep_grid(&legs->floors, &floor);
    }
}

void legs_close(leg_finder *legs) {
    buffer_free(&legs->floors);
    buffer_free(&legs->beats);
    buffer_free(&legs->trail);
}

static void forecast_beat(leg_finder *legs) {
    const grid walls = wall_forecast_beat(&legs->outlook, NULL, legs->work);
    const grid floor = grid_complement(&walls);
    int index = grids_in(&legs->floors) - 1;
    if (index < 0 || !same_cells(&floor, grid_in(&legs->floors, index))) {
        legs->floors.failed = !keep_grid(&legs->floors, &floor);
        index++;
    }
    buffer_append(&legs->beats, &index, sizeof index);
}

// NULL when memory runs out.
static const grid *floor_on(leg_finder *legs, int beat) {
    while (!legs->floors.failed && !legs->beats.failed) {
        if (legs->steady || (size_t)beat < legs->beats.size / sizeof(int)) {
            return grid_in(&legs->floors, legs->steady ? 0 : ((const int *)legs->beats.data)[beat]);
        }
        forecast_beat(legs);
    }
    return NULL;
}

typedef enum { SPREAD_GOES_ON, SPREAD_ENDED, SPREAD_OVER_BUDGET } spread_result;

// From where the player could be on this beat to where they could be on the next. `reach` lacks the door.
static spread_result spread(leg_finder *legs, int beat, grid *reach) {
    const grid *floor = floor_on(legs, beat);
    if (!floor || !work_spend(legs->work, BEAT_COST + ROW_COST * reach->height)) {
        return SPREAD_OVER_BUDGET;
    }
    const grid wider = grid_spread(reach, floor);
    if (legs->steady) {
        grid_put(reach, legs->door, grid_has(&wider, legs->door)); // which it finds again on every beat
        const bool stuck = same_cells(&wider, reach);
        *reach = wider;
        return stuck ? SPREAD_ENDED : SPREAD_GOES_ON;
    }
    grid_set_intersection(reach, &wider, floor);
    cell any;
    return grid_first(reach, &any) ? SPREAD_GOES_ON : SPREAD_ENDED;
}

static grid only(const leg_finder *legs, cell at) {
    grid set = grid_empty(legs->outlook.walls.now.width, legs->outlook.walls.now.height);
    grid_put(&set, at, true);
    return set;
}

bool legs_measure(leg_finder *legs, waypoint from, const cell *stops, int count, int most, int *beats) {
    int missing = count;
    for (int i = 0; i < count; i++) {
        beats[i] = LEG_NO_WAY;
    }
    grid reach = only(legs, from.at);
    spread_result result = SPREAD_GOES_ON;
    for (int taken = 1; taken <= most && missing > 0 && result == SPREAD_GOES_ON; taken++) {
        result = spread(legs, from.beat + taken - 1, &reach);
        for (int i = 0; i < count; i++) {
            if (beats[i] == LEG_NO_WAY && grid_has(&reach, stops[i])) {
                beats[i] = taken;
                missing--;
            }
        }
        grid_put(&reach, legs->door, false);
    }
    return result != SPREAD_OVER_BUDGET;
}

// Goes back along the trail, staying put wherever it can, so that the player never paces about.
static void retrace(const leg_finder *legs, int first_beat, cell at, maze_route *route) {
    static const direction BACK[] = {DIRECTION_DOWN, DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_LEFT};
    const int first_move = route_length(route);
    for (int i = grids_in(&legs->trail) - 1; i >= 0; i--) {
        const grid *before = grid_in(&legs->trail, i);
        for (direction way = 0; way < DIRECTION_COUNT && !grid_has(before, at); way++) {
            if (grid_has(before, cell_step(at, BACK[way]))) {
                route_add(route, (route_move){(first_beat + i) * ROUTE_HUMAN_PACE, (maze_action)way, at});
                at = cell_step(at, BACK[way]);
            }
        }
    }
    route_reverse_from(route, first_move);
}

bool legs_walk(leg_finder *legs, waypoint *player, const grid *goals, maze_route *route) {
    buffer_clear(&legs->trail);
    grid reach = only(legs, player->at);
    spread_result result = SPREAD_GOES_ON;
    for (int beat = player->beat; result == SPREAD_GOES_ON && keep_grid(&legs->trail, &reach); beat++) {
        result = spread(legs, beat, &reach);
        const grid found = grid_intersection(&reach, goals);
        cell goal;
        if (grid_first(&found, &goal)) {
            retrace(legs, player->beat, goal, route);
            *player = (waypoint){goal, beat + 1};
            return !route->moves.failed;
        }
        grid_put(&reach, legs->door, false);
    }
    return false;
}
