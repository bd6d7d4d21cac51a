// Custom tiles: they do nothing until a script gives them a meaning. A tile's `option` is 1 if it is solid.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int count;
} custom_tile_params;

typedef no_state custom_tile_state;
