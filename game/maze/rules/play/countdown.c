// The time until the walls move, and what their moving does to the player.
#include "game/maze/rules/play/internal.h"

#include "game/maze/rules/actors/play.h"
#include "game/maze/rules/board/motion.h"
#include "game/maze/rules/mechanic/mechanic_set.h"

bool maze_is_warning(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    return state->shift_in <= level->warning_ticks && motion_needs_shift(level, &state->motion);
}

bool countdown_refuses(const maze_state *state, cell to) {
    const bool by_moves = maze_is_turn_based(state);
    const int rise = by_moves ? MOVE_TICKS : MAZE_RISE_TICKS;
    const int closes_in = marks_closes_within(state, to, rise);
    if (closes_in == 0) {
        return false;
    }
    // A player who is already on a closing cell may cross others to get out. Between moves there is no time
    // to.
    const bool fleeing = marks_closes_within(state, state->player, closes_in) > 0;
    return !fleeing || (by_moves && !state->shield);
}

void countdown_lose(maze_state *state, cell at, maze_events *events) {
    state->phase = MAZE_LOST;
    state->queued_count = 0;
    events_add(events, (maze_event){.kind = EVENT_CRUSH, .at = at});
}

static void knock_out(maze_state *state, bool by_wall, maze_events *events) {
    const maze_event event = {.kind = EVENT_KNOCKED_OUT, .at = state->player, .detail = by_wall};
    state->knocked_out = hooks_respawn_ticks(state);
    state->queued_count = 0;
    events_add(events, event);
    hooks_on_event(state, event, events);
}

static void recover(maze_state *state, int ticks, maze_events *events) {
    if (state->knocked_out > 0 && state->knocked_out <= ticks) {
        state->grace = MAZE_GRACE_TICKS;
        events_add(events, (maze_event){.kind = EVENT_BACK_UP, .at = state->player});
    }
    state->knocked_out = max_int(state->knocked_out - ticks, 0);
}

void countdown_catch(maze_state *state, bool by_wall, maze_events *events) {
    // Whoever gets up on a marked cell needs a moment to leave it.
    if (state->knocked_out > 0 || (state->grace > 0 && hooks_respawn_ticks(state) > 0)) {
        return;
    }
    if (state->shield) {
        state->shield = false;
        events_add(events, (maze_event){.kind = EVENT_SHIELD_SAVE, .at = state->player});
    } else if (hooks_respawn_ticks(state) > 0) {
        knock_out(state, by_wall, events);
    } else {
        countdown_lose(state, state->player, events);
    }
}

// Without mechanics, the shield's gap is cut in the generator's layout itself.
static void shift_plainly(maze_state *state, maze_events *events) {
    const bool caught = maze_walls_closing(&state->walls, state->player);
    const bool crushed = caught && !state->shield;
    maze_walls_shift(&state->walls, maze_current_level(state), crushed ? NULL : &state->player);
    events_add(events, (maze_event){.kind = EVENT_SHIFT, .at = state->player});
    if (caught) {
        countdown_catch(state, true, events);
    }
}

bool maze_is_hopeless(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    const grid doomed = motion_lost_cells(level, state->shifts);
    const grid buried = grid_intersection(&doomed, &state->walls.now);
    const grid coins = grid_minus(&state->coins, &buried);
    // A script may have yet to lay the coins that the door needs.
    const bool has_lost_coins = !level->program || grid_count(&coins) < state->coins_left;
    const int coins_at_most = state->coins_taken + grid_count(&coins) + actors_loot(state);
    return maze_level_has_door(level) && ((!state->has_key && grid_has(&buried, state->key)) ||
                                          (has_lost_coins && coins_at_most < level->coins_required));
}

bool countdown_move_walls(maze_state *state, bool shifted, maze_events *events) {
    const maze_level *level = maze_current_level(state);
    maze_walls *walls = &state->walls;
    const grid before = walls->now;
    if (shifted) {
        maze_walls_lay_next(walls, level, &state->motion, state->player);
    }
    walls->now = motion_board(level, &state->motion, &walls->old, &walls->laid);
    cells_apply(&state->cells, level, &state->motion, state->shifts, &walls->now);
    const bool caught = grid_has(&walls->now, state->player);
    if (caught && (state->shield || hooks_respawn_ticks(state) > 0)) {
        motion_open_gap(&state->motion, state->player);
        grid_put(&walls->now, state->player, false);
    }
    const bool changed = shifted || grid_differences(&walls->now, &before) > 0;
    const maze_event moved = {.kind = shifted ? EVENT_SHIFT : EVENT_WALLS_MOVED, .at = state->player};
    if (changed) {
        events_add(events, moved);
    }
    if (caught) {
        countdown_catch(state, true, events);
    }
    if (changed) {
        actors_crush(state, events);
        hooks_on_event(state, moved, events);
    }
    // On a turn-based level the player can still undo.
    if (changed && state->phase == MAZE_PLAYING && !maze_is_turn_based(state) && maze_is_hopeless(state)) {
        countdown_lose(state, state->has_key ? state->player : state->key, events);
    }
    return changed;
}

static void begin_warning(maze_state *state, maze_events *events) {
    const maze_event warning = {.kind = EVENT_WARNING};
    events_add(events, warning);
    hooks_on_event(state, warning, events);
}

bool countdown_pass(maze_state *state, int ticks, maze_events *events) {
    const maze_level *level = maze_current_level(state);
    state->grace = max_int(state->grace - ticks, 0);
    recover(state, ticks, events);
    actors_step(state, ticks, events);
    if (state->phase != MAZE_PLAYING) {
        return false;
    }
    const motion_news news = motion_pass(level, &state->motion, &state->shift_in, ticks);
    bool changed = news.shifted;
    state->shifts += news.counted_down;
    state->passing = (time_progress){true, news.counted_down};
    const bool closed = cells_pass(&state->cells, level, &state->motion, ticks);
    if (state->motion.active != 0 && (news.shifted || news.slid || closed)) {
        changed = countdown_move_walls(state, news.shifted, events);
    } else if (news.shifted) {
        shift_plainly(state, events);
    }
    if (state->motion.traits & TRAIT_WATCHES_PLAYER) {
        hooks_on_time(state, ticks, events);
        actors_decide(state, events);
    }
    state->passing = (time_progress){0};
    // A warning as long as the countdown begins again with each shift.
    const bool may_begin = news.counted_down || state->shift_in == level->warning_ticks;
    if (may_begin && state->phase == MAZE_PLAYING && maze_is_warning(state)) {
        begin_warning(state, events);
    }
    return changed;
}

void countdown_press_switch(maze_state *state, maze_events *events) {
    if (!(state->motion.traits & TRAIT_STEPS_MOVE_WALLS)) {
        return;
    }
    const bool warned = maze_is_warning(state);
    const unsigned acted =
        motion_step(maze_current_level(state), &state->motion, &state->shift_in, state->player);
    for (unsigned rest = acted; rest != 0; rest &= rest - 1) {
        events_add(
            events,
            (maze_event){.kind = EVENT_MECHANIC, .at = state->player, .mechanic = mechanics_first_id(rest)});
    }
    if (!warned && maze_is_warning(state)) {
        begin_warning(state, events);
    }
}

void countdown_add(maze_state *state, int ticks) {
    const int added = maze_level_round_up(maze_current_level(state), ticks);
    state->shift_in += added;
    state->motion.held += state->motion.active != 0 ? added : 0;
}
