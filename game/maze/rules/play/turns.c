// Moves, waits and undo on a turn-based level. A mechanic decides how much time a move takes.
#include "game/maze/rules/play/internal.h"

#include "game/maze/rules/mechanic/mechanic_set.h"

#include <string.h>

void turns_record(maze_state *state, maze_action action) {
    undo_history *history = &state->history;
    if (!maze_is_turn_based(state) || history->count > UNDO_HISTORY_MOST) {
        return;
    }
    if (history->count < UNDO_HISTORY_MOST) {
        history->actions[history->count] = (uint8_t)action;
    }
    history->count++;
}

int turns_after_this_move(const maze_state *state, int ticks) {
    if (!maze_is_turn_based(state)) {
        return ticks;
    }
    return round_up_to_moves(ticks) + (state->step.is_running ? MOVE_TICKS : 0);
}

void turns_end_move(maze_state *state, maze_action action, maze_events *events) {
    turns_record(state, action);
    hooks_on_move(state, events);
    if (maze_is_turn_based(state)) {
        time_limit_pass(state, MOVE_TICKS, events);
    }
}

bool maze_level_allows_wait(const maze_level *level) {
    bool allowed = false;
    for (unsigned rest = mechanics_of(level); rest != 0; rest &= rest - 1) {
        allowed |= mechanics_first(rest)->allows_wait && mechanics_first(rest)->allows_wait(level);
    }
    return allowed;
}

bool maze_can_wait(const maze_state *state) {
    return maze_is_turn_based(state) && maze_level_allows_wait(maze_current_level(state)) &&
           !countdown_refuses(state, state->player);
}

// What the audience has decided stands.
bool maze_can_undo(const maze_state *state) {
    const undo_history *history = &state->history;
    return history->count > 0 && history->count <= UNDO_HISTORY_MOST &&
           !maze_action_is_vote(history->actions[history->count - 1]);
}

bool maze_is_stuck(const maze_state *state) {
    bool stuck = state->phase == MAZE_PLAYING && maze_is_turn_based(state) && !maze_can_wait(state);
    for (direction way = 0; way < DIRECTION_COUNT && stuck; way++) {
        stuck = !maze_can_try_step(state, way);
    }
    return stuck;
}

void turns_wait(maze_state *state, maze_events *events) {
    if (!maze_can_wait(state)) {
        events_add(events, (maze_event){.kind = EVENT_REFUSED, .at = state->player});
        return;
    }
    state->moves++;
    state->step_cooldown = maze_level_step_ticks(maze_current_level(state));
    events_add(events, (maze_event){.kind = EVENT_WAIT, .at = state->player});
    turns_end_move(state, MAZE_WAIT, events);
}

// Plays the level again from its start, so that no mechanic needs to know how to go back.
static void play_again(maze_state *state, const undo_history *history, int count) {
    state->moves = history->moves;
    state->wallet = history->wallet;
    state->collected = history->collected;
    state->score = history->score;
    state->shield = history->shield;
    state->run_variables = history->run_variables;
    state->relics = history->relics;
    maze_begin_level(state, state->level_index);
    for (int i = 0; i < count; i++) {
        const maze_action action = history->actions[i];
        maze_events ignored = {0};
        maze_item item;
        state->script_load.steps = 0; // time worked it off when these were first played
        if (maze_item_of_action((int)action, &item)) {
            shop_buy(state, item, &ignored);
        } else if (maze_action_is_vote(action)) {
            votes_decide(state, (int)(action - MAZE_VOTE), &ignored);
        } else {
            steps_take(state, action, &ignored);
        }
    }
}

void turns_undo(maze_state *state, maze_events *events) {
    if (!maze_can_undo(state)) {
        events_add(events, (maze_event){.kind = EVENT_REFUSED, .at = state->player});
        return;
    }
    const maze_state before = *state;
    play_again(state, &before.history, before.history.count - 1);
    state->level_began_tick = before.level_began_tick;
    state->script_load = before.script_load;
    state->script_notes.said = (script_message){0}; // it has been said before, and so has what was printed
    memcpy(state->script_notes.printed, before.script_notes.printed, sizeof before.script_notes.printed);
    state->script_notes.has_lost_lines = before.script_notes.has_lost_lines;
    state->queued_count = before.queued_count;
    memcpy(state->queued, before.queued, sizeof state->queued);
    const bool changed = grid_differences(&state->walls.now, &before.walls.now) > 0;
    state->step_cooldown =
        max_int(changed ? MAZE_SETTLE_TICKS : 0, maze_level_step_ticks(maze_current_level(state)));
    events_add(events, (maze_event){.kind = EVENT_UNDO, .at = state->player});
}
