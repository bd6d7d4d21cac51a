// Stretches, mirrors and turns a level's board, with all that lies on it.
#pragma once

#include "game/maze/rules/level.h"

typedef struct {
    int extra_cells;     // columns, and as many rows, made by repeating ones that hold `?` cells and no item
    bool flip_x, flip_y; // after that
    bool transpose;      // last: rows become columns
} reshape_desc;

// The result may not be sound: a wave takes longer to cross it, and fewer frames fit.
maze_level endless_reshape(const maze_level *level, const reshape_desc *desc);

direction direction_reversed(direction way);
