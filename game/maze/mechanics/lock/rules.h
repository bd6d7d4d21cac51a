// Locks: each is solid until the player has a key of its colour, which is a group of tiles.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int count;
} lock_params;

typedef no_state lock_state;
