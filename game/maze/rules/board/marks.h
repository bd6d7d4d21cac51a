// What the player is told of the walls to come. It is the same for every way in which walls move.
#pragma once

#include "game/maze/rules/maze.h"

// Times are in ticks; 0 means that nothing is warned of. They are at most the level's `warning_ticks`, but
// for a cell that a mechanic has told to close.
// On a turn-based level they stand still between moves, and a move is MOVE_TICKS.
typedef struct {
    int closes_in; // for an open cell
    int opens_in;  // for a wall
} cell_mark;

typedef struct {
    grid closing, opening;                        // the marked cells
    grid next_walls;                              // the board once every cell now warned of has closed
    int changes_in[GRID_MAX_SIDE][GRID_MAX_SIDE]; // set only for marked cells
} maze_marks;

// Reads the whole board: once a frame, and then maze_marks_at for each cell.
void maze_marks_read(maze_marks *marks, const maze_state *state);

static inline cell_mark maze_marks_at(const maze_marks *marks, cell at) {
    return (cell_mark){grid_has(&marks->closing, at) ? marks->changes_in[at.y][at.x] : 0,
                       grid_has(&marks->opening, at) ? marks->changes_in[at.y][at.x] : 0};
}

// As cell_mark's, for one cell, such as the player's.
int maze_closes_in(const maze_state *state, cell at);

typedef enum { COUNTDOWN_STILL, COUNTDOWN_TICKS, COUNTDOWN_MOVES } countdown_unit;

// To the next shift; where shifts change nothing, to the next change of any wall.
typedef struct {
    countdown_unit unit; // COUNTDOWN_STILL, with the rest 0, once no wall will move again
    int left, full;      // `left` is above `full` after a hold or a crystal
    int held;            // the part of `left` for which every wall is stopped
} maze_countdown;

maze_countdown maze_countdown_of(const maze_state *state);

// The least real time from one EVENT_SHIFT to the next, for keeping its light and sound gentle.
int maze_least_shift_gap(const maze_level *level);
