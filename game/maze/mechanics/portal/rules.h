// Portals: a tile with two cells. A step onto one puts the player on the other.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

enum { PORTALS_MOST = 16 }; // pairs

// The level's tiles say where they lie.
typedef struct {
    int count;
} portal_params;

typedef no_state portal_state;
