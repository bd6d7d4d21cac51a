#include "game/maze/rules/grid.h"

enum { WORD_BITS = 64, ROW_WORDS = 2 };

int grid_count(const grid *set) {
    int count = 0;
    for (int y = 0; y < set->height; y++) {
        count += __builtin_popcountll(set->rows[y][0]) + __builtin_popcountll(set->rows[y][1]);
    }
    return count;
}

bool grid_first(const grid *set, cell *out) {
    for (int y = 0; y < set->height; y++) {
        for (int word = 0; word < ROW_WORDS; word++) {
            if (set->rows[y][word]) {
                *out = (cell){word * WORD_BITS + __builtin_ctzll(set->rows[y][word]), y};
                return true;
            }
        }
    }
    return false;
}

grid grid_union(const grid *a, const grid *b) {
    grid out = *a;
    for (int y = 0; y < out.height; y++) {
        out.rows[y][0] |= b->rows[y][0];
        out.rows[y][1] |= b->rows[y][1];
    }
    return out;
}

grid grid_intersection(const grid *a, const grid *b) {
    grid out = *a;
    for (int y = 0; y < out.height; y++) {
        out.rows[y][0] &= b->rows[y][0];
        out.rows[y][1] &= b->rows[y][1];
    }
    return out;
}

grid grid_minus(const grid *a, const grid *b) {
    grid out = *a;
    for (int y = 0; y < out.height; y++) {
        out.rows[y][0] &= ~b->rows[y][0];
        out.rows[y][1] &= ~b->rows[y][1];
    }
    return out;
}

static uint64_t low_bits(int count) {
    return count >= WORD_BITS ? UINT64_MAX : (UINT64_C(1) << max_int(count, 0)) - 1;
}

grid grid_complement(const grid *set) {
    grid out = grid_empty(set->width, set->height);
    for (int y = 0; y < out.height; y++) {
        out.rows[y][0] = ~set->rows[y][0] & low_bits(out.width);
        out.rows[y][1] = ~set->rows[y][1] & low_bits(out.width - WORD_BITS);
    }
    return out;
}

int grid_differences(const grid *a, const grid *b) {
    int count = 0;
    for (int y = 0; y < a->height; y++) {
        for (int word = 0; word < ROW_WORDS; word++) {
            count += __builtin_popcountll(a->rows[y][word] ^ b->rows[y][word]);
        }
    }
    return count;
}

grid grid_spread(const grid *set, const grid *through) {
    grid out = *set;
    for (int y = 0; y < out.height; y++) {
        const uint64_t low = set->rows[y][0];
        const uint64_t high = set->rows[y][1];
        const uint64_t beside[ROW_WORDS] = {low << 1 | low >> 1 | high << (WORD_BITS - 1),
                                            high << 1 | high >> 1 | low >> (WORD_BITS - 1)};
        for (int word = 0; word < ROW_WORDS; word++) {
            const uint64_t above = y > 0 ? set->rows[y - 1][word] : 0;
            const uint64_t below = y + 1 < out.height ? set->rows[y + 1][word] : 0;
            out.rows[y][word] |= (beside[word] | above | below) & through->rows[y][word];
        }
    }
    return out;
}

// Cell by cell: spreading whole rows would take thousands of rounds along a winding corridor.
grid grid_flood(cell from, const grid *through) {
    grid reached = grid_empty(through->width, through->height);
    if (!grid_has(through, from)) {
        return reached;
    }
    uint16_t pending[GRID_MAX_SIDE * GRID_MAX_SIDE];
    int count = 0;
    grid_put(&reached, from, true);
    pending[count++] = (uint16_t)(from.y * GRID_MAX_SIDE + from.x);
    while (count > 0) {
        const int packed = pending[--count];
        const cell at = {packed % GRID_MAX_SIDE, packed / GRID_MAX_SIDE};
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            const cell to = cell_step(at, way);
            if (grid_has(through, to) && !grid_has(&reached, to)) {
                grid_put(&reached, to, true);
                pending[count++] = (uint16_t)(to.y * GRID_MAX_SIDE + to.x);
            }
        }
    }
    return reached;
}
