// Plays the maze up to each of the moments that `shot` can draw.
#include "game/maze/session/session.h"

#include "game/maze/rules/actors/actors.h"
#include "game/maze/rules/relics/rest.h"
#include "game/maze/solver/autopilot/autopilot.h"
#include "game/maze/solver/solver.h"

#include <string.h>

const char *const MAZE_POSES[] = {"playing",    "warning", "shift", "key",   "opening", "shop",
                                  "level-done", "won",     "lost",  "intro", "outro",   "crush",
                                  "rest",       "boss",    "deep",  NULL};

// On a level where the autopilot never gets there, the pose is whatever it has reached by then.
enum {
    MOST_TICKS = 60 * TICKS_PER_SECOND,
    STEPS_TO_SHOW = 9,
    DEEP_LEVEL = 31,
    RANDOM_MOVE_TICKS = TICKS_PER_SECOND / 2
};
enum { BIG_CRUSH = 4, BURST_TICKS = TICKS_PER_SECOND / 2 };
enum { GLIDE_TICKS = TICKS_PER_SECOND / 4, SPARK_TICKS = TICKS_PER_SECOND * 6 / 5 };

// A test for the state that a pose is to show.
typedef bool (*moment)(const maze_state *state);

static void animate_tick(maze_session *maze) {
    MAZE_GAME.presentation->animate(&maze->base, 0, 1.0f / TICKS_PER_SECOND);
}

static maze_action random_move(const maze_state *state) {
    rng random = rng_seeded(state->seed, (uint64_t)state->tick);
    const int choice = rng_below(&random, DIRECTION_COUNT + 1);
    return choice == DIRECTION_COUNT ? MAZE_WAIT : (maze_action)choice;
}

void maze_pose_tick(maze_session *maze) {
    const maze_state *state = maze_session_scene(maze).state;
    direction way = DIRECTION_UP;
    if (maze_is_turn_based(state) && state->tick % RANDOM_MOVE_TICKS == 0 && !maze_autopilot(state, &way)) {
        maze_session_act(maze, maze_is_stuck(state) ? MAZE_UNDO : random_move(state));
    }
    maze_session_autoplay(maze);
}

// Tries on a copy whether the first `moves` of the route, and then standing still, reach the moment alive.
static bool would_reach(const maze_state *from, const maze_route *route, int moves, moment reached) {
    maze_state state = *from;
    for (int tick = 0, next = 0; tick < MOST_TICKS && maze_clock_runs(&state) && !reached(&state); tick++) {
        for (; next < moves && route_at(route, next).tick <= tick; next++) {
            maze_act(&state, route_at(route, next).action);
        }
        maze_tick(&state);
    }
    return state.phase != MAZE_LOST && reached(&state);
}

static void perform(maze_session *maze, const maze_route *route, int moves, moment reached) {
    for (int tick = 0, next = 0; !reached(&maze->state); tick++) {
        for (; next < moves && route_at(route, next).tick <= tick; next++) {
            maze_session_act(maze, route_at(route, next).action);
        }
        maze_session_tick(maze);
        animate_tick(maze);
    }
}

// A mechanic shows best along a route that uses it. If the route wins before the moment, less of it is used.
static bool follow_route_until(maze_session *maze, const maze_route *route, moment reached) {
    enum { CUTS = 6 };
    for (int cut = CUTS; cut >= 0; cut--) {
        const int moves = route_length(route) * cut / CUTS;
        if (would_reach(&maze->state, route, moves, reached)) {
            perform(maze, route, moves, reached);
            return true;
        }
    }
    return false;
}

static bool opening(const maze_state *state) {
    return state->phase == MAZE_OPENING && state->opening_left <= MAZE_OPENING_TICKS * 2 / 3;
}

static bool over(const maze_state *state) {
    return !maze_clock_runs(state);
}

static bool at_open_door(const maze_state *state) {
    return maze_door_unlocked(state) && cell_distance(state->player, maze_current_level(state)->door) <= 1;
}

// A short level would be won before the moment comes, so the player waits for it in front of the door.
static void wait_at_door(maze_session *maze, moment reached) {
    const maze_route none = {0};
    if (would_reach(&maze->state, &none, 0, reached)) {
        perform(maze, &none, 0, reached);
        return;
    }
    for (int i = 0; i < GLIDE_TICKS; i++) {
        animate_tick(maze);
    }
}

// Under mechanics it tries first for each of the `preferred` moments, a list that ends with NULL.
static void play_until_any(maze_session *maze, const moment *preferred, moment reached) {
    if (maze->state.motion.active != 0 && !hunt_pilot_suits(maze_current_level(&maze->state))) {
        maze_solution solution = solver_solve(&maze->state, &(solver_desc){.budget = SOLVER_BUDGET / 20});
        while (*preferred && !follow_route_until(maze, &solution.route, *preferred)) {
            preferred++;
        }
        const bool done = *preferred || follow_route_until(maze, &solution.route, reached);
        route_free(&solution.route);
        if (done) {
            return;
        }
    }
    for (int i = 0; i < MOST_TICKS && maze_clock_runs(&maze->state) && !reached(&maze->state); i++) {
        if (reached != opening && reached != over && at_open_door(&maze->state)) {
            wait_at_door(maze, reached);
            return;
        }
        maze_pose_tick(maze);
        animate_tick(maze);
    }
}

static void play_until(maze_session *maze, moment reached) {
    play_until_any(maze, (const moment[]){NULL}, reached);
}

static bool under_way(const maze_state *state) {
    return state->moves >= STEPS_TO_SHOW && state->step_cooldown == 0;
}

static bool shows_mechanics(const maze_state *state) {
    const bool settled =
        maze_is_turn_based(state) || state->motion.held > 0 || mechanic_views_show_shift(state) ||
        state->shift_in <= state->motion.period - min_int(SPARK_TICKS, state->motion.period / 2);
    return state->phase == MAZE_PLAYING && state->moves >= STEPS_TO_SHOW / 2 && state->step_cooldown == 0 &&
           settled && mechanic_views_show_well(state);
}

// The player has moved away from whatever began the hold, so that it shows.
static bool shows_hold(const maze_state *state) {
    bool clear = !mechanic_views_have_object_at(state, state->player);
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        clear &= !mechanic_views_have_object_at(state, cell_step(state->player, way));
    }
    return state->motion.held > 0 && clear && shows_mechanics(state);
}

static bool well_warned(const maze_state *state) {
    return maze_is_warning(state) && state->shift_in <= maze_current_level(state)->warning_ticks * 2 / 3;
}

// A cell has been marked for long enough to show, and no wall is rising yet.
static bool well_marked(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    maze_marks marks;
    maze_marks_read(&marks, state);
    bool marked = false;
    for (cell at = {0, 0}; grid_find(&marks.closing, &at); at.x++) {
        marked |=
            maze_is_turn_based(state) || maze_marks_at(&marks, at).closes_in <= level->warning_ticks * 2 / 3;
    }
    const bool shown = state->tick - state->level_began_tick >= TICKS_PER_SECOND && state->step_cooldown == 0;
    return marked && shown && state->phase == MAZE_PLAYING;
}

static bool just_shifted(const maze_state *state) {
    return state->shifts > 0 && state->shift_in <= state->motion.period - TICKS_PER_SECOND / 5;
}

static bool near_key(const maze_state *state) {
    return !state->has_key && state->moves > 0 && cell_distance(state->player, state->key) <= 1 &&
           state->step_cooldown == 0;
}

static bool crushed_many(const maze_state *state) {
    return state->motion.score.largest_crush >= BIG_CRUSH;
}

// The autopilot would finish an easy level before its first shift, so it begins late.
static void wait_for_warning(maze_session *maze) {
    const maze_state *state = &maze->state;
    const int late = maze_current_level(state)->warning_ticks + TICKS_PER_SECOND / 2;
    for (int i = 0; i < MOST_TICKS && state->motion.active == 0 && state->shift_in > late; i++) {
        maze_session_tick(maze);
        animate_tick(maze);
    }
}

// A level that is played for points may last longer than one try at a moment does.
static void hunt_until(maze_session *maze, moment reached) {
    const maze_state *state = &maze->state;
    while (maze_level_ends_by_itself(maze_current_level(state)) && !over(state) && !reached(state)) {
        play_until(maze, reached);
    }
}

static void show_crush(maze_session *maze) {
    wait_for_warning(maze);
    hunt_until(maze, crushed_many);
    play_until(maze, crushed_many(&maze->state) ? crushed_many : just_shifted);
    for (int i = 0; i < BURST_TICKS; i++) {
        maze_pose_tick(maze);
        animate_tick(maze);
    }
}

static void finish_level(maze_session *maze) {
    play_until(maze, over);
    maze->state.phase = MAZE_LEVEL_DONE;
}

static void finish_run(maze_session *maze) {
    hunt_until(maze, over);
    finish_level(maze);
    while (maze->base.style.record != RECORD_DEPTH && !maze->base.style.single_level &&
           maze->state.level_index + 1 < maze->pack.count) {
        maze_session_act(maze, MAZE_CONTINUE);
        finish_level(maze);
    }
    maze->state.phase = MAZE_WON;
}

// Leaves out the levels before a boss, or before DEEP_LEVEL, but not their rests.
static void skip_ahead(maze_session *maze, bool to_boss) {
    maze_state *state = &maze->state;
    while (state->level_index + 1 < min_int(maze->pack.count, DEEP_LEVEL) &&
           !(to_boss && bosses_health(state) > 0)) {
        state->phase = MAZE_LEVEL_DONE;
        maze_session_act(maze, MAZE_REST);
        maze_session_act(maze, MAZE_TAKE_RELIC);
        maze_session_act(maze, MAZE_CONTINUE);
    }
}

static void reach_rest(maze_session *maze) {
    const relic_params *relics = &maze_current_level(&maze->state)->relics;
    finish_level(maze);
    while (relics->count > 0 && !maze_rest_is_due(&maze->state) &&
           maze->state.level_index + 2 < maze->pack.count + maze->base.style.dealt) {
        maze_session_act(maze, MAZE_CONTINUE);
        finish_level(maze);
    }
    maze_session_act(maze, MAZE_REST);
}

// Walk 0 stands still. Each other one keeps to a random way for a second at a time.
static bool stray_step(const maze_state *state, int walk, maze_action *step) {
    rng random = rng_seeded((uint64_t)walk, (uint64_t)(state->tick / TICKS_PER_SECOND));
    *step = (maze_action)rng_below(&random, DIRECTION_COUNT);
    return walk > 0 && state->tick % GLIDE_TICKS == 0;
}

static int losing_walk(const maze_state *from) {
    enum { WALKS = 6 };
    for (int walk = 0; walk < WALKS; walk++) {
        maze_state state = *from;
        for (int i = 0; i < MOST_TICKS && maze_clock_runs(&state); i++) {
            maze_action step;
            if (stray_step(&state, walk, &step)) {
                maze_act(&state, step);
            }
            maze_tick(&state);
        }
        if (state.phase == MAZE_LOST) {
            return walk;
        }
    }
    return 0;
}

static void get_crushed(maze_session *maze) {
    play_until(maze, under_way);
    const int walk =
        maze_level_ends_by_itself(maze_current_level(&maze->state)) ? 0 : losing_walk(&maze->state);
    for (int i = 0; i < MOST_TICKS && maze_clock_runs(&maze->state); i++) {
        maze_action step;
        if (stray_step(&maze->state, walk, &step)) {
            maze_session_act(maze, step);
        }
        maze_session_tick(maze);
        animate_tick(maze);
    }
    maze->state.phase = MAZE_LOST;
}

void maze_pose(game_session *session, const char *name) {
    maze_session *maze = maze_session_of(session);
    maze->has_player = false;
    if (strcmp(name, "intro") == 0) { // the run has just been handed over
        MAZE_GAME.presentation->animate(session, 0, 1);
        return;
    }
    maze_story_lose_reader(&maze->story);
    if (strcmp(name, "boss") == 0 || strcmp(name, "deep") == 0) {
        skip_ahead(maze, strcmp(name, "boss") == 0);
    }
    if (strcmp(name, "outro") == 0) {
        play_until(maze, over);
        maze->state.phase = maze->state.level_index + 1 < maze->pack.count ? MAZE_LEVEL_DONE : MAZE_WON;
        maze->story.open = STORY_OUTRO;
        maze->story.page = max_int(maze->pack.scenery[maze->state.level_index].campfire_page - 1, 0);
    } else if (strcmp(name, "warning") == 0) {
        wait_for_warning(maze);
        play_until_any(maze, (const moment[]){well_marked, NULL}, well_warned);
    } else if (strcmp(name, "shift") == 0) {
        wait_for_warning(maze);
        play_until(maze, just_shifted);
    } else if (strcmp(name, "crush") == 0) {
        show_crush(maze);
    } else if (strcmp(name, "key") == 0) {
        play_until(maze, near_key);
    } else if (strcmp(name, "opening") == 0) {
        play_until(maze, opening);
    } else if (strcmp(name, "level-done") == 0 && maze->pack.count > 1) {
        finish_level(maze);
    } else if (strcmp(name, "level-done") == 0 || strcmp(name, "won") == 0) {
        finish_run(maze);
    } else if (strcmp(name, "rest") == 0 && maze->pack.count > 1) {
        reach_rest(maze);
    } else if (strcmp(name, "lost") == 0) {
        get_crushed(maze);
    } else {
        play_until_any(maze, (const moment[]){shows_hold, shows_mechanics, NULL}, under_way);
    }
    if (strcmp(name, "shop") == 0) {
        maze_session_act(maze, MAZE_OPEN_SHOP);
    }
}
