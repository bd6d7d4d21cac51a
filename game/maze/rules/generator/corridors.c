// Walls are offered to the builder in the order of their importance: pillars, the rooms that close, and the
// gates that were shut. A gate that it refuses is one that joins two regions, so the board is never cut and
// nothing has to be tried again. Last, more gates open to make loops.
#include "game/maze/rules/generator/corridors.h"

#include "game/maze/rules/generator/builder.h"

#include <string.h>

// Replays of maze rules 2 depend on all of these.
enum {
    MOST_AGE = 15,
    AGE_NOISE = 8,  // a room's age counts as up to 7 more
    ROUTE_AGE = 10, // and as this much more on the route, which keeps Klasik as hard as it was when scattered
    ROOMS_A_CLOSING = 9,      // 4 of the 36 on a board of 13x13
    ROOMS_A_LONE_PILLAR = 16, // 2 there
    NO_LOOPS_DENSITY = 52,    // percent; for each point below it, 200 rooms get 3 more loops: 7 there at 38
};

static corridor_part part_of(const wall_builder *board, int site) {
    return corridor_part_at(site_cell(board, site));
}

static int room_number(cell room) {
    return room.y / 2 * ROOMS_A_SIDE + room.x / 2;
}

static int age_of(const room_ages *ages, int room) {
    return ages->pairs[room / 2] >> (room % 2 * 4) & MOST_AGE;
}

static void set_age(room_ages *ages, int room, int age) {
    ages->pairs[room / 2] ^= (uint8_t)((age_of(ages, room) ^ age) << (room % 2 * 4));
}

static int sides_with(const wall_builder *board, int site, int flag) {
    int count = 0;
    for (int turn = 0; turn < SITE_RING; turn += 2) {
        count += site_has(board, site_around(board, site, turn), flag);
    }
    return count;
}

// Whether a wall here would touch another at a corner only.
static bool meets_at_corner(const wall_builder *board, int site) {
    bool meets = false;
    for (int turn = 1; turn < SITE_RING; turn += 2) {
        meets |= site_has(board, site_around(board, site, turn), SITE_WALL) &&
                 !site_has(board, site_around(board, site, turn - 1), SITE_WALL) &&
                 !site_has(board, site_around(board, site, turn + 1), SITE_WALL);
    }
    return meets;
}

static void offer_wall(wall_builder *board, int site) {
    if (site_has(board, site, SITE_CANDIDATE) && !meets_at_corner(board, site)) {
        builder_try_wall(board, site);
    }
}

static void raise_pillars(wall_builder *board) {
    for (int i = 0; i < board->candidate_count; i++) {
        if (part_of(board, board->candidates[i]) == CORRIDOR_PILLAR) {
            offer_wall(board, board->candidates[i]);
        }
    }
}

// Marks the route: every shortest way in the previous layout from the start to the key, and on to the door.
static void mark_route(wall_builder *board, const maze_level *level, cell key) {
    uint16_t steps[MAX_SITES]; // from the key, plus 1; 0 where there is no way
    uint16_t queue[GRID_MAX_SIDE * GRID_MAX_SIDE];
    memset(steps, 0, (size_t)(board->stride * (board->walls.height + 2)) * sizeof *steps);
    const int door = site_at(board, level->door);
    int count = 0;
    queue[count++] = (uint16_t)site_at(board, level->keyless ? level->start : key);
    steps[queue[0]] = 1;
    for (int i = 0; i < count; i++) {
        for (int turn = 0; turn < SITE_RING && queue[i] != door; turn += 2) {
            const int next = site_around(board, queue[i], turn);
            if (steps[next] == 0 && (site_has(board, next, SITE_WAS_OPEN) || next == door)) {
                steps[next] = (uint16_t)(steps[queue[i]] + 1);
                queue[count++] = (uint16_t)next;
            }
        }
    }
    board->flags[door] |= SITE_MARKED;
    board->flags[site_at(board, level->start)] |= SITE_MARKED;
    for (int i = count - 1; i > 0; i--) {
        for (int turn = 0; turn < SITE_RING && site_has(board, queue[i], SITE_MARKED); turn += 2) {
            const int nearer = site_around(board, queue[i], turn);
            board->flags[nearer] |= steps[nearer] == steps[queue[i]] - 1 ? SITE_MARKED : 0;
        }
    }
}

// How many of the four rooms next to this one have all these flags.
static int next_rooms_with(const wall_builder *board, int room, int flags) {
    int count = 0;
    for (int turn = 0; turn < SITE_RING; turn += 2) {
        const int gate = site_around(board, room, turn);
        count += grid_inside(&board->walls, site_cell(board, gate)) &&
                 (board->flags[site_around(board, gate, turn)] & flags) == flags;
    }
    return count;
}

// A crossroads waits for a neighbour to close one of its gates, unless none of them can.
static bool may_close(const wall_builder *board, int room) {
    const bool waits = sides_with(board, room, SITE_WAS_OPEN) == DIRECTION_COUNT &&
                       next_rooms_with(board, room, SITE_CANDIDATE) > 0;
    return !waits && next_rooms_with(board, room, SITE_CANDIDATE | SITE_WALL) == 0;
}

static bool close_room(wall_builder *board, int room) {
    if (!may_close(board, room) || !builder_try_wall(board, room)) {
        return false;
    }
    for (int turn = 0; turn < SITE_RING; turn += 2) {
        offer_wall(board, site_around(board, room, turn));
    }
    return true;
}

// Closes up to `wanted` rooms, the oldest first.
static void close_rooms(wall_builder *board, bool is_first, int wanted, room_ages *ages, rng *random) {
    struct {
        uint16_t site;
        uint8_t rank;
    } rooms[ROOMS_A_SIDE * ROOMS_A_SIDE];
    int count = 0;
    for (int i = 0; i < board->candidate_count; i++) {
        const int site = board->candidates[i];
        if (part_of(board, site) == CORRIDOR_ROOM && (is_first || site_has(board, site, SITE_WAS_OPEN))) {
            const int room = room_number(site_cell(board, site));
            const int age = age_of(ages, room);
            set_age(ages, room, min_int(age + 1, MOST_AGE));
            rooms[count].site = (uint16_t)site;
            rooms[count++].rank = (uint8_t)(age + rng_below(random, AGE_NOISE) +
                                            (site_has(board, site, SITE_MARKED) ? ROUTE_AGE : 0));
        }
    }
    for (int rank = MOST_AGE + AGE_NOISE - 1 + ROUTE_AGE; rank >= 0; rank--) {
        for (int i = 0; i < count && wanted > 0; i++) {
            if (rooms[i].rank == rank && close_room(board, rooms[i].site)) {
                set_age(ages, room_number(site_cell(board, rooms[i].site)), 0);
                wanted--;
            }
        }
    }
}

// The turn from a gate toward one of its rooms. The other room is 4 turns on, and its pillars 2 and 6.
static int gate_turn(const wall_builder *board, int gate) {
    return site_cell(board, gate).x % 2 == 0 ? 2 : 0;
}

// No room will ever close such a gate, so it takes its chance anew in each layout.
static bool is_between_drawn_rooms(const wall_builder *board, const maze_level *level, int gate) {
    const int turn = gate_turn(board, gate);
    return !grid_has(&level->shifting, site_cell(board, site_around(board, gate, turn))) &&
           !grid_has(&level->shifting, site_cell(board, site_around(board, gate, turn + 4)));
}

static void shut_gates(wall_builder *board, const maze_level *level) {
    for (int i = 0; i < board->candidate_count; i++) {
        const int site = board->candidates[i];
        if (part_of(board, site) == CORRIDOR_GATE &&
            (!site_has(board, site, SITE_WAS_OPEN) || is_between_drawn_rooms(board, level, site))) {
            offer_wall(board, site);
        }
    }
}

// Whether it is a shut gate that would make a loop: it has two open rooms, and stands between two walls.
static bool can_make_loop(const wall_builder *board, int site) {
    const int turn = gate_turn(board, site);
    return site_has(board, site, SITE_WALL) && part_of(board, site) == CORRIDOR_GATE &&
           !site_has(board, site_around(board, site, turn), SITE_SOLID) &&
           !site_has(board, site_around(board, site, turn + 4), SITE_SOLID) &&
           sides_with(board, site, SITE_SOLID) == 2;
}

// How many of a shut gate's two pillars would stand alone without it.
static int pillars_held_by(const wall_builder *board, int gate) {
    int count = 0;
    for (int turn = 2; turn < SITE_RING; turn += 4) {
        const int pillar = site_around(board, gate, gate_turn(board, gate) + turn);
        count += site_has(board, pillar, SITE_CANDIDATE) && sides_with(board, pillar, SITE_SOLID) == 1;
    }
    return count;
}

static int count_lone_pillars(const wall_builder *board) {
    int count = 0;
    for (int i = 0; i < board->candidate_count; i++) {
        const int site = board->candidates[i];
        count += site_has(board, site, SITE_WALL) && sides_with(board, site, SITE_SOLID) == 0;
    }
    return count;
}

static void make_loops(wall_builder *board, int wanted, int most_lone_pillars) {
    int lone_left = max_int(most_lone_pillars - count_lone_pillars(board), 0);
    for (int i = 0; i < board->candidate_count && wanted > 0; i++) {
        const int gate = board->candidates[i];
        if (can_make_loop(board, gate) && pillars_held_by(board, gate) <= lone_left) {
            lone_left -= pillars_held_by(board, gate);
            builder_remove_wall(board, gate);
            wanted--;
        }
    }
}

static int count_rooms(const grid *cells) {
    int count = 0;
    for (cell at = {0, 0}; grid_find(cells, &at); at.x++) {
        count += corridor_part_at(at) == CORRIDOR_ROOM;
    }
    return count;
}

grid corridors_grow(const maze_level *level, const grid *previous, const grid *keep_open, cell key,
                    room_ages *ages, rng *random) {
    wall_builder board;
    builder_begin(&board, level, previous, keep_open, random);
    const int drawn_barriers = board.barrier_count;
    const int rooms = count_rooms(&level->shifting);
    const int loops = rooms * max_int(NO_LOOPS_DENSITY - level->density_percent, 0) * 3 / 200;

    mark_route(&board, level, key);
    raise_pillars(&board);
    close_rooms(&board, !previous, max_int((rooms + ROOMS_A_CLOSING / 2) / ROOMS_A_CLOSING, 1), ages, random);
    shut_gates(&board, level);
    make_loops(&board, loops - max_int(board.barrier_count - drawn_barriers, 0),
               max_int(rooms / ROOMS_A_LONE_PILLAR, 1));
    return board.walls;
}
