#include "game/maze/rules/items.h"

#include "game/maze/rules/maze.h"

#include <string.h>

const item_def MAZE_ITEMS[BUILT_IN_ITEMS] = {
    [ITEM_COMPASS] = {"compass", MAZE_BUY_COMPASS, EFFECT_SHOW_KEY},
    [ITEM_CRYSTAL] = {"crystal", MAZE_BUY_CRYSTAL, EFFECT_DELAY_WALLS},
    [ITEM_SHIELD] = {"shield", MAZE_BUY_SHIELD, EFFECT_SHIELD},
};

bool maze_item_of_action(int action, maze_item *item) {
    for (*item = 0; *item < BUILT_IN_ITEMS; (*item)++) {
        if (MAZE_ITEMS[*item].action == action) {
            return true;
        }
    }
    *item += action - MAZE_BUY_CUSTOM;
    return action >= MAZE_BUY_CUSTOM && action < MAZE_BUY_CUSTOM + CUSTOM_ITEMS_MOST;
}

bool custom_item_id_is_allowed(const char *id) {
    bool allowed = id[0] && strlen(id) < ITEM_ID_SIZE && !strpbrk(id, " \t");
    for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
        allowed &= strcmp(id, MAZE_ITEMS[item].id) != 0;
    }
    return allowed;
}

bool custom_items_are_valid(const custom_items *list) {
    bool valid = list->count >= 0 && list->count <= CUSTOM_ITEMS_MOST;
    for (int i = 0; i < list->count && valid; i++) {
        const custom_item *item = &list->items[i];
        valid = item->id[ITEM_ID_SIZE - 1] == 0 && custom_item_id_is_allowed(item->id) && item->price >= 0 &&
                item->price <= LEVEL_MAX_AMOUNT && item->stock >= 1 && item->stock <= ITEM_MOST_STOCK;
        for (int earlier = 0; earlier < i && valid; earlier++) {
            valid = strcmp(item->id, list->items[earlier].id) != 0;
        }
    }
    return valid;
}

void custom_items_write(buffer *out, const custom_items *list) {
    wire_put_number(out, (uint64_t)list->count);
    for (const custom_item *item = list->items; item < list->items + list->count; item++) {
        wire_put_text(out, item->id);
        wire_put_number(out, (uint64_t)item->price);
        wire_put_number(out, (uint64_t)item->stock);
    }
}

void custom_items_read(wire_reader *in, custom_items *list) {
    list->count = wire_get_int(in, CUSTOM_ITEMS_MOST);
    for (custom_item *item = list->items; item < list->items + list->count; item++) {
        const char *id = wire_get_text(in);
        in->failed |= strlen(id) >= sizeof item->id;
        memcpy(item->id, id, in->failed ? 0 : strlen(id));
        item->price = wire_get_int(in, LEVEL_MAX_AMOUNT);
        item->stock = wire_get_int(in, ITEM_MOST_STOCK);
    }
}
