// Plates: cells that trigger the shift, or hold the walls, when the player steps onto them.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

enum { PLATES_MOST = 16, PLATE_MOST_USES = 99 };

typedef enum { PLATE_TRIGGER, PLATE_HOLD } plate_effect;

typedef struct {
    cell at; // not the start, the door, another plate or a cell of the generator's
    plate_effect effect;
    int ticks; // of the hold; or until the triggered shift, where 0 means as soon as is allowed
    int uses;  // 0 for no limit
} plate_desc;

typedef struct {
    int count;
    plate_desc items[PLATES_MOST];
} plates_params;

typedef struct {
    int used[PLATES_MOST]; // stays 0 where there is no limit
} plates_state;

bool plate_is_spent(const maze_level *level, const plates_state *state, int index);
