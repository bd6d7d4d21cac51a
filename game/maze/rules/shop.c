// What the shop sells, and what each item does as it is bought.
#include "game/maze/rules/parts.h"

maze_sale maze_sale_of(const maze_state *state, maze_item item) {
    const int price = maze_current_level(state)->prices[item];
    if (price == PRICE_NOT_SOLD) {
        return SALE_NOT_SOLD;
    }
    if (state->sold[item]) {
        return SALE_SOLD_OUT;
    }
    if (item == ITEM_SHIELD && state->shield) {
        return SALE_ALREADY_HELD;
    }
    return state->wallet < price ? SALE_TOO_FEW_COINS : SALE_OK;
}

void shop_buy(maze_state *state, maze_item item, maze_events *events) {
    const maze_level *level = maze_current_level(state);
    const maze_sale sale = maze_sale_of(state, item);
    if (sale != SALE_OK) {
        events_add(events, (maze_event){.kind = EVENT_SALE_REFUSED, .item = item, .sale = sale});
        return;
    }
    state->wallet -= level->prices[item];
    state->sold[item] = true;
    step_clock_note(state, (maze_action)(MAZE_BUY_COMPASS + item));
    if (item == ITEM_COMPASS) {
        state->compass = true;
    } else if (item == ITEM_CRYSTAL) {
        countdown_add(state, level->crystal_ticks);
    } else {
        state->shield = true;
    }
    events_add(events, (maze_event){.kind = EVENT_BOUGHT, .item = item});
}
