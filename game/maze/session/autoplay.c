// Play without a player, for the title screen and the poses.
#include "game/maze/session/session.h"

#include "engine/base/rng.h"
#include "game/maze/solver/autopilot/autopilot.h"

enum { AUTOPILOT_PACE = 20 }; // ticks a step
enum { STROLL_CELLS = 3 };    // from the start

static bool is_time_to_step(const maze_state *state) {
    const int pace = max_int(AUTOPILOT_PACE, maze_level_step_ticks(maze_current_level(state)));
    return state->tick % pace == pace - 1;
}

static void tick_unharmed(maze_session *maze) {
    maze_state *state = maze_session_shown(maze);
    const bool shield = state->shield;
    state->shield = true;
    maze_session_tick(maze);
    state->shield = shield;
}

void maze_session_stroll(maze_session *maze) {
    const maze_state *state = maze_session_shown(maze);
    if (is_time_to_step(state)) {
        rng random = rng_seeded(state->seed, (uint64_t)state->tick);
        const direction way = (direction)rng_below(&random, DIRECTION_COUNT);
        const cell to = cell_step(state->player, way);
        const maze_level *level = maze_current_level(state);
        if (cell_distance(to, level->start) <= STROLL_CELLS && !maze_is_blocked(state, to) &&
            maze_tile_at(state, to) == NO_TILE && !cell_equal(to, level->door)) {
            maze_session_act(maze, (maze_action)way);
        }
    }
    tick_unharmed(maze);
}

void maze_session_autoplay(maze_session *maze) {
    maze_state *state = maze_session_shown(maze);
    if (hunt_pilot_suits(maze_current_level(state))) {
        for (maze_action action = MAZE_SLAM; hunt_pilot_press(&maze->pilot, state, &action);) {
            maze_session_act(maze, action);
        }
        maze_session_tick(maze);
        return;
    }
    direction way = DIRECTION_UP;
    if (is_time_to_step(state) && maze_autopilot(state, &way)) {
        maze_session_act(maze, (maze_action)way);
    }
    tick_unharmed(maze);
}
