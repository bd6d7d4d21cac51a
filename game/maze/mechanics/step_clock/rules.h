// Step clock: the walls' time passes with the player's moves, which can be taken back. The level's
// `shift_ticks` and `warning_ticks` are whole moves, and at least one.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int on;
    int waiting; // 1 if MAZE_WAIT is allowed
} step_clock_params;

typedef no_state step_clock_state;
