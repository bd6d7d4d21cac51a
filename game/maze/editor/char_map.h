// A board as a level file draws it, with one mark (a character) for each cell, and the ways to paint it. It
// need not be a valid level.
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
} map_mark;

typedef struct {
    int width, height; // 0 for no board
    char cells[GRID_MAX_SIDE][GRID_MAX_SIDE];
} char_map;

static inline bool char_map_inside(const char_map *board, cell at) {
    return at.x >= 0 && at.y >= 0 && at.x < board->width && at.y < board->height;
}

// Wall beyond the edge.
static inline map_mark char_map_at(const char_map *board, cell at) {
    return char_map_inside(board, at) ? (map_mark)board->cells[at.y][at.x] : MARK_WALL;
}

static inline bool mark_is_unique(map_mark mark) {
    return mark == MARK_START || mark == MARK_DOOR || mark == MARK_KEY;
}

map_mark mark_of(uint32_t character);

void char_map_of_level(char_map *board, const maze_level *level);

bool char_map_find(const char_map *board, map_mark mark, cell *out); // the first in reading order
grid char_map_cells(const char_map *board, map_mark mark);

// The start, the door and the key move to the one cell, or to `to`. Painting leaves the start and the door
// where they are, since a level needs both; cells outside the board are ignored.
void char_map_put(char_map *board, cell at, map_mark mark);
void char_map_line(char_map *board, cell from, cell to, map_mark mark); // in steps, so that it can be walked
void char_map_box(char_map *board, cell from, cell to, map_mark mark);
void char_map_fill(char_map *board, cell at, map_mark mark);

// Columns and rows come and go just inside the right and the bottom edge, so that a border stays whole.
// The start, the door and the key move in with the edge.
void char_map_resize(char_map *board, int width, int height);

// Changes in a frame whatever the map does not allow there.
void char_map_conform(char_map *frame, const char_map *map);
