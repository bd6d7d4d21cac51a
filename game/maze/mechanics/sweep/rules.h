// Sweep: each shift crosses the board as a wave, one line after another.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

enum { SWEEP_LEAST_SPEED = 25, SWEEP_MOST_SPEED = 4000 };

typedef struct {
    int on;
    int speed; // hundredths of a cell a second
    direction way;
} sweep_params;

typedef struct {
    int left; // ticks until the wave has crossed the board; 0 when there is none
} sweep_state;

// From the first line to the last. In a valid level it is at most maze_level_shortest_shift.
int sweep_crossing_ticks(const maze_level *level);

// How far the wave has come from the edge where it began, in hundredths of a cell.
int sweep_progress(const maze_level *level, sweep_state wave);
