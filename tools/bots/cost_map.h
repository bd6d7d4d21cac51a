// A player's rough idea of a level: which cells are often shut, which close for good, and how far things are.
//
// A cell's cost is that of crossing it: COST_OF_STEP, and more the more often it is shut.
#pragma once

#include "game/maze/rules/reach/step_graph.h"
#include "tools/bots/known_walls.h"

enum { MOST_CELLS = GRID_MAX_SIDE * GRID_MAX_SIDE, COST_OF_STEP = 10, COST_NO_WAY = 1 << 24 };

typedef struct {
    const maze_level *level;
    step_graph graph;
    grid solid;                // the lasting walls
    grid switches;             // where a step may change when walls move
    grid closing;              // open at first, and in the end shut for good
    int closes_at[MOST_CELLS]; // for those, the walls' ticks until then
    int cost[MOST_CELLS];      // by cell_index
} cost_map;

// For each cell, the cost of the cheapest way; COST_NO_WAY if there is none.
typedef struct {
    int to[MOST_CELLS];
} path_costs;

static inline int cell_index(const grid *board, cell at) {
    return at.y * board->width + at.x;
}

void cost_map_build(cost_map *map, const maze_level *level);

// To the nearest of `goals`. The walls of `layout` may open some time, so they are costly but not solid.
void cost_map_measure(const cost_map *map, const grid *layout, const grid *goals, path_costs *out);
