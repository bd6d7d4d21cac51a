#include "game/maze/rules/generator/scatter.h"

#include "game/maze/rules/generator/builder.h"

// Bit `turn` tells whether that neighbour has the flag.
static unsigned ring_of(const wall_builder *board, int site, int flag) {
    unsigned bits = 0;
    for (int turn = 0; turn < SITE_RING; turn++) {
        bits |= (unsigned)site_has(board, site_around(board, site, turn), flag) << turn;
    }
    return bits;
}

// Whether the ring holds a corner and the sides on both hands of it: three cells of a 2x2 square.
static bool fills_square(unsigned ring) {
    const unsigned sides = 0x55;
    const unsigned twice = (ring & 0xffU) * 0x101U;
    return (twice & twice >> 1 & twice >> 2 & sides) != 0;
}

static bool try_wall(wall_builder *board, int site) {
    return !fills_square(ring_of(board, site, SITE_WALL)) && builder_try_wall(board, site);
}

grid scatter_grow(const maze_level *level, const grid *previous, const grid *keep_open, rng *random) {
    wall_builder board;
    builder_begin(&board, level, previous, keep_open, random);
    // Rounded by chance, so that a map with a single shifting cell sees it close now and then.
    int wanted = (grid_count(&level->shifting) * level->density_percent + rng_below(random, 100)) / 100;

    // Open squares go first, because breaking them up is what turns halls into corridors.
    for (int i = 0; i < board.candidate_count && wanted > 0; i++) {
        const int site = board.candidates[i];
        wanted -= fills_square(~ring_of(&board, site, SITE_SOLID)) && try_wall(&board, site);
    }
    for (int i = 0; i < board.candidate_count && wanted > 0; i++) {
        wanted -= try_wall(&board, board.candidates[i]);
    }
    return board.walls;
}
