#include "game/maze/rules/board/cells.h"

#include "engine/base/hash.h"
#include "game/maze/rules/board/motion.h"

#include <string.h>

void cells_begin(maze_cells *cells, const maze_level *level) {
    cells->tiles = level->tiles;
    cells->solid = cells->opened = cells->closed =
        grid_empty(level->fixed_walls.width, level->fixed_walls.height);
}

void cells_apply(const maze_cells *cells, const maze_level *level, const maze_motion *motion, int shifts,
                 grid *walls) {
    if (motion->traits & TRAIT_CHANGES_CELLS) {
        if (!grid_is_empty(&cells->opened)) {
            const grid lost = motion_lost_cells(level, shifts);
            const grid open = grid_minus(&cells->opened, &lost);
            *walls = grid_minus(walls, &open);
        }
        *walls = grid_union(walls, &cells->closed);
        motion_cut_gaps(motion, walls);
    }
}

// The index at which the cell is in the list of closing cells, or would go.
static int closing_index(const maze_cells *cells, cell at) {
    int low = 0;
    for (int high = cells->closing_count; low < high;) {
        const int middle = (low + high) / 2;
        const closing_cell *other = &cells->closing[middle];
        if (other->y < at.y || (other->y == at.y && other->x < at.x)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int cells_closes_in(const maze_cells *cells, cell at) {
    const int index = closing_index(cells, at);
    const bool found =
        index < cells->closing_count && cells->closing[index].x == at.x && cells->closing[index].y == at.y;
    return found ? cells->closing[index].left : 0;
}

bool cells_close_in(maze_cells *cells, cell at, int ticks) {
    const int left = min_int(ticks, CLOSING_TICKS_MOST);
    const int index = closing_index(cells, at);
    closing_cell *slot = cells->closing + index;
    if (cells_closes_in(cells, at) > 0) {
        slot->left = (uint16_t)min_int(slot->left, left);
        return true;
    }
    if (cells->closing_count == CLOSING_CELLS_MOST) {
        return false;
    }
    memmove(slot + 1, slot, (size_t)(cells->closing_count++ - index) * sizeof *slot);
    *slot = (closing_cell){(uint8_t)at.x, (uint8_t)at.y, (uint16_t)left};
    return true;
}

void cells_hold(maze_cells *cells, const maze_level *level, const maze_motion *motion, cell at,
                cell_hold hold) {
    // A hold that can make no difference is not kept, so that boards which play the same have the same state.
    const bool moves = grid_has(&level->shifting, at) || (motion->traits & TRAIT_MOVES_WALLS);
    const bool is_drawn_wall = grid_has(&level->fixed_walls, at);
    grid_put(&cells->opened, at, hold == CELL_OPEN && (moves || is_drawn_wall));
    grid_put(&cells->closed, at, hold == CELL_CLOSED && (moves || !is_drawn_wall));
    if (cells_closes_in(cells, at) > 0) {
        const int index = closing_index(cells, at);
        closing_cell *slot = cells->closing + index;
        memmove(slot, slot + 1, (size_t)(--cells->closing_count - index) * sizeof *slot);
        cells->closing[cells->closing_count] = (closing_cell){0};
    }
}

bool cells_pass(maze_cells *cells, const maze_level *level, const maze_motion *motion, int ticks) {
    const int count = cells->closing_count;
    for (int i = count - 1; i >= 0; i--) {
        closing_cell *closing = &cells->closing[i];
        if (closing->left <= ticks) {
            cells_hold(cells, level, motion, (cell){closing->x, closing->y}, CELL_CLOSED);
        } else {
            closing->left = (uint16_t)(closing->left - ticks);
        }
    }
    return cells->closing_count < count;
}

uint64_t cells_hash(const maze_cells *cells, uint64_t hash) {
    for (int y = 0; y < cells->solid.height; y++) {
        hash = hash_bytes(hash, (byte_span){cells->tiles.map[y], (size_t)cells->solid.width});
    }
    for (const closing_cell *each = cells->closing; each < cells->closing + cells->closing_count; each++) {
        hash = hash_number(hash, (uint64_t)each->left << 16 | (uint64_t)each->y << 8 | each->x);
    }
    return grid_hash(&cells->closed, grid_hash(&cells->opened, hash));
}
