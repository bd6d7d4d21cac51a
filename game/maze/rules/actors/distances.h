// How many steps each cell is from the nearest of some goals. The search is breadth first, and goes only as
// far as the questions need, so that many actors can share one.
//
//   distance_map map;
//   distances_begin(&map, &floor);
//   distances_add_goal(&map, state->player);
//   const direction way = distances_way(&map, from);
#pragma once

#include "game/maze/rules/board/grid.h"

enum { OUT_OF_REACH = UINT16_MAX };

// Cells are numbered row by row, with a spare column and a spare row on each side, so no step needs a check.
enum { DISTANCE_ROW = GRID_MAX_SIDE + 1, DISTANCE_CELLS = DISTANCE_ROW * (GRID_MAX_SIDE + 2) };

typedef struct {
    int taken, added;                     // of the queue
    uint64_t unseen[DISTANCE_CELLS / 64]; // the floor that the search has yet to reach
    uint16_t steps[DISTANCE_CELLS];
    uint16_t queue[DISTANCE_CELLS];
} distance_map;

void distances_begin(distance_map *map, const grid *floor);
void distances_add_goal(distance_map *map, cell at); // before any question; on the board, if not on the floor

// OUT_OF_REACH if it is more than `most`. The cell is on the board or beside it.
int distances_at(distance_map *map, cell at, int most);

// The first step of a shortest way: up, down, left or right, whichever comes first. DIRECTION_COUNT on a goal
// or out of reach.
direction distances_way(distance_map *map, cell from);
