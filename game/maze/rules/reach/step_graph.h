// Where steps lead, as far as the mechanics' hints tell, and the distances that follow.
//
// A link says that a step onto one cell, its entrance, leaves the player on another, its exit. A hint may be
// wrong or missing, so all this is exact only where level_only_moves_walls holds. Elsewhere it may guide a
// search or a bot, but proves nothing.
#pragma once

#include "game/maze/rules/level.h"

enum { STEP_GRAPH_MOST_LINKS = 128, NO_WAY = -1 };

typedef struct {
    cell entrance, exit;
} step_link;

typedef struct {
    int count;
    step_link links[STEP_GRAPH_MOST_LINKS]; // any further ones are left out
} step_graph;

step_graph step_graph_of(const maze_level *level);

cell step_graph_landing(const step_graph *graph, cell entered); // the link's exit, or else `entered`

// The cells of `floor` on which one step from a cell of `from` ends.
grid step_graph_next(const step_graph *graph, const grid *from, const grid *floor);

// The cells that a step must enter to end on `at`. Returns how many there are.
int step_graph_entrances(const step_graph *graph, cell at, cell entrances[STEP_GRAPH_MOST_LINKS + 1]);

// The steps from each cell to the nearest goal.
typedef struct {
    int width;
    int16_t steps[GRID_MAX_SIDE * GRID_MAX_SIDE]; // by row; NO_WAY where there is none
} distance_map;

// The ways lead over `floor`, which the goals need not be part of.
void step_graph_measure(const step_graph *graph, const grid *goals, const grid *floor, distance_map *out);

// `from` is on the board.
static inline int distance_from(const distance_map *map, cell from) {
    return map->steps[from.y * map->width + from.x];
}
