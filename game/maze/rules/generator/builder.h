// Adds walls to a board one at a time, and refuses any that would make the layout unfair. Both generators,
// scatter.h and corridors.h, only choose which walls to offer it, and in what order.
//
//   site        an index into the board with a margin of one cell, so that each cell has eight neighbours
//   candidate   a site where the generator may put a wall
//   barrier     solid sites that touch, if only at a corner; each one that stands free has a loop round it
//
// Whatever is offered, the result is such that:
// - no cell of `keep_open` is a wall;
// - the open cells are connected, without the door, wherever the fixed walls alone let them be;
// - each open cell of `previous` is at most two steps, in that layout, from a cell that is open in both.
#pragma once

#include "engine/base/rng.h"
#include "game/maze/rules/level.h"

enum {
    MAX_SITES = (GRID_MAX_SIDE + 2) * (GRID_MAX_SIDE + 2),
    SITE_RING = 8, // the sites around one site
};

enum {
    SITE_WALL = 1,
    SITE_SOLID = 2,    // no route crosses it: a wall, the door or the margin
    SITE_WAS_OPEN = 4, // in the previous layout
    SITE_CANDIDATE = 8,
    SITE_MARKED = 16, // for the generator's own use
};

typedef struct {
    int stride;
    int ring[SITE_RING]; // offsets, clockwise from above: sides are even and corners odd
    uint8_t flags[MAX_SITES];
    uint16_t parent[MAX_SITES]; // union-find of the barriers
    int barrier_count;
    uint16_t candidates[GRID_MAX_SIDE * GRID_MAX_SIDE]; // shuffled
    int candidate_count;
    grid walls;
} wall_builder;

// Begins with the level's fixed walls. `previous` is NULL for a level's first layout.
void builder_begin(wall_builder *board, const maze_level *level, const grid *previous, const grid *keep_open,
                   rng *random);

bool builder_try_wall(wall_builder *board, int candidate); // whether it was added

// Takes away an added wall that has an open side. After this, walls can no longer be added.
void builder_remove_wall(wall_builder *board, int site);

static inline bool site_has(const wall_builder *board, int site, int flag) {
    return (board->flags[site] & flag) != 0;
}

static inline int site_around(const wall_builder *board, int site, int turn) {
    return site + board->ring[turn % SITE_RING];
}

static inline int site_at(const wall_builder *board, cell at) {
    return (at.y + 1) * board->stride + at.x + 1;
}

static inline cell site_cell(const wall_builder *board, int site) {
    return (cell){site % board->stride - 1, site / board->stride - 1};
}
