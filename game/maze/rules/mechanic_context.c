#include "game/maze/rules/mechanic_set.h"

#include "game/maze/rules/internal.h"

mechanic_context mechanic_context_of(maze_state *state, mechanic_id id, maze_events *events) {
    return (mechanic_context){
        state, maze_current_level(state), mechanic_state(&state->motion, id), {state, events, id}};
}

static bool may(const mechanic_context *context, mechanic_trait trait) {
    return context->state->phase == MAZE_PLAYING && (mechanic_traits(context->rules.id) & trait);
}

void mechanic_emit(mechanic_context *context, cell at, int detail) {
    events_add(
        context->rules.events,
        (maze_event){.kind = EVENT_MECHANIC, .at = at, .mechanic = context->rules.id, .detail = detail});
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

void mechanic_catch_player(mechanic_context *context) {
    if (may(context, TRAIT_WATCHES_PLAYER)) {
        countdown_catch(context->rules.state, context->rules.events);
    }
}

void mechanic_update_walls(mechanic_context *context) {
    if (may(context, TRAIT_CHANGES_CELLS)) {
        countdown_move_walls(context->rules.state, false, context->rules.events);
    }
}

void mechanic_give(mechanic_context *context, item_effect effect, int amount) {
    if (may(context, TRAIT_GIVES_THINGS)) {
        shop_apply(context->rules.state, effect, amount);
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
