// Thieves: actors that run for the nearest coin. They do no harm. Touching or crushing one gives the player
// the coins that it carries.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int count;
} thief_params;

typedef no_state thief_state;
