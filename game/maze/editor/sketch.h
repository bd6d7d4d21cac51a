// A board as its marks, one character a cell, and the ways to paint it. It need not be a sound level.
#pragma once

#include "game/maze/rules/level.h"

typedef enum {
    MARK_WALL = '#',
    MARK_FLOOR = '.',
    MARK_SHIFTING = '?',
    MARK_START = 'S',
    MARK_DOOR = 'D',
    MARK_KEY = 'K',
    MARK_COIN = 'o',
    MARK_UNKNOWN = '!', // any character that means nothing
} sketch_mark;

typedef struct {
    int width, height; // 0 for no board
    char cells[GRID_MAX_SIDE][GRID_MAX_SIDE];
} sketch;

static inline bool sketch_inside(const sketch *board, cell at) {
    return at.x >= 0 && at.y >= 0 && at.x < board->width && at.y < board->height;
}

// Wall beyond the edge.
static inline sketch_mark sketch_at(const sketch *board, cell at) {
    return sketch_inside(board, at) ? (sketch_mark)board->cells[at.y][at.x] : MARK_WALL;
}

static inline bool mark_is_unique(sketch_mark mark) {
    return mark == MARK_START || mark == MARK_DOOR || mark == MARK_KEY;
}

sketch_mark mark_of(uint32_t character);

void sketch_of_level(sketch *board, const maze_level *level);

bool sketch_find(const sketch *board, sketch_mark mark, cell *out); // the first in reading order
grid sketch_cells(const sketch *board, sketch_mark mark);

// The start, the door and the key move to the one cell, or to `to`. Painting leaves the start and the door
// where they are, since a level needs both; cells outside the board are ignored.
void sketch_put(sketch *board, cell at, sketch_mark mark);
void sketch_line(sketch *board, cell from, cell to, sketch_mark mark); // in steps, so that it can be walked
void sketch_box(sketch *board, cell from, cell to, sketch_mark mark);
void sketch_fill(sketch *board, cell at, sketch_mark mark);

// Columns and rows come and go just inside the right and the bottom edge, so that a border stays whole.
// The start, the door and the key move in with the edge.
void sketch_resize(sketch *board, int width, int height);

// Changes in a frame whatever the map does not allow there.
void sketch_conform(sketch *frame, const sketch *map);
