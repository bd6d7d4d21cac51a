#include "game/maze/solver/grid_pool.h"

enum { MOST_BYTES = 60 << 20 };

static uint64_t *words_of(const grid_pool *pool, int number) {
    return (uint64_t *)pool->words.data + number;
}

int grid_pool_add(grid_pool *pool, const grid *set) {
    uint64_t words[2 * GRID_MAX_SIDE];
    const int number = (int)(pool->words.size / sizeof words[0]);
    grid_pack(set, words);
    buffer_append(&pool->words, words, (size_t)grid_packed_words(set) * sizeof words[0]);
    return pool->words.failed || pool->words.size > MOST_BYTES ? GRID_POOL_FULL : number;
}

void grid_pool_get(const grid_pool *pool, int number, grid *set) {
    grid_unpack(set, words_of(pool, number));
}

void grid_pool_unite(grid_pool *pool, int number, const grid *set) {
    uint64_t *words = words_of(pool, number);
    const int row_words = grid_packed_words(set) / set->height;
    for (int y = 0; y < set->height; y++) {
        for (int word = 0; word < row_words; word++) {
            *words++ |= set->rows[y][word];
        }
    }
}

bool grid_pool_take_from(const grid_pool *pool, int number, grid *set) {
    const uint64_t *words = words_of(pool, number);
    const int row_words = grid_packed_words(set) / set->height;
    uint64_t left = 0;
    for (int y = 0; y < set->height; y++) {
        for (int word = 0; word < row_words; word++) {
            set->rows[y][word] &= ~*words++;
            left |= set->rows[y][word];
        }
    }
    return left != 0;
}

void grid_pool_free(grid_pool *pool) {
    buffer_free(&pool->words);
}
