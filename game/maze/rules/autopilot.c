#include "game/maze/rules/autopilot.h"

enum { HURRY_TICKS = 100 }; // from here to the shift it thinks only of safety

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

bool maze_autopilot(const maze_state *state, direction *way) {
    struct {
        uint8_t x, y, first_step;
    } queue[GRID_MAX_SIDE * GRID_MAX_SIDE];
    grid seen = grid_empty(state->walls.now.width, state->walls.now.height);
    grid_put(&seen, state->player, true);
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
