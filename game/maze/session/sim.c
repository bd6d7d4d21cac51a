// The maze's commands in `sim`.
#include "game/maze/rules/relics/rest.h"
#include "game/maze/session/session.h"

#include <string.h>

static void advance(maze_session *maze, int ticks) {
    for (int i = 0; i < ticks && maze_clock_runs(&maze->state); i++) {
        maze_session_tick(maze);
    }
}

// Time passes until the next move is allowed, which on a turn-based level may wait for the walls to settle.
// A bump takes as long as a step.
static void make_move(maze_session *maze, maze_action action) {
    maze_session_act(maze, action);
    advance(maze,
            max_int(maze_level_step_ticks(maze_current_level(&maze->state)), maze->state.step_cooldown));
}

static bool run_step(maze_session *maze, const char *verb) {
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        if (strcmp(verb, DIRECTION_NAMES[way]) == 0) {
            make_move(maze, (maze_action)way);
            return true;
        }
    }
    return false;
}

static void run_turn_action(maze_session *maze, const char *verb, maze_action action, diag_list *problems) {
    if (maze_is_turn_based(&maze->state)) {
        make_move(maze, action);
    } else {
        DIAG_FAIL(problems, NOWHERE, "maze_sim.no_step_clock", verb);
    }
}

// Time passes until the walls have come down, or the dash is over.
static void run_power(maze_session *maze, const char *verb, maze_action action, diag_list *problems) {
    const maze_state *state = &maze->state;
    if (!maze_level_uses(maze_current_level(state), MECHANIC_POWERS)) {
        DIAG_FAIL(problems, NOWHERE, "maze_sim.no_powers", verb);
        return;
    }
    const bool works = action == MAZE_SLAM ? maze_can_slam(state) : maze_can_dash(state);
    maze_session_act(maze, action);
    advance(maze, works);
    while (works && state->phase == MAZE_PLAYING &&
           (powers_dash_moves(&state->motion.powers) || state->step_cooldown > 0)) {
        advance(maze, 1);
    }
}

static void run_buy(maze_session *maze, const char *name, diag_list *problems) {
    const maze_level *level = maze_current_level(&maze->state);
    for (maze_item item = 0; item < maze_level_item_count(level); item++) {
        if (strcmp(name, maze_level_item_id(level, item)) == 0) {
            maze_session_act(maze, MAZE_OPEN_SHOP);
            maze_session_act(maze, maze_buy_action(item));
            maze_session_act(maze, MAZE_CLOSE_SHOP);
            return;
        }
    }
    buffer others = {0};
    for (maze_item item = BUILT_IN_ITEMS; item < maze_level_item_count(level); item++) {
        buffer_printf(&others, "%s, ", maze_level_item_id(level, item));
    }
    DIAG_FAIL(problems, NOWHERE, "maze_sim.bad_item", name, buffer_text(&others));
    buffer_free(&others);
}

static bool open_rest(maze_session *maze, const char *verb, diag_list *problems) {
    maze_session_act(maze, MAZE_REST);
    return maze->state.rest.is_open || DIAG_FAIL(problems, NOWHERE, "rest.sim_not_due", verb);
}

// `name` is a relic's id, or its place among the offers from 1.
static void run_take(maze_session *maze, const char *name, diag_list *problems) {
    const maze_rest *rest = &maze->state.rest;
    buffer ids = {0};
    for (int offer = 0; offer < REST_OFFERS && rest->offers[offer] != NO_RELIC; offer++) {
        const char *id = maze_current_level(&maze->state)->relics.ids[rest->offers[offer]];
        if (strcmp(name, id) == 0 || strcmp(name, NUMERAL(offer + 1)) == 0) {
            maze_session_act(maze, (maze_action)(MAZE_TAKE_RELIC + offer));
            buffer_free(&ids);
            return;
        }
        buffer_printf(&ids, "%s%s", offer > 0 ? ", " : "", id);
    }
    DIAG_FAIL(problems, NOWHERE, "rest.sim_bad_relic", name, buffer_text(&ids));
    buffer_free(&ids);
}

game_request maze_run_sim_command(game_session *session, const char *verb, const char *rest,
                                  diag_list *problems) {
    maze_session *maze = maze_session_of(session);
    if (strcmp(verb, "wait") == 0) {
        advance(maze, sim_read_wait(rest, problems));
    } else if (strcmp(verb, "buy") == 0) {
        run_buy(maze, rest, problems);
    } else if (strcmp(verb, "rest") == 0 && !rest[0]) {
        open_rest(maze, verb, problems);
    } else if (strcmp(verb, "take") == 0) {
        if (open_rest(maze, verb, problems)) {
            run_take(maze, rest, problems);
        }
    } else if (strcmp(verb, "redraw") == 0 && !rest[0]) {
        if (open_rest(maze, verb, problems)) {
            maze_session_act(maze, MAZE_REDRAW);
        }
    } else if (strcmp(verb, "vote") == 0) {
        maze_run_sim_vote(maze, rest, problems);
    } else if (strcmp(verb, "pass") == 0 && !rest[0]) {
        run_turn_action(maze, verb, MAZE_WAIT, problems);
    } else if (strcmp(verb, "undo") == 0 && !rest[0]) {
        run_turn_action(maze, verb, MAZE_UNDO, problems);
    } else if (strcmp(verb, "slam") == 0 && !rest[0]) {
        run_power(maze, verb, MAZE_SLAM, problems);
    } else if (strcmp(verb, "dash") == 0 && !rest[0]) {
        run_power(maze, verb, MAZE_DASH, problems);
    } else if (strcmp(verb, "continue") == 0 && !rest[0]) {
        if (maze->state.phase == MAZE_WON || maze->state.phase == MAZE_LOST) {
            return GAME_REQUEST_NEW_RUN;
        }
        maze_session_act(maze, MAZE_CONTINUE);
    } else if (rest[0] || !run_step(maze, verb)) {
        DIAG_FAIL(problems, NOWHERE, "maze_sim.bad_command", verb, rest[0] ? " " : "", rest);
    }
    return GAME_REQUEST_NOTHING;
}
