// A player's rough idea of a level: which cells are often shut, which close for good, and how far things are.
#pragma once

#include "tools/bots/known_walls.h"

enum { MOST_CELLS = GRID_MAX_SIDE * GRID_MAX_SIDE, COST_OF_STEP = 10, COST_NO_WAY = 1 << 24 };

typedef struct {
    const maze_level *level;
    grid solid;                // the lasting walls
    grid switches;             // where a step may change the walls' course
    grid closing;              // open at first, and in the end shut for good
    int closes_at[MOST_CELLS]; // for those, the walls' ticks until then
    int cost[MOST_CELLS];      // for crossing a cell, in COST_OF_STEP a step
} cost_map;

// For each cell, the tolls on the cheapest way there; COST_NO_WAY if there is none.
typedef struct {
    int to[MOST_CELLS];
} path_costs;

static inline int cell_index(const grid *board, cell at) {
    return at.y * board->width + at.x;
}

void cost_map_build(cost_map *map, const maze_level *level);

// From the nearest of `sources`. The walls of `layout` may open some time, so they are dear but not solid.
void cost_map_measure(const cost_map *map, const grid *layout, const grid *sources, path_costs *out);
