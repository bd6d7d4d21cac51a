// Cells, directions and sets of cells.
#pragma once

#include "engine/base/common.h"

enum { GRID_MIN_SIDE = 5, GRID_MAX_SIDE = 127 };

typedef struct {
    int x, y; // from the top left
} cell;

typedef enum { DIRECTION_UP, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_RIGHT, DIRECTION_COUNT } direction;

// A set of the cells of one board, a bit each. Bits outside the board are always 0.
typedef struct {
    int width, height;
    uint64_t rows[GRID_MAX_SIDE][2];
} grid;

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

// `at` is inside the board.
static inline void grid_put(grid *set, cell at, bool member) {
    const uint64_t bit = UINT64_C(1) << (at.x % 64);
    uint64_t *word = &set->rows[at.y][at.x / 64];
    *word = member ? *word | bit : *word & ~bit;
}

int grid_count(const grid *set);

// The first member in reading order; false if there is none.
bool grid_first(const grid *set, cell *out);

// Two sets that are combined have the same size.
grid grid_union(const grid *a, const grid *b);
grid grid_intersection(const grid *a, const grid *b);
grid grid_minus(const grid *a, const grid *b);
grid grid_complement(const grid *set);
int grid_differences(const grid *a, const grid *b); // how many cells are in just one of the two

// `set`, and the cells of `through` that are one step from it.
grid grid_spread(const grid *set, const grid *through);

// The cells of `through` that steps within it reach from `from`; empty unless it holds `from`.
grid grid_flood(cell from, const grid *through);
