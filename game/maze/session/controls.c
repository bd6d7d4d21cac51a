// Turns the player's keys and swipes into the maze's actions, and repeats those that are held.
#include "game/maze/session/session.h"

_Static_assert((int)ACTION_UP == DIRECTION_UP && (int)ACTION_DOWN == DIRECTION_DOWN &&
                   (int)ACTION_LEFT == DIRECTION_LEFT && (int)ACTION_RIGHT == DIRECTION_RIGHT,
               "a direction key is used as a direction and as a step");

enum { FIRST_TURN_REPEAT = 2 * STEERING_FIRST_REPEAT }; // a slow press must not cost two moves

// A held key reaches the level's limit. The default limit is too fast to steer at.
static int repeat_ticks(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    return maze_level_limits_pace(level) ? maze_level_step_ticks(level) : STEERING_REPEAT;
}

static direction_mask open_directions(const maze_state *state) {
    direction_mask open = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        open |= (direction_mask)maze_can_step(state, (direction)way) << way;
    }
    return open;
}

static void repeat_turn(maze_session *maze) {
    const maze_state *state = &maze->state;
    if (maze->turn.repeat_in > 0 && --maze->turn.repeat_in == 0) {
        maze->turn.repeat_in = max_int(STEERING_REPEAT, repeat_ticks(state));
        if (maze->turn.action == MAZE_WAIT ? maze_can_wait(state) : maze_can_undo(state)) {
            maze_session_act(maze, maze->turn.action);
        }
    }
}

void maze_repeat_held_keys(maze_session *maze) {
    const maze_state *state = &maze->state;
    // Nothing repeats while walls settle, or a move would still be waiting when its key is let go.
    if (state->phase != MAZE_PLAYING || state->queued_count > 0 ||
        state->step_cooldown >= repeat_ticks(state)) {
        return;
    }
    input_action way = ACTION_UP;
    maze->steering.repeat = repeat_ticks(state);
    if (maze->steering.count > 0 && steering_tick(&maze->steering, open_directions(state), &way)) {
        maze_session_act(maze, (maze_action)way);
    }
    repeat_turn(maze);
}

void maze_input(game_session *session, const input_event *event) {
    maze_session *maze = maze_session_of(session);
    const maze_state *state = &maze->state;
    const bool is_turn = event->action == ACTION_CONFIRM || event->action == ACTION_CANCEL;
    const maze_action turn = event->action == ACTION_CONFIRM ? MAZE_WAIT : MAZE_UNDO;
    if (event->kind == INPUT_RELEASE) {
        steering_release(&maze->steering, event->action);
        maze->turn.repeat_in = is_turn && turn == maze->turn.action ? 0 : maze->turn.repeat_in;
    } else if (maze_session_tells_story(maze)) {
        return;
    } else if (is_turn && state->phase == MAZE_PLAYING) {
        maze->turn.action = turn;
        maze->turn.repeat_in = FIRST_TURN_REPEAT;
        maze_session_act(maze, turn);
    } else if (action_is_power(event->action)) {
        maze_session_act(maze, event->action == ACTION_SLAM ? MAZE_SLAM : MAZE_DASH);
    } else if (event->action == ACTION_SPECIAL) {
        maze_session_act(maze, state->phase == MAZE_SHOP ? MAZE_CLOSE_SHOP : MAZE_OPEN_SHOP);
    } else if (action_is_direction(event->action) && state->phase == MAZE_PLAYING) {
        // Behind a waiting step, what is open here says nothing of what will be open there.
        const direction_mask open = state->queued_count > 0 ? 1U << event->action : open_directions(state);
        maze->steering.repeat = repeat_ticks(state);
        if (steering_press(&maze->steering, event->action, open)) {
            maze_session_act(maze, (maze_action)event->action);
        }
    }
}

void maze_swipe(game_session *session, const ui_context *ui, const input_event *event) {
    ui_swipe *gesture = &maze_session_of(session)->swipe;
    const ui_swipe before = *gesture;
    *gesture = ui_swipe_next(before, event, ui->scale);
    const bool same = before.holds && gesture->holds && before.way == gesture->way;
    if (before.holds && !same) {
        maze_input(session, &(input_event){INPUT_RELEASE, DEVICE_POINTER, before.way});
    }
    if (gesture->holds && !same) {
        maze_input(session, &(input_event){INPUT_PRESS, DEVICE_POINTER, gesture->way});
    }
}
