// Reads [item] sections, each of which adds to the shop something that the level's script gives an effect:
//
//   [item]
//   id = bomb
//   name = Bomb
//   image = 💣
//   price = 2
//
// A level sells the items of pack.ini and then its own. One with the id of a pack's item changes only the
// keys that it sets, so `price = off` takes that item out of the level's shop.
#pragma once

#include "engine/assets/pack_images.h"
#include "engine/base/ini/key_table.h"
#include "game/maze/rules/level.h"
#include "game/maze/rules/theme.h"

typedef struct {
    const char *id;
    int price, stock;
    key_figure image;
    shop_look look;
    diag_place header; // of the last section that has its id
    bool refused;      // and already reported
} item_draft;

// Empty when zeroed. It points into the files that it was read from.
typedef struct {
    int count;
    item_draft items[CUSTOM_ITEMS_MOST];
} item_drafts;

extern const key_table ITEM_KEYS; // describes item_draft

void item_drafts_read(item_drafts *drafts, const ini_file *file, pack_images *images, diag_list *problems);

// Only a script can give an item an effect.
void item_drafts_warn_if_idle(const item_drafts *drafts, const maze_level *level, diag_list *problems);

// Gives the level the items that are for sale, and the scenery their looks. False if one was refused.
bool item_drafts_apply(const item_drafts *drafts, maze_level *level, maze_scenery *scenery);
