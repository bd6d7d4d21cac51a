// Stretches, mirrors and turns a level's board, with all that lies on it.
#pragma once

#include "game/maze/level/sections/mechanic_section.h"

typedef struct {
    int extra_cells;     // columns, and as many rows, made by repeating ones that hold `?` cells and no item
    bool flip_x, flip_y; // after that
    bool transpose;      // last: rows become columns
} reshape_desc;

// The result may not be valid: a wave takes longer to cross it, and fewer frames fit.
maze_level endless_reshape(const maze_level *level, const reshape_desc *desc);

// The rest is for a mechanic's `reshape` hook.

// What becomes of the columns, or of the rows, before any transposing.
typedef struct {
    int count;
    int source[GRID_MAX_SIDE]; // the old line that each new one shows
    int target[GRID_MAX_SIDE]; // a new line that shows each old one
} axis_mapping;

struct board_mapping {
    axis_mapping x, y;
    const reshape_desc *desc;
};

cell board_map_cell(const board_mapping *map, cell at);
grid board_map_grid(const board_mapping *map, const grid *cells);
direction board_map_way(const board_mapping *map, direction way);

direction direction_reversed(direction way);
