// A course and its levels as bytes, and the hash of a level.
#include "game/maze/rules/codec.h"

#include "engine/base/hash.h"
#include "game/maze/rules/mechanic/mechanic_set.h"

#include <limits.h>

// The limits of level files that validity alone does not imply.
enum { MOST_LEVELS = 1000, MOST_WALLET = 100000000 };

// The flags of a level's last part. After its seed come the keys of rules 2, and then the set of its
// mechanics and each one's own bytes, and then its options, and then its depth and its relics. A level that
// does without them has the bytes that it had before them.
enum { HAS_SEED = 1, HAS_MECHANICS = 2, HAS_RULES_2 = 4, HAS_OPTIONS = 8, HAS_RELICS_OR_DEPTH = 16 };

#define AT(field) offsetof(maze_level, field)

// Each is an int of at least -1, and is stored one higher.
static const size_t LEVEL_NUMBERS[] = {
    AT(start.x),
    AT(start.y),
    AT(door.x),
    AT(door.y),
    AT(random_coins),
    AT(shift_ticks),
    AT(warning_ticks),
    AT(density_percent),
    AT(key_reveal_cells),
    AT(coins_required),
    AT(starting_wallet),
    AT(prices[ITEM_COMPASS]),
    AT(prices[ITEM_CRYSTAL]),
    AT(prices[ITEM_SHIELD]),
    AT(amounts[ITEM_CRYSTAL]),
    AT(par_ticks),
};

_Static_assert(BUILT_IN_ITEMS == 3, "a new item needs its price and amount stored, and its sale hashed");

static int number_of(const maze_level *level, int index) {
    return *(const int *)((const char *)level + LEVEL_NUMBERS[index]);
}

static int bytes_a_row(const grid *set) {
    return (set->width + 7) / 8;
}

static void write_grid(buffer *out, const grid *set) {
    for (int y = 0; y < set->height; y++) {
        wire_put_fixed(out, set->rows[y][0], min_int(bytes_a_row(set), 8));
        wire_put_fixed(out, set->rows[y][1], bytes_a_row(set) - 8);
    }
}

static void read_grid(wire_reader *in, int width, int height, grid *set) {
    *set = grid_empty(width, height);
    for (int y = 0; y < height; y++) {
        set->rows[y][0] = wire_get_fixed(in, min_int(bytes_a_row(set), 8));
        set->rows[y][1] = wire_get_fixed(in, max_int(bytes_a_row(set) - 8, 0));
    }
}

static void write_options(buffer *out, const maze_level *level) {
    wire_put_number(out, level->keyless);
    wire_put_number(out, (uint64_t)level->time_limit_ticks);
    wire_put_number(out, (uint64_t)level->light_radius);
    custom_items_write(out, &level->custom);
}

static void read_options(wire_reader *in, maze_level *level) {
    level->keyless = wire_get_int(in, 1);
    level->time_limit_ticks = wire_get_int(in, LEVEL_MAX_TICKS);
    level->light_radius = wire_get_int(in, GRID_MAX_SIDE);
    custom_items_read(in, &level->custom);
}

static bool has_relics_or_depth(const maze_level *level) {
    return level->relics.count > 0 || level->depth > 0;
}

// The parts that a level may lack. Its hash takes them as these bytes too.
static void write_later_parts(buffer *out, const maze_level *level) {
    if (mechanics_of(level) != 0) {
        mechanics_write(out, level);
    }
    if (maze_level_has_options(level)) {
        write_options(out, level);
    }
    if (has_relics_or_depth(level)) {
        wire_put_number(out, (uint64_t)level->depth);
        relic_params_write(out, &level->relics);
    }
}

static void write_level(buffer *out, const maze_level *level, const script_program *before) {
    wire_put_number(out, (uint64_t)level->fixed_walls.width);
    wire_put_number(out, (uint64_t)level->fixed_walls.height);
    write_grid(out, &level->fixed_walls);
    write_grid(out, &level->shifting);
    write_grid(out, &level->drawn_coins);
    for (int i = 0; i < COUNT_OF(LEVEL_NUMBERS); i++) {
        wire_put_number(out, (uint64_t)number_of(level, i) + 1);
    }
    wire_put_number(out, level->key_drawn);
    if (level->key_drawn) {
        wire_put_number(out, (uint64_t)level->key.x);
        wire_put_number(out, (uint64_t)level->key.y);
    }
    const bool has_rules_2 = maze_level_rules_version(level) >= 2;
    wire_put_number(out, (level->seed_fixed ? HAS_SEED : 0) | (mechanics_of(level) != 0 ? HAS_MECHANICS : 0) |
                             (has_rules_2 ? HAS_RULES_2 : 0) |
                             (maze_level_has_options(level) ? HAS_OPTIONS : 0) |
                             (has_relics_or_depth(level) ? HAS_RELICS_OR_DEPTH : 0));
    if (level->seed_fixed) {
        wire_put_number(out, level->seed);
    }
    if (has_rules_2) {
        wire_put_number(out, level->layout);
        wire_put_number(out, (uint64_t)(maze_level_limits_pace(level) ? level->steps_per_second
                                                                      : DEFAULT_STEPS_PER_SECOND));
    }
    write_later_parts(out, level);
    if (maze_level_uses(level, MECHANIC_SCRIPT)) {
        program_write(out, level->program, before);
    }
}

void maze_level_write(buffer *out, const maze_level *level, int rules_version, const script_program *before) {
    const maze_level played = maze_level_under_rules(level, rules_version);
    write_level(out, &played, before);
}

static bool read_level(wire_reader *in, maze_level *level, const script_program *before, arena *memory) {
    const int width = wire_get_int(in, GRID_MAX_SIDE);
    const int height = wire_get_int(in, GRID_MAX_SIDE);
    read_grid(in, width, height, &level->fixed_walls);
    read_grid(in, width, height, &level->shifting);
    read_grid(in, width, height, &level->drawn_coins);
    for (int i = 0; i < COUNT_OF(LEVEL_NUMBERS); i++) {
        *(int *)((char *)level + LEVEL_NUMBERS[i]) = wire_get_int(in, INT_MAX) - 1;
    }
    level->key_drawn = wire_get_int(in, 1);
    if (level->key_drawn) {
        level->key.x = wire_get_int(in, GRID_MAX_SIDE);
        level->key.y = wire_get_int(in, GRID_MAX_SIDE);
    }
    const int flags =
        wire_get_int(in, HAS_SEED | HAS_MECHANICS | HAS_RULES_2 | HAS_OPTIONS | HAS_RELICS_OR_DEPTH);
    level->seed_fixed = flags & HAS_SEED;
    level->seed = level->seed_fixed ? (uint32_t)wire_get_number(in, UINT32_MAX) : 0;
    if (flags & HAS_RULES_2) {
        level->layout = (maze_layout)wire_get_int(in, LAYOUT_COUNT - 1);
        level->steps_per_second = wire_get_int(in, DEFAULT_STEPS_PER_SECOND);
    }
    const bool whole = !(flags & HAS_MECHANICS) || mechanics_read(in, level);
    if (flags & HAS_OPTIONS) {
        read_options(in, level);
    }
    if (flags & HAS_RELICS_OR_DEPTH) {
        level->depth = wire_get_int(in, MOST_LEVELS);
        relic_params_read(in, &level->relics);
        in->failed |= !has_relics_or_depth(level);
    }
    if (maze_level_uses(level, MECHANIC_SCRIPT)) {
        level->program = program_read(in, before, memory);
    }
    return whole && !in->failed && maze_level_has_options(level) == ((flags & HAS_OPTIONS) != 0) &&
           maze_level_is_valid(level) && level->shift_ticks >= LEAST_PERIOD_TICKS;
}

void maze_course_write(buffer *out, maze_course course) {
    wire_put_number(out, (uint64_t)course.count);
    wire_put_number(out, (uint64_t)course.first);
    wire_put_number(out, (uint64_t)course.wallet);
    for (int i = 0; i < course.count; i++) {
        maze_level_write(out, &course.levels[i], course.rules_version,
                         i > 0 ? course.levels[i - 1].program : NULL);
    }
}

bool maze_course_read(byte_span bytes, arena *memory, maze_course *out) {
    wire_reader in = {bytes};
    out->count = wire_get_int(&in, MOST_LEVELS);
    out->first = wire_get_int(&in, out->count - 1);
    out->wallet = wire_get_int(&in, MOST_WALLET);
    maze_level *levels = out->count > 0 ? ARENA_NEW(memory, maze_level, out->count) : NULL;
    out->levels = levels;
    bool valid = levels != NULL;
    for (int i = 0; valid && i < out->count; i++) {
        valid = read_level(&in, &levels[i], i > 0 ? levels[i - 1].program : NULL, memory);
    }
    return valid && wire_is_done(&in);
}

uint64_t maze_level_hash(const maze_level *level) {
    const int key = level->key_drawn ? cell_number(level->key) : -1;
    const int facts[] = {level->fixed_walls.width, level->fixed_walls.height, key, level->seed_fixed};
    uint64_t hash = hash_number(HASH_START, level->seed_fixed ? level->seed : 0);
    for (int i = 0; i < COUNT_OF(facts); i++) {
        hash = hash_number(hash, (uint64_t)facts[i]);
    }
    for (int i = 0; i < COUNT_OF(LEVEL_NUMBERS); i++) {
        hash = hash_number(hash, (uint64_t)number_of(level, i));
    }
    if (maze_level_rules_version(level) >= 2) {
        hash = hash_number(hash_number(hash, level->layout), (uint64_t)maze_level_step_ticks(level));
    }
    buffer parts = {0};
    write_later_parts(&parts, level);
    hash = hash_bytes(hash, buffer_span(&parts));
    buffer_free(&parts);
    hash = level->program ? hash_number(hash, level->program->hash) : hash;
    return grid_hash(&level->drawn_coins, grid_hash(&level->shifting, grid_hash(&level->fixed_walls, hash)));
}
