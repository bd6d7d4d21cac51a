// A player's rough idea of a level: which cells are often shut, which close for good, and how far things are.
#pragma once

#include "tools/bots/known_walls.h"

enum { MOST_CELLS = GRID_MAX_SIDE * GRID_MAX_SIDE, LORE_STEP = 10, LORE_FAR = 1 << 24 };

typedef struct {
    const maze_level *level;
    grid solid;           // the lasting walls
    grid switches;        // where a step may change the walls' course
    grid doomed;          // open at first, and in the end shut for good
    int doom[MOST_CELLS]; // for those, the walls' ticks until then
    int toll[MOST_CELLS]; // for crossing a cell, in LORE_STEP a step
} level_lore;

// For each cell, the tolls on the cheapest way there; LORE_FAR if there is none.
typedef struct {
    int to[MOST_CELLS];
} lore_distances;

static inline int cell_index(const grid *board, cell at) {
    return at.y * board->width + at.x;
}

void lore_learn(level_lore *lore, const maze_level *level);

// From the nearest of `sources`. The walls of `layout` may open some time, so they are dear but not solid.
void lore_measure(const level_lore *lore, const grid *layout, const grid *sources, lore_distances *out);
