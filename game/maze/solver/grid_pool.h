// Many sets of one board's cells, each in as few words as it needs. A zeroed pool is ready to use.
#pragma once

#include "engine/base/buffer.h"
#include "game/maze/rules/board/grid.h"

enum { GRID_POOL_FULL = -1 };

typedef struct {
    buffer words;
} grid_pool;

int grid_pool_add(grid_pool *pool, const grid *set); // its number, or GRID_POOL_FULL

// In these three, `set` already has the board's size.
void grid_pool_get(const grid_pool *pool, int number, grid *set);
void grid_pool_unite(grid_pool *pool, int number, const grid *set);
bool grid_pool_take_from(const grid_pool *pool, int number, grid *set); // returns whether any cell is left

void grid_pool_free(grid_pool *pool);
