// Buying items, and what their effects do.
#include "game/maze/rules/play/internal.h"

maze_sale maze_sale_of(const maze_state *state, maze_item item) {
    const maze_level *level = maze_current_level(state);
    const int price = maze_level_item_price(level, item);
    if (price == PRICE_NOT_SOLD) {
        return SALE_NOT_SOLD;
    }
    if (state->sold[item] >= maze_level_item_stock(level, item)) {
        return SALE_SOLD_OUT;
    }
    if (!item_is_custom(item) && MAZE_ITEMS[item].effect == EFFECT_SHIELD && state->shield) {
        return SALE_ALREADY_HELD;
    }
    return state->wallet < price ? SALE_TOO_FEW_COINS : SALE_OK;
}

void shop_apply(maze_state *state, item_effect effect, int amount) {
    switch (effect) {
    case EFFECT_SHOW_KEY:
        state->compass = true;
        break;
    case EFFECT_DELAY_WALLS:
        countdown_add(state, amount);
        break;
    case EFFECT_SHIELD:
        state->shield = true;
        break;
    }
}

void shop_buy(maze_state *state, maze_item item, maze_events *events) {
    const maze_level *level = maze_current_level(state);
    const maze_sale sale = maze_sale_of(state, item);
    if (sale != SALE_OK) {
        events_add(events, (maze_event){.kind = EVENT_SALE_REFUSED, .item = item, .sale = sale});
        return;
    }
    state->wallet -= maze_level_item_price(level, item);
    state->sold[item]++;
    turns_record(state, maze_buy_action(item));
    if (!item_is_custom(item)) {
        shop_apply(state, MAZE_ITEMS[item].effect, level->amounts[item]);
    }
    const maze_event bought = {.kind = EVENT_BOUGHT, .item = item};
    events_add(events, bought);
    hooks_on_event(state, bought, events);
}
