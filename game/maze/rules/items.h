// What the shop can sell. The three built-in items are rows of data that name an effect, which only shop.c
// knows; a level gives each its price and its amount. A custom item comes from an [item] section. The rules
// only sell it: its effect is what the level's script does on hearing EVENT_BOUGHT.
#pragma once

#include "engine/base/wire.h"

typedef enum {
    EFFECT_SHOW_KEY,    // for the rest of the level
    EFFECT_DELAY_WALLS, // by the amount, in ticks
    EFFECT_SHIELD,      // until it is spent, in this level or a later one
} item_effect;

// An item's place in a level's shop. The built-in ones index MAZE_ITEMS, and the level's custom ones follow.
typedef int maze_item;

enum { ITEM_COMPASS, ITEM_CRYSTAL, ITEM_SHIELD, BUILT_IN_ITEMS };

enum {
    CUSTOM_ITEMS_MOST = 9,
    ITEMS_MOST = BUILT_IN_ITEMS + CUSTOM_ITEMS_MOST,
    ITEM_ID_SIZE = 32, // bytes, with the terminator
    ITEM_MOST_STOCK = 99,
    PRICE_NOT_SOLD = -1,
};

typedef struct {
    const char *id; // in level files, `sim` and JSON
    int action;     // the maze_action that buys it; replays store this number
    item_effect effect;
} item_def;

extern const item_def MAZE_ITEMS[BUILT_IN_ITEMS];

typedef struct {
    char id[ITEM_ID_SIZE];
    int price;
    int stock; // how often it can be bought in the level
} custom_item;

// Zeroed, it has none.
typedef struct {
    int count;
    custom_item items[CUSTOM_ITEMS_MOST];
} custom_items;

static inline bool item_is_custom(maze_item item) {
    return item >= BUILT_IN_ITEMS;
}

// Whether the action is a purchase, and of what. The level may have no such item.
bool maze_item_of_action(int action, maze_item *item);

// Whether a custom item may have this id: it is one word that fits, and no built-in item's.
bool custom_item_id_is_allowed(const char *id);

bool custom_items_are_valid(const custom_items *list);
void custom_items_write(buffer *out, const custom_items *list);
void custom_items_read(wire_reader *in, custom_items *list); // into a zeroed one
