// Closing ring: a cell is wall once it is more than a shrinking radius from the door, across or down.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

enum { RING_MOST_SHIFTS = 99 };

typedef struct {
    int on;
    int shifts; // for each ring that closes
    int least_radius;
} ring_params;

typedef struct {
    int radius;
    int shifts_left; // until it shrinks
    int shrank;      // 1 if it did at the last shift
} ring_state;

int ring_first_radius(const maze_level *level); // the least that holds every cell that can be open
