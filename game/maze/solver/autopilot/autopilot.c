#include "game/maze/solver/autopilot/autopilot.h"

#include "game/maze/rules/reach/step_graph.h"
#include "game/maze/solver/autopilot/by_play.h"
#include "game/maze/solver/wall_forecast.h"

#include <limits.h>

enum { HURRY_TICKS = 100 }; // from here to the shift it thinks only of safety

enum { HORIZON_TURNS = 48, FAR_STEPS = GRID_MAX_SIDE, STAY = DIRECTION_COUNT, CHOICES };

static bool in_a_hurry(const maze_state *state) {
    return maze_is_warning(state) && state->shift_in <= HURRY_TICKS;
}

static bool is_goal(const maze_state *state, cell at) {
    if (in_a_hurry(state)) {
        return !maze_walls_closing(&state->walls, at);
    }
    if (state->coins_left > 0) {
        return grid_has(&state->coins, at);
    }
    return cell_equal(at, state->has_key ? maze_current_level(state)->door : state->key);
}

static bool is_passable(const maze_state *state, cell at) {
    const bool door = cell_equal(at, maze_current_level(state)->door);
    return grid_inside(&state->walls.now, at) && !grid_has(&state->walls.now, at) &&
           (!door || (maze_door_unlocked(state) && state->coins_left == 0));
}

static bool head_for_nearest(const maze_state *state, direction *way) {
    struct {
        uint8_t x, y, first_step;
    } queue[GRID_MAX_SIDE * GRID_MAX_SIDE];
    grid seen = grid_of_cell(&state->walls.now, state->player);
    queue[0].x = (uint8_t)state->player.x;
    queue[0].y = (uint8_t)state->player.y;
    queue[0].first_step = DIRECTION_UP;
    for (int next = 0, count = 1; next < count; next++) {
        const cell at = {queue[next].x, queue[next].y};
        if (is_goal(state, at)) {
            *way = (direction)queue[next].first_step;
            return next > 0;
        }
        for (int step = 0; step < DIRECTION_COUNT; step++) {
            const cell neighbour = cell_step(at, (direction)step);
            if (is_passable(state, neighbour) && !grid_has(&seen, neighbour)) {
                grid_put(&seen, neighbour, true);
                queue[count].x = (uint8_t)neighbour.x;
                queue[count].y = (uint8_t)neighbour.y;
                queue[count++].first_step = next == 0 ? (uint8_t)step : queue[next].first_step;
            }
        }
    }
    return false;
}

// What one choice leads to, as turns from now; HORIZON_TURNS where it was not seen to happen.
typedef struct {
    grid reach;
    int item, door, crush;
} step_preview;

static void follow(step_preview *preview, int turn, const grid *items, const maze_state *state) {
    const cell door = maze_current_level(state)->door;
    const grid found = grid_intersection(&preview->reach, items);
    if (grid_has(&preview->reach, door) && maze_door_unlocked(state)) {
        preview->door = min_int(preview->door, turn);
    }
    grid_put(&preview->reach, door, false);
    preview->item = grid_is_empty(&found) ? preview->item : min_int(preview->item, turn);
    preview->crush = grid_is_empty(&preview->reach) ? min_int(preview->crush, turn) : preview->crush;
}

static void look_ahead(const maze_state *state, const step_graph *graph, const grid *items,
                       step_preview *previews) {
    wall_forecast forecast;
    wall_forecast_begin(&forecast, state);
    const bool can_idle = wall_forecast_idle_mode(forecast.level) == IDLE_BY_WAITING;
    for (int turn = 0; turn < HORIZON_TURNS; turn++) {
        const grid walls = wall_forecast_turn(&forecast, NULL, &(work_budget){0});
        const grid floor = grid_complement(&walls);
        for (step_preview *preview = previews; preview < previews + CHOICES; preview++) {
            if (turn > 0) {
                const grid stepped = step_graph_next(graph, &preview->reach, &floor);
                preview->reach = can_idle ? grid_union(&preview->reach, &stepped) : stepped;
            }
            preview->reach = grid_intersection(&preview->reach, &floor);
            follow(preview, turn, items, state);
        }
    }
}

static int steps_left(const distance_map *to_goals, const grid *board, cell from) {
    const int steps = grid_inside(board, from) ? distance_from(to_goals, from) : NO_WAY;
    return steps == NO_WAY ? FAR_STEPS : min_int(steps, FAR_STEPS);
}

// Lower is better: first to live, then an item, then the door, and of equals the nearer.
static int rank_of(const step_preview *preview, int steps) {
    const int crush = preview->door < HORIZON_TURNS ? HORIZON_TURNS : preview->crush;
    const int goal = preview->item < HORIZON_TURNS ? preview->item : HORIZON_TURNS + preview->door;
    return ((HORIZON_TURNS - crush) * (2 * HORIZON_TURNS + 1) + goal) * (FAR_STEPS + 1) + steps;
}

// Mechanics promise no way out, so each step is weighed against the forecast.
static bool choose_by_forecast(const maze_state *state, direction *way) {
    const maze_level *level = maze_current_level(state);
    const grid lasting = wall_forecast_lasting_walls(state);
    const grid floor = maze_level_floor(level, &lasting);
    grid items = state->coins;
    grid_put(&items, state->key, !state->has_key);
    grid goals = items;
    grid_put(&goals, level->door, grid_is_empty(&items));

    const step_graph graph = step_graph_of(level);
    distance_map to_goals;
    step_graph_measure(&graph, &goals, &floor, &to_goals);

    step_preview previews[CHOICES];
    cell ends[CHOICES];
    for (int choice = 0; choice < CHOICES; choice++) {
        ends[choice] = choice == STAY
                           ? state->player
                           : step_graph_landing(&graph, cell_step(state->player, (direction)choice));
        previews[choice] = (step_preview){grid_empty(floor.width, floor.height), HORIZON_TURNS, HORIZON_TURNS,
                                          HORIZON_TURNS};
        if (choice == STAY ? wall_forecast_idle_mode(level) == IDLE_BY_WAITING
                           : maze_can_step(state, (direction)choice)) {
            grid_put(&previews[choice].reach, ends[choice], true);
        }
    }
    look_ahead(state, &graph, &items, previews);
    int best = STAY;
    for (int choice = STAY, best_rank = INT_MAX; choice >= 0; choice--) {
        const int rank = rank_of(&previews[choice], steps_left(&to_goals, &floor, ends[choice]));
        if (rank < best_rank && (choice == STAY || maze_can_step(state, (direction)choice))) {
            best = choice;
            best_rank = rank;
        }
    }
    *way = best == STAY ? DIRECTION_UP : (direction)best;
    return best != STAY;
}

bool maze_autopilot(const maze_state *state, direction *way) {
    if (autopilot_needs_play(maze_current_level(state))) {
        return autopilot_by_play(state, way);
    }
    return wall_forecast_is_plain(maze_current_level(state)) ? head_for_nearest(state, way)
                                                             : choose_by_forecast(state, way);
}
