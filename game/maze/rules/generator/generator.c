// Every test of a candidate wall looks only at the cells around it, so a layout takes linear time.
#include "game/maze/rules/generator/generator.h"

enum {
    MAX_SITES = (GRID_MAX_SIDE + 2) * (GRID_MAX_SIDE + 2),
    RING = 8,          // the sites around one site
    MAX_NEAR = 1 + 12, // the sites within two steps of one site
};

enum {
    SITE_WALL = 1,
    SITE_SOLID = 2,    // no route crosses it: a wall, the door or the margin
    SITE_WAS_OPEN = 4, // in the previous layout
};

// The board with a margin of one cell, so that each cell has eight neighbours. A site indexes it.
typedef struct {
    int stride;
    int ring[RING]; // offsets, clockwise from above: sides are even and corners odd
    uint8_t flags[MAX_SITES];
    uint16_t parent[MAX_SITES]; // union-find: solid sites that touch, if only at a corner, are a barrier
    uint16_t candidates[GRID_MAX_SIDE * GRID_MAX_SIDE];
    int candidate_count;
    grid walls;
} plot;

static bool has(const plot *board, int site, int flag) {
    return (board->flags[site] & flag) != 0;
}

static int around(const plot *board, int site, int turn) {
    return site + board->ring[turn % RING];
}

static int barrier_of(plot *board, int site) {
    while (board->parent[site] != site) {
        board->parent[site] = board->parent[board->parent[site]];
        site = board->parent[site];
    }
    return site;
}

static void make_solid(plot *board, int site) {
    board->flags[site] |= SITE_SOLID;
    board->parent[site] = (uint16_t)site;
    int root = site;
    for (int turn = 0; turn < RING; turn++) {
        if (has(board, around(board, site, turn), SITE_SOLID)) {
            const int other = barrier_of(board, around(board, site, turn));
            board->parent[max_int(root, other)] = (uint16_t)min_int(root, other);
            root = min_int(root, other);
        }
    }
}

// The margin is one barrier, whose root is site 0.
static void lay_margin(plot *board, int width, int height) {
    const int stride = width + 2;
    const int ring[RING] = {-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1};
    board->stride = stride;
    for (int turn = 0; turn < RING; turn++) {
        board->ring[turn] = ring[turn];
    }
    for (int y = 0; y < height + 2; y++) {
        for (int x = 0; x < stride; x++) {
            const bool margin = x == 0 || y == 0 || x > width || y > height;
            board->flags[y * stride + x] = margin ? SITE_SOLID : 0;
            board->parent[y * stride + x] = 0;
        }
    }
}

static void lay_out(plot *board, const maze_level *level, const grid *previous, const grid *keep_open) {
    board->walls = level->fixed_walls;
    board->candidate_count = 0;
    lay_margin(board, board->walls.width, board->walls.height);
    for (int y = 0; y < board->walls.height; y++) {
        for (int x = 0; x < board->walls.width; x++) {
            const cell at = {x, y};
            const int site = (y + 1) * board->stride + x + 1;
            if (grid_has(&level->fixed_walls, at)) {
                board->flags[site] |= SITE_WALL;
                make_solid(board, site);
            } else if (cell_equal(at, level->door)) {
                make_solid(board, site);
            } else if (previous && !grid_has(previous, at)) {
                board->flags[site] |= SITE_WAS_OPEN;
            }
            if (grid_has(&level->shifting, at) && !grid_has(keep_open, at)) {
                board->candidates[board->candidate_count++] = (uint16_t)site;
            }
        }
    }
}

static void shuffle_candidates(plot *board, rng *random) {
    for (int i = board->candidate_count - 1; i > 0; i--) {
        const int pick = rng_below(random, i + 1);
        const uint16_t site = board->candidates[pick];
        board->candidates[pick] = board->candidates[i];
        board->candidates[i] = site;
    }
}

// Bit `turn` tells whether that neighbour has the flag.
static unsigned ring_of(const plot *board, int site, int flag) {
    unsigned bits = 0;
    for (int turn = 0; turn < RING; turn++) {
        bits |= (unsigned)has(board, around(board, site, turn), flag) << turn;
    }
    return bits;
}

// Whether the ring holds a corner and the sides on both hands of it: three cells of a 2x2 square.
static bool fills_square(unsigned ring) {
    const unsigned sides = 0x55;
    const unsigned twice = (ring & 0xffU) * 0x101U;
    return (twice & twice >> 1 & twice >> 2 & sides) != 0;
}

// In the plane, a wall parts the floor exactly when it closes a loop: when one barrier touches it in
// two places that have open sides between them. The last cell of a closed room counts as a cut too.
static bool cuts_floor(plot *board, int site) {
    int first_open = 0;
    while (first_open < RING && has(board, around(board, site, first_open), SITE_SOLID)) {
        first_open += 2;
    }
    if (first_open == RING) {
        return true;
    }
    int barriers[RING / 2];
    int count = 0;
    bool stretch_counted = false;
    for (int turn = first_open + 1; turn < first_open + RING; turn++) {
        const int neighbour = around(board, site, turn);
        if (!has(board, neighbour, SITE_SOLID)) {
            stretch_counted = stretch_counted && turn % 2 == 1;
        } else if (!stretch_counted) {
            const int barrier = barrier_of(board, neighbour);
            for (int i = 0; i < count; i++) {
                if (barriers[i] == barrier) {
                    return true;
                }
            }
            barriers[count++] = barrier;
            stretch_counted = true;
        }
    }
    return false;
}

// Lists `site` and what lies within two steps of it in the previous layout, and returns how many.
static int list_near(const plot *board, int site, int near[MAX_NEAR]) {
    int count = 0;
    near[count++] = site;
    for (int turn = 0; turn < RING; turn += 2) {
        const int side = around(board, site, turn);
        const int beyond = around(board, side, turn);
        const int corner = around(board, site, turn + 1);
        const bool side_open = has(board, side, SITE_WAS_OPEN);
        if (side_open) {
            near[count++] = side;
        }
        if (side_open && has(board, beyond, SITE_WAS_OPEN)) {
            near[count++] = beyond;
        }
        if (has(board, corner, SITE_WAS_OPEN) &&
            (side_open || has(board, around(board, site, turn + 2), SITE_WAS_OPEN))) {
            near[count++] = corner;
        }
    }
    return count;
}

static bool can_escape(const plot *board, int from, int closing) {
    int near[MAX_NEAR];
    const int count = list_near(board, from, near);
    for (int i = 0; i < count; i++) {
        if (near[i] != closing && !has(board, near[i], SITE_WALL)) {
            return true;
        }
    }
    return false;
}

// Whether `site` is the last refuge of a player who stands on it or near it.
static bool traps_player(const plot *board, int site) {
    if (!has(board, site, SITE_WAS_OPEN)) {
        return false;
    }
    int near[MAX_NEAR];
    const int count = list_near(board, site, near);
    for (int i = 0; i < count; i++) {
        const bool closes = near[i] == site || has(board, near[i], SITE_WALL);
        if (closes && !can_escape(board, near[i], site)) {
            return true;
        }
    }
    return false;
}

static bool try_wall(plot *board, int site) {
    if (has(board, site, SITE_WALL) || fills_square(ring_of(board, site, SITE_WALL)) ||
        cuts_floor(board, site) || traps_player(board, site)) {
        return false;
    }
    board->flags[site] |= SITE_WALL;
    make_solid(board, site);
    grid_put(&board->walls, (cell){site % board->stride - 1, site / board->stride - 1}, true);
    return true;
}

grid generator_grow(const maze_level *level, const grid *previous, const grid *keep_open, rng *random) {
    plot board;
    lay_out(&board, level, previous, keep_open);
    shuffle_candidates(&board, random);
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
