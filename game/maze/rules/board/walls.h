// The walls of a level through time.
#pragma once

#include "game/maze/rules/generator/sequence.h"

typedef struct {
    grid now;           // on screen; the door is never a wall
    grid laid, old;     // the generator's layouts since and before the last shift, which mechanics shape
    grid next;          // its layout for the coming shift, less the cells that open around the survivor
    maze_sequence base; // at the layout that `next` was cut from
} maze_walls;

void maze_walls_begin(maze_walls *walls, const maze_level *level, const maze_motion *motion,
                      const maze_sequence *first);

// Whether the generator's next layout has a wall on this open cell. marks.h answers for mechanics too.
bool maze_walls_closing(const maze_walls *walls, cell at);

// Shows the next layout and plans the one after it. The survivor's cell, and those of its four
// neighbours that the generator owns, are left open, but for the pillars of corridors.
// `survivor` is NULL when there is none.
void maze_walls_shift(maze_walls *walls, const maze_level *level, const cell *survivor);

// The same under mechanics, where `now` is left for the caller to shape, and the player's own cell to the
// shield.
void maze_walls_lay_next(maze_walls *walls, const maze_level *level, const maze_motion *motion, cell player);
