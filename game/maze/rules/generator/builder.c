// Every test of a candidate wall looks only at the cells around it, so a layout takes linear time.
#include "game/maze/rules/generator/builder.h"

enum { MAX_NEAR = 1 + 12 }; // the sites within two steps of one site

static int barrier_of(wall_builder *board, int site) {
    while (board->parent[site] != site) {
        board->parent[site] = board->parent[board->parent[site]];
        site = board->parent[site];
    }
    return site;
}

static void make_solid(wall_builder *board, int site) {
    board->flags[site] |= SITE_SOLID;
    board->parent[site] = (uint16_t)site;
    board->barrier_count++;
    int root = site;
    for (int turn = 0; turn < SITE_RING; turn++) {
        if (site_has(board, site_around(board, site, turn), SITE_SOLID)) {
            const int other = barrier_of(board, site_around(board, site, turn));
            board->barrier_count -= other != root;
            board->parent[max_int(root, other)] = (uint16_t)min_int(root, other);
            root = min_int(root, other);
        }
    }
}

// The margin is one barrier, whose root is site 0.
static void lay_margin(wall_builder *board, int width, int height) {
    const int stride = width + 2;
    const int ring[SITE_RING] = {-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1};
    board->stride = stride;
    board->barrier_count = 1;
    for (int turn = 0; turn < SITE_RING; turn++) {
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

static void lay_out(wall_builder *board, const maze_level *level, const grid *previous,
                    const grid *keep_open) {
    board->walls = level->fixed_walls;
    board->candidate_count = 0;
    lay_margin(board, board->walls.width, board->walls.height);
    for (int y = 0; y < board->walls.height; y++) {
        for (int x = 0; x < board->walls.width; x++) {
            const cell at = {x, y};
            const int site = site_at(board, at);
            if (grid_has(&level->fixed_walls, at)) {
                board->flags[site] |= SITE_WALL;
                make_solid(board, site);
            } else if (cell_equal(at, level->door)) {
                make_solid(board, site);
            } else if (previous && !grid_has(previous, at)) {
                board->flags[site] |= SITE_WAS_OPEN;
            }
            if (grid_has(&level->shifting, at) && !grid_has(keep_open, at)) {
                board->flags[site] |= SITE_CANDIDATE;
                board->candidates[board->candidate_count++] = (uint16_t)site;
            }
        }
    }
}

static void shuffle_candidates(wall_builder *board, rng *random) {
    for (int i = board->candidate_count - 1; i > 0; i--) {
        const int pick = rng_below(random, i + 1);
        const uint16_t site = board->candidates[pick];
        board->candidates[pick] = board->candidates[i];
        board->candidates[i] = site;
    }
}

// In the plane, a wall parts the floor exactly when it closes a loop: when one barrier touches it in
// two places that have open sides between them. The last cell of a closed room counts as a cut too.
static bool cuts_floor(wall_builder *board, int site) {
    int first_open = 0;
    while (first_open < SITE_RING && site_has(board, site_around(board, site, first_open), SITE_SOLID)) {
        first_open += 2;
    }
    if (first_open == SITE_RING) {
        return true;
    }
    int barriers[SITE_RING / 2];
    int count = 0;
    bool stretch_counted = false;
    for (int turn = first_open + 1; turn < first_open + SITE_RING; turn++) {
        const int neighbour = site_around(board, site, turn);
        if (!site_has(board, neighbour, SITE_SOLID)) {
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
static int list_near(const wall_builder *board, int site, int near[MAX_NEAR]) {
    int count = 0;
    near[count++] = site;
    for (int turn = 0; turn < SITE_RING; turn += 2) {
        const int side = site_around(board, site, turn);
        const int beyond = site_around(board, side, turn);
        const int corner = site_around(board, site, turn + 1);
        const bool side_open = site_has(board, side, SITE_WAS_OPEN);
        if (side_open) {
            near[count++] = side;
        }
        if (side_open && site_has(board, beyond, SITE_WAS_OPEN)) {
            near[count++] = beyond;
        }
        if (site_has(board, corner, SITE_WAS_OPEN) &&
            (side_open || site_has(board, site_around(board, site, turn + 2), SITE_WAS_OPEN))) {
            near[count++] = corner;
        }
    }
    return count;
}

static bool can_escape(const wall_builder *board, int from, int closing) {
    int near[MAX_NEAR];
    const int count = list_near(board, from, near);
    for (int i = 0; i < count; i++) {
        if (near[i] != closing && !site_has(board, near[i], SITE_WALL)) {
            return true;
        }
    }
    return false;
}

// Whether `site` is the last refuge of a player who stands on it or near it.
static bool traps_player(const wall_builder *board, int site) {
    if (!site_has(board, site, SITE_WAS_OPEN)) {
        return false;
    }
    int near[MAX_NEAR];
    const int count = list_near(board, site, near);
    for (int i = 0; i < count; i++) {
        const bool closes = near[i] == site || site_has(board, near[i], SITE_WALL);
        if (closes && !can_escape(board, near[i], site)) {
            return true;
        }
    }
    return false;
}

void builder_begin(wall_builder *board, const maze_level *level, const grid *previous, const grid *keep_open,
                   rng *random) {
    lay_out(board, level, previous, keep_open);
    shuffle_candidates(board, random);
}

bool builder_try_wall(wall_builder *board, int candidate) {
    if (site_has(board, candidate, SITE_WALL) || cuts_floor(board, candidate) ||
        traps_player(board, candidate)) {
        return false;
    }
    board->flags[candidate] |= SITE_WALL;
    make_solid(board, candidate);
    grid_put(&board->walls, site_cell(board, candidate), true);
    return true;
}

void builder_remove_wall(wall_builder *board, int site) {
    board->flags[site] &= (uint8_t) ~(SITE_WALL | SITE_SOLID);
    grid_put(&board->walls, site_cell(board, site), false);
}
