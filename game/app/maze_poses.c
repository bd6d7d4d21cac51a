// Plays the maze up to each of the moments that `shot` can draw.
#include "game/app/maze_game.h"

#include <string.h>

const char *const MAZE_SCREENS[] = {"playing", "warning",    "shift", "key",  "opening",
                                    "shop",    "level-done", "won",   "lost", NULL};

// On a level where the autopilot never gets there, the pose is whatever it has reached by then.
enum { PATIENCE = 60 * TICKS_PER_SECOND, STEPS_TO_SHOW = 9 };

typedef bool (*moment)(const maze_state *state);

static void animate_tick(maze_session *maze) {
    MAZE_GAME.animate(&maze->base, 0, 1.0f / TICKS_PER_SECOND);
}

static void play_until(maze_session *maze, moment reached) {
    for (int i = 0; i < PATIENCE && maze_clock_runs(&maze->state) && !reached(&maze->state); i++) {
        maze_session_autoplay(maze);
        animate_tick(maze);
    }
}

static bool under_way(const maze_state *state) {
    return state->moves >= STEPS_TO_SHOW && state->step_cooldown == 0;
}

static bool well_warned(const maze_state *state) {
    return maze_is_warning(state) && state->shift_in <= maze_current_level(state)->warning_ticks * 2 / 3;
}

static bool just_shifted(const maze_state *state) {
    return state->shifts > 0 &&
           state->shift_in <= maze_current_level(state)->shift_ticks - TICKS_PER_SECOND / 8;
}

static bool near_key(const maze_state *state) {
    return !state->has_key && state->moves > 0 && cell_distance(state->player, state->key) <= 1 &&
           state->step_cooldown == 0;
}

static bool opening(const maze_state *state) {
    return state->phase == MAZE_OPENING && state->opening_left <= MAZE_OPENING_TICKS * 2 / 3;
}

static bool never(const maze_state *state) {
    (void)state;
    return false;
}

// The autopilot would finish an easy level before its first shift, so it begins late.
static void wait_for_warning(maze_session *maze) {
    const maze_level *level = maze_current_level(&maze->state);
    for (int i = 0; i < PATIENCE && maze->state.shift_in > level->warning_ticks + TICKS_PER_SECOND / 2; i++) {
        maze_session_tick(maze);
        animate_tick(maze);
    }
}

static void finish_level(maze_session *maze) {
    play_until(maze, never);
    maze->state.phase = MAZE_LEVEL_DONE;
}

static void finish_run(maze_session *maze) {
    finish_level(maze);
    while (maze->state.level_index + 1 < maze->pack.count) {
        maze_session_act(maze, MAZE_CONTINUE);
        finish_level(maze);
    }
    maze->state.phase = MAZE_WON;
}

static void get_crushed(maze_session *maze) {
    play_until(maze, under_way);
    for (int i = 0; i < PATIENCE && maze_clock_runs(&maze->state); i++) {
        maze_session_tick(maze);
        animate_tick(maze);
    }
    maze->state.phase = MAZE_LOST;
}

void maze_pose(game_session *session, const char *screen) {
    maze_session *maze = maze_session_of(session);
    if (strcmp(screen, "warning") == 0 || strcmp(screen, "shift") == 0) {
        wait_for_warning(maze);
        play_until(maze, strcmp(screen, "shift") == 0 ? just_shifted : well_warned);
    } else if (strcmp(screen, "key") == 0) {
        play_until(maze, near_key);
    } else if (strcmp(screen, "opening") == 0) {
        play_until(maze, opening);
    } else if (strcmp(screen, "level-done") == 0 && maze->pack.count > 1) {
        finish_level(maze);
    } else if (strcmp(screen, "level-done") == 0 || strcmp(screen, "won") == 0) {
        finish_run(maze);
    } else if (strcmp(screen, "lost") == 0) {
        get_crushed(maze);
    } else {
        play_until(maze, under_way);
    }
    if (strcmp(screen, "shop") == 0) {
        maze_session_act(maze, MAZE_OPEN_SHOP);
    }
}
