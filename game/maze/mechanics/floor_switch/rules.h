// Switches: a step onto one flips the gates of its group. It emits an event whose `detail` is the index of
// its tile.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int count;
} floor_switch_params;

typedef struct {
    unsigned flipped; // a tile_group_bit for each group whose gates are not as they began
} floor_switch_state;
