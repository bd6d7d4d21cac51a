#include "game/maze/rules/mechanic/mechanic_set.h"

#include "engine/base/hash.h"

#include <string.h>

_Static_assert(MECHANIC_COUNT < 32, "a set of mechanics is the bits of an int");
_Static_assert(sizeof(direction) == sizeof(int), "flat data may hold enums");

// Where a mechanic's data lies in a level and in the walls' clock.
typedef struct {
    const char *name;
    size_t params_at, params_size, state_at, state_size;
} mechanic_layout;

#define TABLE(NAME, name) &NAME##_MECHANIC,
#define LAYOUT(NAME, name)                                                                  \
    {#name, offsetof(maze_level, name), sizeof(name##_params), offsetof(maze_motion, name), \
     sizeof(name##_state)},

const mechanic *const MECHANICS[MECHANIC_COUNT] = {EACH_MECHANIC(TABLE)};
static const mechanic_layout LAYOUTS[MECHANIC_COUNT] = {EACH_MECHANIC(LAYOUT)};

// The parameters as ints: the count, and then the records.
static const int *ints_of(const maze_level *level, mechanic_id id) {
    return (const int *)((const char *)level + LAYOUTS[id].params_at);
}

static int *ints_to_set(maze_level *level, mechanic_id id) {
    return (int *)((char *)level + LAYOUTS[id].params_at);
}

static int record_ints(mechanic_id id) {
    return (int)(MECHANICS[id]->record_size / sizeof(int));
}

int mechanic_count(const maze_level *level, mechanic_id id) {
    return ints_of(level, id)[0];
}

bool maze_level_uses(const maze_level *level, mechanic_id id) {
    return mechanic_count(level, id) != 0;
}

const char *mechanic_name(mechanic_id id) {
    return LAYOUTS[id].name;
}

unsigned mechanics_of(const maze_level *level) {
    unsigned set = 0;
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        set |= (unsigned)maze_level_uses(level, id) << id;
    }
    return set;
}

unsigned mechanic_traits(mechanic_id id) {
    const mechanic *each = MECHANICS[id];
    const bool watches = each->actor || each->is_solid || each->allows_step || each->before_step ||
                         each->on_leave || each->on_step || each->on_event || each->on_time ||
                         each->on_action;
    const bool moves_walls =
        each->shape || each->unreached || each->needs_shift || each->on_shift || each->pass;
    const bool hides_moves =
        (each->shape && !each->remove_movable && !each->only_adds_walls) || (each->pass && !each->timer);
    return each->traits | (moves_walls ? TRAIT_MOVES_WALLS : 0) | (hides_moves ? TRAIT_HIDES_WALL_MOVES : 0) |
           (each->on_switch ? TRAIT_STEPS_MOVE_WALLS : 0) | (each->on_move ? TRAIT_TURN_BASED : 0) |
           (watches ? TRAIT_WATCHES_PLAYER : 0) | (each->on_action ? TRAIT_ADDS_ACTIONS : 0) |
           ((watches || each->on_move) && !each->reads_board_only ? TRAIT_READS_RUN : 0);
}

unsigned maze_level_traits(const maze_level *level) {
    unsigned traits = 0;
    for (unsigned rest = mechanics_of(level); rest != 0; rest &= rest - 1) {
        traits |= mechanic_traits(mechanics_first_id(rest));
    }
    return traits;
}

void mechanic_add_record(maze_level *level, mechanic_id id, const void *record) {
    int *ints = ints_to_set(level, id);
    memcpy(ints + 1 + ints[0] * record_ints(id), record, MECHANICS[id]->record_size);
    ints[0]++;
}

void mechanics_clear(maze_level *level, unsigned kept_traits) {
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        if (kept_traits == 0 || (mechanic_traits(id) & ~kept_traits)) {
            memset(ints_to_set(level, id), 0, LAYOUTS[id].params_size);
        }
    }
    level->tiles = (maze_tiles){0};
    level->program = NULL;
    level->actors = (actor_defs){0};
}

bool mechanic_time_is_valid(const maze_level *level, int ticks, int least) {
    return ticks >= least && ticks <= LEVEL_MAX_TICKS && ticks % maze_level_time_unit(level) == 0;
}

// A tile mechanic has a record for each of its tiles, and any other has no tile. Likewise for actors.
static bool count_is_valid(const maze_level *level, mechanic_id id) {
    const int count = mechanic_count(level, id);
    return count >= 0 && count <= MECHANICS[id]->most &&
           tiles_count_of_kind(&level->tiles, id) == (MECHANICS[id]->is_tile ? count : 0) &&
           actor_defs_count_of_kind(&level->actors, id) == (MECHANICS[id]->actor ? count : 0);
}

bool mechanics_are_valid(const maze_level *level) {
    const unsigned used = mechanics_of(level);
    bool valid = used == 0 || (level->warning_ticks <= level->shift_ticks &&
                               mechanic_time_is_valid(level, level->shift_ticks, LEAST_PERIOD_TICKS));
    for (mechanic_id id = 0; id < MECHANIC_COUNT && valid; id++) {
        valid = count_is_valid(level, id);
    }
    for (unsigned rest = used; rest != 0 && valid; rest &= rest - 1) {
        valid = !mechanics_first(rest)->is_valid || mechanics_first(rest)->is_valid(level);
    }
    return valid;
}

static bool has_tile_mechanic(unsigned set) {
    bool found = false;
    for (unsigned rest = set; rest != 0; rest &= rest - 1) {
        found |= mechanics_first(rest)->is_tile;
    }
    return found;
}

static bool has_actor_mechanic(unsigned set) {
    bool found = false;
    for (unsigned rest = set; rest != 0; rest &= rest - 1) {
        found |= mechanics_first(rest)->actor != NULL;
    }
    return found;
}

// The count is left out where it can only be 1.
static void write_params(buffer *out, const maze_level *level, mechanic_id id) {
    const int *ints = ints_of(level, id);
    for (int i = MECHANICS[id]->most == 1; i <= ints[0] * record_ints(id); i++) {
        wire_put_number(out, (uint64_t)ints[i]);
    }
    if (MECHANICS[id]->write_extra) {
        MECHANICS[id]->write_extra(out, level);
    }
}

static void read_params(wire_reader *in, maze_level *level, mechanic_id id) {
    int *ints = ints_to_set(level, id);
    ints[0] = MECHANICS[id]->most == 1 ? 1 : wire_get_int(in, MECHANICS[id]->most);
    for (int i = 1; i <= ints[0] * record_ints(id); i++) {
        ints[i] = wire_get_int(in, LEVEL_MAX_TICKS);
    }
    if (MECHANICS[id]->read_extra) {
        MECHANICS[id]->read_extra(in, level);
    }
}

void mechanics_write(buffer *out, const maze_level *level) {
    const unsigned used = mechanics_of(level);
    wire_put_number(out, used);
    for (unsigned rest = used; rest != 0; rest &= rest - 1) {
        write_params(out, level, mechanics_first_id(rest));
    }
    if (has_tile_mechanic(used)) {
        tiles_write(out, &level->tiles);
    }
    if (has_actor_mechanic(used)) {
        actor_defs_write(out, &level->actors);
    }
}

bool mechanics_read(wire_reader *in, maze_level *level) {
    const unsigned listed = (unsigned)wire_get_int(in, (1 << MECHANIC_COUNT) - 1);
    for (unsigned rest = listed; rest != 0; rest &= rest - 1) {
        read_params(in, level, mechanics_first_id(rest));
    }
    if (has_tile_mechanic(listed)) {
        tiles_read(in, &level->tiles);
    }
    if (has_actor_mechanic(listed)) {
        actor_defs_read(in, &level->actors);
    }
    return listed != 0 && listed == mechanics_of(level);
}

void *mechanic_state(maze_motion *motion, mechanic_id id) {
    return (char *)motion + LAYOUTS[id].state_at;
}

static uint64_t hash_flat_state(const maze_motion *motion, mechanic_id id, uint64_t hash) {
    for (size_t at = 0; at + sizeof(int) <= LAYOUTS[id].state_size; at += sizeof(int)) {
        int number = 0;
        memcpy(&number, (const char *)motion + LAYOUTS[id].state_at + at, sizeof number);
        hash = hash_number(hash, (uint64_t)number);
    }
    return hash;
}

uint64_t mechanics_hash_state(const maze_level *level, const maze_motion *motion, uint64_t hash) {
    for (unsigned rest = motion->active; rest != 0; rest &= rest - 1) {
        const mechanic *each = mechanics_first(rest);
        hash = each->hash ? each->hash(level, motion, hash)
                          : hash_flat_state(motion, mechanics_first_id(rest), hash);
    }
    return hash;
}
