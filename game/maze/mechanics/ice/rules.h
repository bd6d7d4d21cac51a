// Ice: the player slides on, to the first cell that is not ice or until blocked. A slide takes no time.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int count;
} ice_params;

typedef no_state ice_state;
