// What play can change of the board: the tiles, and cells that are held open or closed.
//
// A held cell stays as it was set, whatever the generator and the wall mechanics would put there. A solid
// tile, such as a lock, stops a step as a wall does, but it is no wall and gets no warning mark.
// Mechanics change all this through mechanic_context.h.
#pragma once

#include "game/maze/rules/level.h"

enum { CLOSING_CELLS_MOST = 1024, CLOSING_TICKS_MOST = UINT16_MAX };

typedef struct {
    uint8_t x, y;
    uint16_t left; // ticks
} closing_cell;

typedef struct {
    maze_tiles tiles; // the level's, with the map as it is now
    grid solid;       // the cells whose tile is solid now
    grid opened, closed;
    int closing_count;
    closing_cell closing[CLOSING_CELLS_MOST]; // in reading order; the rest is zero
} maze_cells;

void cells_begin(maze_cells *cells, const maze_level *level); // `cells` is zeroed

// Lays the held cells over a board. A shield's gap stays open. No hold keeps open a cell that is lost after
// so many shifts, since a player who stood there could neither leave nor be crushed.
void cells_apply(const maze_cells *cells, const maze_level *level, const maze_motion *motion, int shifts,
                 grid *walls);

typedef enum { CELL_OPEN, CELL_CLOSED } cell_hold;

// Also calls off the cell's closing. `at` is on the board.
void cells_hold(maze_cells *cells, const maze_level *level, const maze_motion *motion, cell at,
                cell_hold hold);

// A cell that is already closing keeps the sooner time. Returns false if too many are closing.
bool cells_close_in(maze_cells *cells, cell at, int ticks);

int cells_closes_in(const maze_cells *cells, cell at); // ticks, or 0 if it is not closing

// Lets time pass, and returns whether a cell has closed.
bool cells_pass(maze_cells *cells, const maze_level *level, const maze_motion *motion, int ticks);

uint64_t cells_hash(const maze_cells *cells, uint64_t hash);
