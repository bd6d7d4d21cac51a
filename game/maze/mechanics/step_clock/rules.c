// Step clock: the walls' time passes with the player's moves, which can be taken back.
#include "game/maze/rules/mechanic.h"

#include "game/maze/rules/parts.h"

#include <string.h>

void step_clock_note(maze_state *state, maze_action action) {
    step_history *history = &state->history;
    if (!maze_current_level(state)->step_clock.on || history->count > STEP_CLOCK_HISTORY) {
        return;
    }
    if (history->count < STEP_CLOCK_HISTORY) {
        history->actions[history->count] = (uint8_t)action;
    }
    history->count++;
}

void step_clock_moved(maze_state *state, maze_action action, maze_events *events) {
    step_clock_note(state, action);
    if (countdown_pass(state, MOVE_TICKS, events)) {
        state->step_cooldown = STEP_CLOCK_SETTLE_TICKS;
    }
}

bool maze_can_wait(const maze_state *state) {
    const step_clock_desc *clock = &maze_current_level(state)->step_clock;
    return clock->on && clock->waiting && !countdown_refuses(state, state->player);
}

bool maze_can_undo(const maze_state *state) {
    return state->history.count > 0 && state->history.count <= STEP_CLOCK_HISTORY;
}

bool maze_is_stuck(const maze_state *state) {
    bool stuck =
        state->phase == MAZE_PLAYING && maze_current_level(state)->step_clock.on && !maze_can_wait(state);
    for (direction way = 0; way < DIRECTION_COUNT && stuck; way++) {
        stuck = !maze_can_step(state, way);
    }
    return stuck;
}

void step_clock_wait(maze_state *state, maze_events *events) {
    if (!maze_can_wait(state)) {
        events_add(events, (maze_event){.kind = EVENT_REFUSED, .at = state->player});
        return;
    }
    state->moves++;
    state->step_cooldown = MAZE_STEP_TICKS;
    events_add(events, (maze_event){.kind = EVENT_WAIT, .at = state->player});
    step_clock_moved(state, MAZE_WAIT, events);
}

static void replay(maze_state *state, const step_history *history, int count) {
    state->moves = history->moves;
    state->wallet = history->wallet;
    state->collected = history->collected;
    state->shield = history->shield;
    maze_begin_level(state, state->level_index);
    for (int i = 0; i < count; i++) {
        const maze_action action = history->actions[i];
        maze_events unheard = {0};
        if (action >= MAZE_BUY_COMPASS && action <= MAZE_BUY_SHIELD) {
            shop_buy(state, (maze_item)(action - MAZE_BUY_COMPASS), &unheard);
        } else {
            steps_take(state, action, &unheard);
        }
    }
}

void step_clock_undo(maze_state *state, maze_events *events) {
    if (!maze_can_undo(state)) {
        events_add(events, (maze_event){.kind = EVENT_REFUSED, .at = state->player});
        return;
    }
    const maze_state before = *state;
    replay(state, &before.history, before.history.count - 1);
    state->level_began_tick = before.level_began_tick;
    state->queued_count = before.queued_count;
    memcpy(state->queued, before.queued, sizeof state->queued);
    const bool changed = grid_differences(&state->walls.now, &before.walls.now) > 0;
    state->step_cooldown = changed ? STEP_CLOCK_SETTLE_TICKS : MAZE_STEP_TICKS;
    events_add(events, (maze_event){.kind = EVENT_UNDO, .at = state->player});
}

static bool is_on(const maze_level *level) {
    return level->step_clock.on;
}

static bool is_valid(const maze_level *level) {
    return mechanic_time_is_valid(level, level->warning_ticks, MOVE_TICKS);
}

static void write_clock(buffer *out, const maze_level *level) {
    wire_put_number(out, level->step_clock.waiting);
}

static void read_clock(wire_reader *in, maze_level *level) {
    level->step_clock = (step_clock_desc){true, wire_get_int(in, 1)};
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    (void)motion;
    json_bool(json, "waiting", level->step_clock.waiting);
}

const mechanic STEP_CLOCK_MECHANIC = {"step_clock", is_on, is_valid, write_clock, read_clock, report};
