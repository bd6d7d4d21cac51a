#include "game/maze/rules/mechanic/mechanic_set.h"

#include "game/maze/rules/actors/play.h"
#include "game/maze/rules/board/motion.h"
#include "game/maze/rules/play/internal.h"

mechanic_context mechanic_context_of(maze_state *state, mechanic_id id, maze_events *events) {
    return (mechanic_context){
        state, maze_current_level(state), mechanic_state(&state->motion, id), {state, events, id}};
}

static bool may(const mechanic_context *context, mechanic_trait trait) {
    return maze_is_undecided(context->state) && (mechanic_traits(context->rules.id) & trait);
}

void mechanic_emit(mechanic_context *context, cell at, int detail) {
    events_add(
        context->rules.events,
        (maze_event){.kind = EVENT_MECHANIC, .at = at, .mechanic = context->rules.id, .detail = detail});
}

void mechanic_announce(mechanic_context *context, maze_event event) {
    event.mechanic = context->rules.id;
    events_add(context->rules.events, event);
    hooks_on_event(context->rules.state, event, context->rules.events);
}

bool mechanic_move_player(mechanic_context *context, cell to) {
    if (!may(context, TRAIT_MOVES_PLAYER) || !steps_can_stand(context->state, to)) {
        return false;
    }
    events_add(context->rules.events, (maze_event){.kind = EVENT_MOVED,
                                                   .at = to,
                                                   .from = context->state->player,
                                                   .mechanic = context->rules.id});
    steps_arrive(context->rules.state, to, context->rules.events);
    return true;
}

void mechanic_push_player(mechanic_context *context, direction way) {
    if (may(context, TRAIT_MOVES_PLAYER) && context->state->step.is_running) {
        context->rules.state->step = (step_progress){true, true, way, context->rules.id};
    }
}

bool mechanic_catch_player(mechanic_context *context) {
    maze_state *state = context->rules.state;
    if (!may(context, TRAIT_WATCHES_PLAYER) || state->grace > 0 || state->knocked_out > 0 ||
        hooks_protect(state)) {
        return false;
    }
    if (state->shield) {
        state->grace = turns_after_this_move(context->state, MAZE_GRACE_TICKS);
    } else if (hooks_respawn_ticks(state) == 0) {
        state->lost_to = 1U << context->rules.id;
    }
    countdown_catch(state, false, context->rules.events);
    return true;
}

void mechanic_win(mechanic_context *context) {
    if (may(context, TRAIT_ENDS_LEVEL)) {
        steps_win(context->rules.state, context->rules.events);
    }
}

void mechanic_lose(mechanic_context *context) {
    if (may(context, TRAIT_ENDS_LEVEL)) {
        context->rules.state->lost_to = 1U << context->rules.id;
        countdown_lose(context->rules.state, context->state->player, context->rules.events);
    }
}

void mechanic_abort(mechanic_context *context) {
    maze_state *state = context->rules.state;
    if (state->phase == MAZE_OPENING && (mechanic_traits(context->rules.id) & TRAIT_ENDS_LEVEL)) {
        state->phase = MAZE_PLAYING;
        state->opening_left = 0;
    }
    mechanic_lose(context);
}

static void tell_of_solids(mechanic_context *context) {
    actors_crush(context->rules.state, context->rules.events);
    hooks_on_event(context->rules.state,
                   (maze_event){.kind = EVENT_WALLS_MOVED, .at = context->state->player},
                   context->rules.events);
}

void mechanic_update_solids(mechanic_context *context) {
    if (may(context, TRAIT_WATCHES_PLAYER)) {
        hooks_find_solids(context->rules.state);
        tell_of_solids(context);
    }
}

static bool may_change(const mechanic_context *context, cell at) {
    return may(context, TRAIT_CHANGES_CELLS) && grid_inside(&context->state->walls.now, at) &&
           !cell_equal(at, context->level->door);
}

static void hold_cell(mechanic_context *context, cell at, cell_hold hold) {
    cells_hold(&context->rules.state->cells, context->level, &context->state->motion, at, hold);
}

bool mechanic_open_cell(mechanic_context *context, cell at) {
    const grid lost = motion_lost_cells(context->level, context->state->shifts);
    if (!may_change(context, at) || grid_has(&lost, at)) {
        return false;
    }
    hold_cell(context, at, CELL_OPEN);
    // An opening harms nobody, so no hook is told, and a run of them makes one event.
    maze_events *events = context->rules.events;
    const bool is_reported = events->count > 0 && events->items[events->count - 1].kind == EVENT_WALLS_MOVED;
    if (grid_has(&context->state->walls.now, at) && !is_reported) {
        events_add(events, (maze_event){.kind = EVENT_WALLS_MOVED, .at = context->state->player});
    }
    grid_put(&context->rules.state->walls.now, at, false);
    return true;
}

bool mechanic_close_cell(mechanic_context *context, cell at, int ticks) {
    if (!may_change(context, at)) {
        return false;
    }
    const bool is_wall = grid_has(&context->state->walls.now, at);
    if (ticks > 0 && !is_wall) {
        const int most = CLOSING_TICKS_MOST / MOVE_TICKS * MOVE_TICKS - MOVE_TICKS;
        return cells_close_in(&context->rules.state->cells, at,
                              turns_after_this_move(context->state, min_int(ticks, most)));
    }
    hold_cell(context, at, CELL_CLOSED);
    if (!is_wall) {
        mechanic_update_walls(context);
    }
    return true;
}

bool mechanic_set_tile(mechanic_context *context, cell at, int tile) {
    maze_cells *cells = &context->rules.state->cells;
    if (!may_change(context, at) || tile < NO_TILE || tile >= cells->tiles.count) {
        return false;
    }
    const bool is_solid = hooks_is_solid(context->state, tile);
    tiles_put(&cells->tiles, at, tile);
    grid_put(&cells->solid, at, is_solid);
    if (is_solid) {
        tell_of_solids(context);
    }
    return true;
}

bool mechanic_set_coin(mechanic_context *context, cell at, bool present) {
    maze_state *state = context->rules.state;
    const bool is_key = !state->has_key && cell_equal(at, state->key);
    if (!may_change(context, at) || (present && (is_key || !may(context, TRAIT_GIVES_THINGS)))) {
        return false;
    }
    state->coins_left += present - grid_has(&state->coins, at);
    grid_put(&state->coins, at, present);
    return true;
}

// A sum that is already above `most` can only fall.
static int add_within(int sum, int amount, int most) {
    return sum + clamp_int(amount, -sum, max_int(most - sum, 0));
}

void mechanic_add_coins(mechanic_context *context, int amount) {
    if (may(context, TRAIT_GIVES_THINGS)) {
        context->rules.state->wallet = add_within(context->state->wallet, amount, LEVEL_MAX_AMOUNT);
    }
}

void mechanic_add_score(mechanic_context *context, int amount) {
    if (may(context, TRAIT_GIVES_THINGS)) {
        context->rules.state->score = add_within(context->state->score, amount, MAZE_MOST_SCORE);
    }
}

void mechanic_update_walls(mechanic_context *context) {
    if (may(context, TRAIT_CHANGES_CELLS)) {
        countdown_move_walls(context->rules.state, false, context->rules.events);
    }
}

bool mechanic_collect(mechanic_context *context, cell at) {
    return may(context, TRAIT_GIVES_THINGS) && steps_collect(context->rules.state, at, context->rules.events);
}

void mechanic_give(mechanic_context *context, item_effect effect, int amount) {
    if (may(context, TRAIT_GIVES_THINGS)) {
        shop_apply(context->rules.state, effect, amount);
    }
}

void mechanic_shift_now(mechanic_context *context) {
    maze_state *state = context->rules.state;
    if (may(context, TRAIT_ADDS_ACTIONS)) {
        const int was_due = state->shift_in;
        motion_trigger(context->level, &state->motion, &state->shift_in, 1);
        motion_hurry_gaps(&state->motion, was_due, state->shift_in);
    }
}

void mechanic_time_next_step(mechanic_context *context, int ticks) {
    if (may(context, TRAIT_ADDS_ACTIONS)) {
        context->rules.state->step_cooldown = ticks;
    }
}

void mechanic_take_step(mechanic_context *context, direction way) {
    if (may(context, TRAIT_ADDS_ACTIONS)) {
        steps_take(context->rules.state, (maze_action)(MAZE_STEP_UP + way), context->rules.events);
    }
}

bool mechanic_pass_time(mechanic_context *context, int ticks) {
    return may(context, TRAIT_TURN_BASED) &&
           countdown_pass(context->rules.state, ticks, context->rules.events);
}

void mechanic_delay_next_move(mechanic_context *context, int ticks) {
    if (mechanic_traits(context->rules.id) & TRAIT_TURN_BASED) {
        context->rules.state->step_cooldown =
            max_int(ticks, maze_level_step_ticks(maze_current_level(context->rules.state)));
    }
}
