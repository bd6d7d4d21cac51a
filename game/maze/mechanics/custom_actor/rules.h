// Custom actors: they stand still until a script steers them, or sends them to a cell.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int deadly; // 1 if it catches the player, as a patrol does
} custom_actor_desc;

typedef struct {
    int count;
    custom_actor_desc items[ACTORS_MOST];
} custom_actor_params;

typedef no_state custom_actor_state;
