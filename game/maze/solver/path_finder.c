#include "game/maze/solver/path_finder.h"

#include <string.h>

_Static_assert((int)ROUTE_HUMAN_PACE >= MAZE_RISE_TICKS, "a cell that stays open for a turn is not rising");

enum {
    MOST_GRIDS = 1 << 14, // in a buffer: 32 MiB, and more turns than the longest corridor has cells
    TURN_COST = 150,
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

void path_finder_open(path_finder *paths, const maze_state *from, const grid *walls, work_budget *work) {
    *paths = (path_finder){
        .still = walls || wall_forecast_is_still(from), .door = maze_current_level(from)->door, .work = work};
    wall_forecast_begin(&paths->forecast, from);
    if (paths->still) {
        const grid floor = grid_complement(walls ? walls : &from->walls.now);
        keep_grid(&paths->floors, &floor);
    }
}

void path_finder_close(path_finder *paths) {
    buffer_free(&paths->floors);
    buffer_free(&paths->turns);
    buffer_free(&paths->trail);
}

static void forecast_turn(path_finder *paths) {
    const grid walls = wall_forecast_turn(&paths->forecast, NULL, paths->work);
    const grid floor = grid_complement(&walls);
    int index = grids_in(&paths->floors) - 1;
    if (index < 0 || !same_cells(&floor, grid_in(&paths->floors, index))) {
        paths->floors.failed = !keep_grid(&paths->floors, &floor);
        index++;
    }
    buffer_append(&paths->turns, &index, sizeof index);
}

// NULL when memory runs out.
static const grid *floor_on(path_finder *paths, int turn) {
    while (!paths->floors.failed && !paths->turns.failed) {
        if (paths->still || (size_t)turn < paths->turns.size / sizeof(int)) {
            return grid_in(&paths->floors, paths->still ? 0 : ((const int *)paths->turns.data)[turn]);
        }
        forecast_turn(paths);
    }
    return NULL;
}

typedef enum { SPREAD_GOES_ON, SPREAD_ENDED, SPREAD_OVER_BUDGET } spread_result;

// From where the player could be on this turn to where they could be on the next. `reach` lacks the door.
static spread_result spread(path_finder *paths, int turn, grid *reach) {
    const grid *floor = floor_on(paths, turn);
    if (!floor || !work_spend(paths->work, TURN_COST + ROW_COST * reach->height)) {
        return SPREAD_OVER_BUDGET;
    }
    const grid wider = grid_spread(reach, floor);
    if (paths->still) {
        grid_put(reach, paths->door, grid_has(&wider, paths->door)); // which it finds again on every turn
        const bool stuck = same_cells(&wider, reach);
        *reach = wider;
        return stuck ? SPREAD_ENDED : SPREAD_GOES_ON;
    }
    grid_set_intersection(reach, &wider, floor);
    cell any;
    return grid_first(reach, &any) ? SPREAD_GOES_ON : SPREAD_ENDED;
}

bool path_finder_measure(path_finder *paths, waypoint from, const cell *stops, int count, int most,
                         int *turns) {
    int missing = count;
    for (int i = 0; i < count; i++) {
        turns[i] = PATH_NO_WAY;
    }
    grid reach = grid_of_cell(&paths->forecast.walls.now, from.at);
    spread_result result = SPREAD_GOES_ON;
    for (int taken = 1; taken <= most && missing > 0 && result == SPREAD_GOES_ON; taken++) {
        result = spread(paths, from.turn + taken - 1, &reach);
        for (int i = 0; i < count; i++) {
            if (turns[i] == PATH_NO_WAY && grid_has(&reach, stops[i])) {
                turns[i] = taken;
                missing--;
            }
        }
        grid_put(&reach, paths->door, false);
    }
    return result != SPREAD_OVER_BUDGET;
}

// Goes back along the trail, staying put wherever it can, so that the player never paces about.
static void retrace(const path_finder *paths, int first_turn, cell at, maze_route *route) {
    static const direction BACK[] = {DIRECTION_DOWN, DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_LEFT};
    const int first_move = route_length(route);
    for (int i = grids_in(&paths->trail) - 1; i >= 0; i--) {
        const grid *before = grid_in(&paths->trail, i);
        for (direction way = 0; way < DIRECTION_COUNT && !grid_has(before, at); way++) {
            if (grid_has(before, cell_step(at, BACK[way]))) {
                route_add(route, (route_move){(first_turn + i) * ROUTE_HUMAN_PACE, (maze_action)way, at});
                at = cell_step(at, BACK[way]);
            }
        }
    }
    route_reverse_from(route, first_move);
}

bool path_finder_walk(path_finder *paths, waypoint *player, const grid *goals, maze_route *route) {
    buffer_clear(&paths->trail);
    grid reach = grid_of_cell(&paths->forecast.walls.now, player->at);
    spread_result result = SPREAD_GOES_ON;
    for (int turn = player->turn; result == SPREAD_GOES_ON && keep_grid(&paths->trail, &reach); turn++) {
        result = spread(paths, turn, &reach);
        const grid found = grid_intersection(&reach, goals);
        cell goal;
        if (grid_first(&found, &goal)) {
            retrace(paths, player->turn, goal, route);
            *player = (waypoint){goal, turn + 1};
            return !route->moves.failed;
        }
        grid_put(&reach, paths->door, false);
    }
    return false;
}
