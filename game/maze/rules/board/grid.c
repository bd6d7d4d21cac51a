#include "game/maze/rules/board/grid.h"

#include "engine/base/hash.h"

enum { WORD_BITS = 64, ROW_WORDS = 2 };

const char *const DIRECTION_NAMES[DIRECTION_COUNT + 1] = {"up", "down", "left", "right", NULL};

bool grid_claim(grid *set, cell at) {
    if (!grid_inside(set, at) || grid_has(set, at)) {
        return false;
    }
    grid_put(set, at, true);
    return true;
}

uint64_t grid_hash(const grid *set, uint64_t hash) {
    for (int y = 0; y < set->height; y++) {
        hash = hash_number(hash_number(hash, set->rows[y][0]), set->rows[y][1]);
    }
    return hash;
}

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

bool grid_is_empty(const grid *set) {
    cell any;
    return !grid_first(set, &any);
}

int grid_packed_words(const grid *set) {
    return set->width > WORD_BITS ? ROW_WORDS * set->height : set->height;
}

void grid_pack(const grid *set, uint64_t *words) {
    for (int y = 0; y < set->height; y++) {
        *words++ = set->rows[y][0];
        if (set->width > WORD_BITS) {
            *words++ = set->rows[y][1];
        }
    }
}

void grid_unpack(grid *set, const uint64_t *words) {
    for (int y = 0; y < set->height; y++) {
        set->rows[y][0] = *words++;
        set->rows[y][1] = set->width > WORD_BITS ? *words++ : 0;
    }
}

void grid_set_intersection(grid *out, const grid *a, const grid *b) {
    for (int y = 0; y < out->height; y++) {
        out->rows[y][0] = a->rows[y][0] & b->rows[y][0];
        out->rows[y][1] = a->rows[y][1] & b->rows[y][1];
    }
}

void grid_copy_within(grid *to, const grid *from, const grid *cells) {
    for (int y = 0; y < to->height; y++) {
        for (int word = 0; word < ROW_WORDS; word++) {
            to->rows[y][word] ^= (to->rows[y][word] ^ from->rows[y][word]) & cells->rows[y][word];
        }
    }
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

bool grid_find(const grid *set, cell *at) {
    for (; at->y < set->height; *at = (cell){0, at->y + 1}) {
        for (int word = 0; word < ROW_WORDS; word++) {
            const uint64_t rest = set->rows[at->y][word] & ~low_bits(at->x - word * WORD_BITS);
            if (rest) {
                at->x = word * WORD_BITS + __builtin_ctzll(rest);
                return true;
            }
        }
    }
    return false;
}

grid grid_of_cell(const grid *board, cell at) {
    grid set = grid_empty(board->width, board->height);
    grid_put(&set, at, true);
    return set;
}

grid grid_box(int width, int height, cell first, cell last) {
    grid out = grid_empty(width, height);
    const int end = min_int(last.x + 1, width);
    for (int y = max_int(first.y, 0); y <= last.y && y < height; y++) {
        out.rows[y][0] = low_bits(end) & ~low_bits(first.x);
        out.rows[y][1] = low_bits(end - WORD_BITS) & ~low_bits(first.x - WORD_BITS);
    }
    return out;
}

bool grid_is_tidy(const grid *set) {
    const grid others = grid_complement(set);
    return grid_count(set) + grid_count(&others) == set->width * set->height;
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

static inline void add_neighbours(grid *out, const grid *set, const grid *through) {
    for (int y = 0; y < set->height; y++) {
        const uint64_t low = set->rows[y][0];
        const uint64_t high = set->rows[y][1];
        const uint64_t beside[ROW_WORDS] = {low << 1 | low >> 1 | high << (WORD_BITS - 1),
                                            high << 1 | high >> 1 | low >> (WORD_BITS - 1)};
        for (int word = 0; word < ROW_WORDS; word++) {
            const uint64_t above = y > 0 ? set->rows[y - 1][word] : 0;
            const uint64_t below = y + 1 < set->height ? set->rows[y + 1][word] : 0;
            out->rows[y][word] |= (beside[word] | above | below) & through->rows[y][word];
        }
    }
}

grid grid_neighbours(const grid *set, const grid *through) {
    grid out = grid_empty(set->width, set->height);
    add_neighbours(&out, set, through);
    return out;
}

grid grid_spread(const grid *set, const grid *through) {
    grid out = *set;
    add_neighbours(&out, set, through);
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
