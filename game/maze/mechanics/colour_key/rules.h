// Coloured keys, which open locks and have nothing to do with the door's key. A colour is a group of tiles.
// Taking one emits an event whose `detail` is the index of its tile.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int count;
} colour_key_params;

typedef struct {
    unsigned held; // a tile_group_bit for each colour
} colour_key_state;
