// What the shop can sell. An item is a row of data that names an effect; only shop.c knows what an effect
// does. A level gives each item its price and its amount.
#pragma once

#include "engine/base/common.h"

typedef enum {
    EFFECT_SHOW_KEY,    // for the rest of the level
    EFFECT_DELAY_WALLS, // by the amount, in ticks
    EFFECT_SHIELD,      // until it is spent, in this level or a later one
} item_effect;

// Indexes MAZE_ITEMS, in the order of the shop's card.
typedef enum { ITEM_COMPASS, ITEM_CRYSTAL, ITEM_SHIELD, ITEM_COUNT } maze_item;

enum { PRICE_NOT_SOLD = -1 };

typedef struct {
    const char *id; // in level files, `sim` and JSON
    int action;     // the maze_action that buys it; replays store this number
    item_effect effect;
} item_def;

extern const item_def MAZE_ITEMS[ITEM_COUNT];

// Whether the action is a purchase, and of what.
bool maze_item_of_action(int action, maze_item *item);
