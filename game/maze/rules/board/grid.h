// Cells, directions and sets of cells.
#pragma once

#include "engine/base/common.h"

enum { GRID_MIN_SIDE = 5, GRID_MAX_SIDE = 127 };

typedef struct {
    int x, y; // from the top left
} cell;

static const cell NO_CELL = {-1, -1}; // off every board, and beside no cell of one

typedef enum { DIRECTION_UP, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_RIGHT, DIRECTION_COUNT } direction;

// A set of the cells of one board, a bit each. Bits outside the board are always 0.
typedef struct {
    int width, height;
    uint64_t rows[GRID_MAX_SIDE][2];
} grid;

extern const char *const DIRECTION_NAMES[DIRECTION_COUNT + 1]; // "up", "down", "left", "right", NULL

static inline bool direction_is_horizontal(direction way) {
    return way == DIRECTION_LEFT || way == DIRECTION_RIGHT;
}

static inline bool cell_equal(cell a, cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline int cell_distance(cell a, cell b) {
    return max_int(a.x - b.x, b.x - a.x) + max_int(a.y - b.y, b.y - a.y);
}

static inline cell cell_step(cell from, direction way) {
    return (cell){from.x + (way == DIRECTION_RIGHT) - (way == DIRECTION_LEFT),
                  from.y + (way == DIRECTION_DOWN) - (way == DIRECTION_UP)};
}

// What a step adds to a cell.
static inline cell direction_offset(direction way) {
    return cell_step((cell){0, 0}, way);
}

// A cell's place in reading order on the largest board, and back.
static inline int cell_number(cell at) {
    return at.y * GRID_MAX_SIDE + at.x;
}

static inline cell cell_numbered(int number) {
    return (cell){number % GRID_MAX_SIDE, number / GRID_MAX_SIDE};
}

static inline grid grid_empty(int width, int height) {
    return (grid){.width = width, .height = height};
}

static inline bool grid_inside(const grid *set, cell at) {
    return at.x >= 0 && at.y >= 0 && at.x < set->width && at.y < set->height;
}

// False outside the board.
static inline bool grid_has(const grid *set, cell at) {
    return grid_inside(set, at) && (set->rows[at.y][at.x / 64] >> (at.x % 64) & 1U);
}

// Does nothing outside the board.
static inline void grid_put(grid *set, cell at, bool member) {
    if (!grid_inside(set, at)) {
        return;
    }
    const uint64_t bit = UINT64_C(1) << (at.x % 64);
    uint64_t *word = &set->rows[at.y][at.x / 64];
    *word = member ? *word | bit : *word & ~bit;
}

grid grid_of_cell(const grid *board, cell at); // that cell alone, on a board of the same size

// The part of the board from corner to corner, both included.
grid grid_box(int width, int height, cell first, cell last);

// Adds the cell, unless it is off the board or already a member.
bool grid_claim(grid *set, cell at);

uint64_t grid_hash(const grid *set, uint64_t hash); // folds the set into a running hash
int grid_count(const grid *set);
bool grid_is_empty(const grid *set);
bool grid_is_tidy(const grid *set); // no bit is set beyond the edge, which only bytes from outside can break

// The first member in reading order; false if there is none.
bool grid_first(const grid *set, cell *out);

// Moves `at` on to the first member from there: for (cell at = {0, 0}; grid_find(set, &at); at.x++).
bool grid_find(const grid *set, cell *at);

// A set in as few words as its board needs. Unpacking keeps the size of `set`.
int grid_packed_words(const grid *set);
void grid_pack(const grid *set, uint64_t *words);
void grid_unpack(grid *set, const uint64_t *words);

// Two sets that are combined have the same size.
grid grid_union(const grid *a, const grid *b);
grid grid_intersection(const grid *a, const grid *b);
grid grid_minus(const grid *a, const grid *b);
grid grid_complement(const grid *set);
void grid_set_intersection(grid *out, const grid *a, const grid *b); // spares a hot loop two whole copies
void grid_copy_within(grid *to, const grid *from, const grid *cells);
int grid_differences(const grid *a, const grid *b); // how many cells are in just one of the two

// The cells of `through` that are one step from a cell of `set`.
grid grid_neighbours(const grid *set, const grid *through);

// `set`, and the cells of `through` that are one step from it.
grid grid_spread(const grid *set, const grid *through);

// The cells of `through` that steps within it reach from `from`; empty unless it holds `from`.
grid grid_flood(cell from, const grid *through);
