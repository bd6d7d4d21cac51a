// The walls of a level through time.
#pragma once

#include "game/maze/rules/sequence.h"

typedef struct {
    grid now;           // on screen; the door is never a wall
    grid next;          // after the coming shift, except for the cells that open around the survivor
    maze_sequence base; // at the layout that `next` was cut from
} maze_walls;

void maze_walls_begin(maze_walls *walls, const maze_level *level, const maze_sequence *first);

// Whether the coming shift puts a wall on this open cell.
bool maze_walls_closing(const maze_walls *walls, cell at);

// Shows the next layout and plans the one after it. The survivor's cell, and those of its four
// neighbours that the generator owns, are left open; `survivor` is NULL when there is none.
void maze_walls_shift(maze_walls *walls, const maze_level *level, const cell *survivor);
