#include "game/maze/rules/mechanic/mechanic.h"

#include "engine/base/hash.h"

static grid outside(const maze_level *level, int radius) {
    const cell door = level->door;
    const grid inside =
        grid_box(level->fixed_walls.width, level->fixed_walls.height,
                 (cell){door.x - radius, door.y - radius}, (cell){door.x + radius, door.y + radius});
    return grid_complement(&inside);
}

int ring_first_radius(const maze_level *level) {
    const grid lasting = maze_level_lasting_walls(level);
    for (int radius = 0;; radius++) {
        const grid beyond = outside(level, radius);
        const grid open = grid_minus(&beyond, &lasting);
        if (grid_is_empty(&open)) {
            return radius;
        }
    }
}

static bool is_valid(const maze_level *level) {
    return maze_level_has_door(level) && level->ring.shifts > 0 && level->ring.shifts <= RING_MOST_SHIFTS &&
           level->ring.least_radius >= 1 && level->ring.least_radius <= GRID_MAX_SIDE;
}

static bool needs_shift(const maze_level *level, const maze_motion *motion) {
    return motion->ring.radius > level->ring.least_radius;
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    json_int(json, "radius", motion->ring.radius);
    if (needs_shift(level, motion)) {
        json_int(json, "shifts_left", motion->ring.shifts_left);
    } else {
        json_null(json, "shifts_left");
    }
}

static void begin(const maze_level *level, maze_motion *motion) {
    motion->ring = (ring_state){ring_first_radius(level), level->ring.shifts};
}

static uint64_t hash_state(const maze_level *level, const maze_motion *motion, uint64_t hash) {
    (void)level;
    const ring_state *ring = &motion->ring;
    return hash_number(hash, (uint64_t)(ring->radius << 16 | ring->shifts_left << 1 | ring->shrank));
}

static void on_shift(const maze_level *level, maze_motion *motion) {
    ring_state *ring = &motion->ring;
    ring->shrank = needs_shift(level, motion) && --ring->shifts_left == 0;
    if (ring->shrank) {
        ring->radius--;
        ring->shifts_left = level->ring.shifts;
    }
}

static void shape(const maze_level *level, const maze_motion *motion, bool before, grid *walls) {
    const grid closed = outside(level, motion->ring.radius + (before && motion->ring.shrank));
    *walls = grid_union(walls, &closed);
}

static void add_lost(const maze_level *level, int shifts, grid *cells) {
    const int radius = ring_first_radius(level) - shifts / level->ring.shifts;
    const grid closed = outside(level, max_int(radius, level->ring.least_radius));
    *cells = grid_union(cells, &closed);
}

const mechanic RING_MECHANIC = {
    .most = 1,
    .record_size = RECORD_OF(ring_params),
    .only_adds_walls = true,
    .is_valid = is_valid,
    .begin = begin,
    .report = report,
    .hash = hash_state,
    .needs_shift = needs_shift,
    .on_shift = on_shift,
    .shape = shape,
    .add_lost = add_lost,
};
