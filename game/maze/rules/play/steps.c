// The player's steps, and what they pick up.
#include "game/maze/rules/play/internal.h"

#include "game/maze/rules/actors/play.h"
#include "game/maze/rules/codec.h"

#include <string.h>

// Ends a slide that portals lead round in a circle.
enum { MOST_PUSHES = 4 * GRID_MAX_SIDE };

bool maze_door_unlocked(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    return state->has_key && state->coins_taken >= level->coins_required && maze_level_has_door(level);
}

bool maze_key_shows(const maze_state *state) {
    const int reveal = maze_current_level(state)->key_reveal_cells;
    return !state->has_key && (state->compass || cell_distance(state->player, state->key) <= reveal);
}

bool steps_can_stand(const maze_state *state, cell at) {
    if (cell_equal(at, maze_current_level(state)->door)) {
        return maze_door_unlocked(state);
    }
    return !maze_is_blocked(state, at);
}

bool maze_can_enter(const maze_state *state, cell to) {
    return steps_can_stand(state, to) &&
           (cell_equal(to, maze_current_level(state)->door) || !countdown_refuses(state, to));
}

bool maze_can_step(const maze_state *state, direction way) {
    const cell to = cell_step(state->player, way);
    return maze_can_enter(state, to) && hooks_allow_step(state, to, way);
}

// The step is allowed, or else only a solid tile stands in its way.
static bool reaches_before_step(const maze_state *state, direction way) {
    const cell to = cell_step(state->player, way);
    const bool is_bare_solid = grid_has(&state->cells.solid, to) && !grid_has(&state->walls.now, to);
    return is_bare_solid ? !countdown_refuses(state, to) && hooks_allow_step(state, to, way)
                         : maze_can_step(state, way);
}

bool maze_can_try_step(const maze_state *state, direction way) {
    return hooks_have_before_step(state) ? reaches_before_step(state, way) : maze_can_step(state, way);
}

static void report_taken(maze_state *state, maze_event taken, bool was_unlocked, maze_events *events) {
    events_add(events, taken);
    if (!was_unlocked && maze_door_unlocked(state)) {
        events_add(events, (maze_event){.kind = EVENT_UNLOCKED, .at = maze_current_level(state)->door});
    }
}

void steps_gain_coins(maze_state *state, cell at, int count, maze_events *events) {
    const bool was_unlocked = maze_door_unlocked(state);
    const maze_event taken = {.kind = EVENT_COIN, .at = at};
    state->coins_taken += count;
    state->wallet += count;
    state->collected += count;
    report_taken(state, taken, was_unlocked, events);
    for (int i = 0; i < count; i++) {
        hooks_on_event(state, taken, events);
    }
}

bool steps_collect(maze_state *state, cell at, maze_events *events) {
    if (grid_has(&state->coins, at)) {
        grid_put(&state->coins, at, false);
        state->coins_left--;
        steps_gain_coins(state, at, 1, events);
    } else if (!state->has_key && cell_equal(at, state->key)) {
        const maze_event taken = {.kind = EVENT_KEY, .at = at};
        state->has_key = true;
        report_taken(state, taken, false, events);
        hooks_on_event(state, taken, events);
    } else {
        return false;
    }
    return true;
}

void steps_win(maze_state *state, maze_events *events) {
    state->phase = MAZE_OPENING;
    state->opening_left = MAZE_OPENING_TICKS;
    state->queued_count = 0;
    events_add(events, (maze_event){.kind = EVENT_DOOR_OPENING, .at = state->player});
}

void steps_arrive(maze_state *state, cell at, maze_events *events) {
    const cell from = state->player;
    state->player = at;
    if (!cell_equal(from, at)) {
        hooks_on_leave(state, from, events);
    }
    actors_follow_player(state, events);
    if (maze_is_undecided(state)) {
        steps_collect(state, state->player, events);
    }
    if (maze_is_undecided(state) && cell_equal(state->player, maze_current_level(state)->door)) {
        steps_win(state, events);
    }
}

// Lets the `before_step` hooks act, and returns whether the step can go ahead.
static bool clear_step(maze_state *state, direction way, maze_events *events) {
    if (!hooks_have_before_step(state)) {
        return maze_can_step(state, way);
    }
    const cell from = state->player;
    return reaches_before_step(state, way) && hooks_before_step(state, cell_step(from, way), way, events) &&
           state->phase == MAZE_PLAYING && cell_equal(state->player, from) && maze_can_step(state, way);
}

// Pushes in a straight line make one event, so that a long slide leaves room for the others.
static void report_push(const maze_state *state, step_progress push, maze_events *events) {
    const cell to = cell_step(state->player, push.push_way);
    maze_event *last = events->count > 0 ? &events->items[events->count - 1] : NULL;
    if (last && last->kind == EVENT_MOVED && last->detail == 1 && last->way == push.push_way) {
        last->at = to;
    } else {
        events_add(events, (maze_event){.kind = EVENT_MOVED,
                                        .at = to,
                                        .way = push.push_way,
                                        .from = state->player,
                                        .mechanic = push.pusher,
                                        .detail = 1});
    }
}

static void follow_pushes(maze_state *state, maze_events *events) {
    for (int i = 0; i < MOST_PUSHES && state->step.is_pushed && state->phase == MAZE_PLAYING; i++) {
        const step_progress push = state->step;
        state->step.is_pushed = false;
        if (clear_step(state, push.push_way, events)) {
            report_push(state, push, events);
            steps_arrive(state, cell_step(state->player, push.push_way), events);
            hooks_on_step(state, push.push_way, events);
        }
    }
}

static void try_step(maze_state *state, direction way, maze_events *events) {
    const cell to = cell_step(state->player, way);
    // A refused step that a hook has acted on is not a move, but undo has to know of it.
    const bool may_act = maze_is_turn_based(state) && hooks_have_before_step(state);
    const uint64_t before = may_act ? maze_state_hash(state) : 0;
    state->step.is_running = true;
    if (!clear_step(state, way, events)) {
        state->step = (step_progress){0};
        const bool locked = cell_equal(to, maze_current_level(state)->door) && !maze_door_unlocked(state);
        events_add(events,
                   (maze_event){.kind = locked ? EVENT_DOOR_LOCKED : EVENT_BUMP, .at = to, .way = way});
        hooks_on_bump(state, way, events);
        if (may_act && maze_state_hash(state) != before) {
            turns_record(state, (maze_action)(MAZE_STEP_UP + way));
        }
        return;
    }
    state->moves++;
    state->step_cooldown = maze_level_step_ticks(maze_current_level(state));
    events_add(events, (maze_event){.kind = EVENT_STEP, .at = to, .way = way});
    steps_arrive(state, to, events);
    hooks_on_step(state, way, events);
    follow_pushes(state, events);
    state->step = (step_progress){0};
    if (state->phase == MAZE_PLAYING) {
        turns_end_move(state, (maze_action)(MAZE_STEP_UP + way), events);
        countdown_press_switch(state, events);
    }
}

void steps_take(maze_state *state, maze_action action, maze_events *events) {
    if (action == MAZE_WAIT) {
        turns_wait(state, events);
    } else if (action == MAZE_UNDO) {
        turns_undo(state, events);
    } else {
        try_step(state, (direction)(action - MAZE_STEP_UP), events);
    }
}

void steps_press(maze_state *state, maze_action action, maze_events *events) {
    // On a turn-based level each press is a considered move, and running on does no harm.
    const bool is_paced = maze_level_limits_pace(maze_current_level(state)) && !maze_is_turn_based(state);
    if (state->step_cooldown == 0 && state->queued_count == 0) {
        steps_take(state, action, events);
    } else if (is_paced && state->queued_count == MAZE_PACED_STEP_QUEUE) {
        state->queued[state->queued_count - 1] = action;
    } else if (state->queued_count < MAZE_STEP_QUEUE) {
        state->queued[state->queued_count++] = action;
    }
}

void steps_tick(maze_state *state, maze_events *events) {
    state->step_cooldown = max_int(state->step_cooldown - 1, 0);
    if (state->step_cooldown == 0 && state->queued_count > 0) {
        const maze_action action = state->queued[0];
        state->queued_count--;
        memmove(state->queued, state->queued + 1, (size_t)state->queued_count * sizeof state->queued[0]);
        steps_take(state, action, events);
    } else if (state->step_cooldown == 0 && (state->motion.traits & TRAIT_ADDS_ACTIONS)) {
        hooks_on_idle(state, events);
    }
}
