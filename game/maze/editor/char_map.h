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
    MARK_UNKNOWN = '!',    // any character that means nothing
    MARK_FIRST_TILE = 128, // and those after it; see tile_set.h
} map_mark;

typedef struct {
    int width, height;      // 0 for no board
    uint32_t counted_tiles; // a bit for each tile whose kind needs an exact number of cells
    uint8_t cells[GRID_MAX_SIDE][GRID_MAX_SIDE];
} char_map;

_Static_assert(TILES_MOST <= 32, "`counted_tiles` has a bit for each");

static inline bool char_map_inside(const char_map *board, cell at) {
    return at.x >= 0 && at.y >= 0 && at.x < board->width && at.y < board->height;
}

static inline cell char_map_nearest(const char_map *board, cell at) {
    return (cell){clamp_int(at.x, 0, board->width - 1), clamp_int(at.y, 0, board->height - 1)};
}

// Wall beyond the edge.
static inline map_mark char_map_at(const char_map *board, cell at) {
    return char_map_inside(board, at) ? (map_mark)board->cells[at.y][at.x] : MARK_WALL;
}

static inline bool mark_is_unique(map_mark mark) {
    return mark == MARK_START || mark == MARK_DOOR || mark == MARK_KEY;
}

static inline map_mark mark_of_tile(int tile) {
    return (map_mark)(MARK_FIRST_TILE + tile);
}

static inline int tile_of_mark(map_mark mark) {
    return mark >= MARK_FIRST_TILE ? (int)mark - MARK_FIRST_TILE : NO_TILE;
}

// Whether its cells are placed one at a time, and not painted by the area: a unique mark, or a counted tile.
static inline bool char_map_is_single(const char_map *board, map_mark mark) {
    return mark >= MARK_FIRST_TILE ? board->counted_tiles >> tile_of_mark(mark) & 1U : mark_is_unique(mark);
}

map_mark mark_of(uint32_t character); // among the built-in marks

void char_map_of_level(char_map *board, const maze_level *level);

bool char_map_find(const char_map *board, map_mark mark, cell *out); // the first in reading order
int char_map_count(const char_map *board, map_mark mark);
grid char_map_cells(const char_map *board, map_mark mark);

// The start, the door and the key move to the one cell, or to `to`. Painting leaves the start and the door
// where they are, since a level needs both; cells outside the board are ignored.
void char_map_put(char_map *board, cell at, map_mark mark);
void char_map_line(char_map *board, cell from, cell to, map_mark mark); // in steps, so that it can be walked
void char_map_box(char_map *board, cell from, cell to, map_mark mark);
void char_map_fill(char_map *board, cell at, map_mark mark);

// Columns and rows come and go just inside the right and the bottom edge, so that a border stays whole.
// The start, the door, the key and the cells of counted tiles move in with the edge.
void char_map_resize(char_map *board, int width, int height);

void char_map_erase(char_map *board, map_mark mark); // all its cells become floor

// Changes in a frame whatever the map does not allow there. Tiles are left to the map.
void char_map_conform(char_map *frame, const char_map *map);
