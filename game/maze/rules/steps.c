// The player's steps, and what they pick up.
#include "game/maze/rules/internal.h"

#include "game/maze/rules/mechanic_set.h"

#include <string.h>

bool maze_door_unlocked(const maze_state *state) {
    return state->has_key && state->coins_taken >= maze_current_level(state)->coins_required;
}

bool maze_key_shows(const maze_state *state) {
    const int reveal = maze_current_level(state)->key_reveal_cells;
    return !state->has_key && (state->compass || cell_distance(state->player, state->key) <= reveal);
}

bool steps_can_stand(const maze_state *state, cell at) {
    if (cell_equal(at, maze_current_level(state)->door)) {
        return maze_door_unlocked(state);
    }
    return grid_inside(&state->walls.now, at) && !grid_has(&state->walls.now, at);
}

bool maze_can_enter(const maze_state *state, cell to) {
    return steps_can_stand(state, to) &&
           (cell_equal(to, maze_current_level(state)->door) || !countdown_refuses(state, to));
}

// The mechanics whose play hooks are to be called: most levels have none.
static unsigned watchers(const maze_state *state) {
    return state->motion.traits & TRAIT_WATCHES_PLAYER ? state->motion.active : 0;
}

bool maze_can_step(const maze_state *state, direction way) {
    const cell to = cell_step(state->player, way);
    bool allowed = maze_can_enter(state, to);
    for (unsigned rest = watchers(state); rest != 0 && allowed; rest &= rest - 1) {
        allowed = !mechanics_first(rest)->allows_step || mechanics_first(rest)->allows_step(state, to, way);
    }
    return allowed;
}

static void pick_up(maze_state *state, maze_events *events) {
    const cell at = state->player;
    const bool was_unlocked = maze_door_unlocked(state);
    if (grid_has(&state->coins, at)) {
        grid_put(&state->coins, at, false);
        state->coins_left--;
        state->coins_taken++;
        state->wallet++;
        state->collected++;
        events_add(events, (maze_event){.kind = EVENT_COIN, .at = at});
    } else if (!state->has_key && cell_equal(at, state->key)) {
        state->has_key = true;
        events_add(events, (maze_event){.kind = EVENT_KEY, .at = at});
    }
    if (!was_unlocked && maze_door_unlocked(state)) {
        events_add(events, (maze_event){.kind = EVENT_UNLOCKED, .at = maze_current_level(state)->door});
    }
}

void steps_arrive(maze_state *state, cell at, maze_events *events) {
    state->player = at;
    pick_up(state, events);
    if (cell_equal(at, maze_current_level(state)->door)) {
        state->phase = MAZE_OPENING;
        state->opening_left = MAZE_OPENING_TICKS;
        state->queued_count = 0;
        events_add(events, (maze_event){.kind = EVENT_DOOR_OPENING, .at = at});
    }
}

static void try_step(maze_state *state, direction way, maze_events *events) {
    const cell to = cell_step(state->player, way);
    if (!maze_can_step(state, way)) {
        const bool locked = cell_equal(to, maze_current_level(state)->door) && !maze_door_unlocked(state);
        events_add(events,
                   (maze_event){.kind = locked ? EVENT_DOOR_LOCKED : EVENT_BUMP, .at = to, .way = way});
        return;
    }
    state->moves++;
    state->step_cooldown = maze_level_step_ticks(maze_current_level(state));
    events_add(events, (maze_event){.kind = EVENT_STEP, .at = to, .way = way});
    steps_arrive(state, to, events);
    for (unsigned rest = watchers(state); rest != 0 && state->phase == MAZE_PLAYING; rest &= rest - 1) {
        if (mechanics_first(rest)->on_step) {
            mechanic_context context = mechanic_context_of(state, mechanics_first_id(rest), events);
            mechanics_first(rest)->on_step(&context, way);
        }
    }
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
    }
}
