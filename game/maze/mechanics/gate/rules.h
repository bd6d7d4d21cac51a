// Gates: each is solid while it is closed, and the switches of its group flip it. Its tile's `option` is 1 if
// it begins open.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int count;
} gate_params;

typedef no_state gate_state;
