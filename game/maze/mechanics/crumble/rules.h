// Crumbling floor: a cell that becomes wall once the player has left it. It emits an event there, whose
// `detail` is the index of its tile.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int count;
} crumble_params;

typedef no_state crumble_state;
