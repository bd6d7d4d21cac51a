// One-way tiles: each is entered only by a step in one direction, which is the tile's `option`.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int count;
} one_way_params;

typedef no_state one_way_state;
