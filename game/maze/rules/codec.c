#include "game/maze/rules/codec.h"

#include "engine/base/hash.h"
#include "engine/base/utf8.h"
#include "game/maze/rules/actors/play.h"
#include "game/maze/rules/board/motion.h"
#include "game/maze/rules/mechanic/mechanic_set.h"
#include "game/maze/rules/relics/rest.h"

#include <limits.h>

// The limits of level files that validity alone does not imply.
enum {
    MOST_LEVELS = 1000,
    MOST_WALLET = 100000000,
    MOST_GLOW_PERCENT = 300,
    COLOUR_COUNT = 1 << 24,
};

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

static void write_relics_and_depth(buffer *out, const maze_level *level) {
    wire_put_number(out, (uint64_t)level->depth);
    relic_params_write(out, &level->relics);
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
    if (mechanics_of(level) != 0) {
        mechanics_write(out, level);
    }
    if (maze_level_has_options(level)) {
        write_options(out, level);
    }
    if (has_relics_or_depth(level)) {
        write_relics_and_depth(out, level);
    }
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

// The shape and the glow share one number.
enum { GLOW_COUNT = MOST_GLOW_PERCENT + 1 };

static void write_tile_look(buffer *out, const tile_look *look) {
    wire_put_number(out, look->figure.emoji);
    wire_put_number(out, look->has_colour ? look->colour + 1 : 0);
    wire_put_number(out, (uint64_t)look->shape * GLOW_COUNT + (uint64_t)look->glow_percent);
}

static tile_look read_tile_look(wire_reader *in) {
    tile_look look = {.figure.emoji = (uint32_t)wire_get_number(in, LAST_CODE_POINT)};
    const uint32_t colour = (uint32_t)wire_get_number(in, COLOUR_COUNT);
    look.has_colour = colour > 0;
    look.colour = look.has_colour ? colour - 1 : 0;
    const int shape_and_glow = wire_get_int(in, TILE_SHAPE_COUNT * GLOW_COUNT - 1);
    look.shape = (tile_shape)(shape_and_glow / GLOW_COUNT);
    look.glow_percent = shape_and_glow % GLOW_COUNT;
    return look;
}

static void write_item_looks(buffer *out, const maze_scenery *scenery, int count) {
    bool any = false;
    for (const maze_scenery *one = scenery; one < scenery + count; one++) {
        any |= one->item_count > 0 || one->relics;
    }
    for (const maze_scenery *one = scenery; any && one < scenery + count; one++) {
        wire_put_number(out, (uint64_t)one->item_count);
        for (const shop_look *look = one->items; look < one->items + one->item_count; look++) {
            wire_put_text(out, look->name);
            wire_put_text(out, look->description);
            wire_put_number(out, look->figure.emoji);
        }
    }
}

static void read_item_looks(wire_reader *in, maze_scenery *scenery, int count) {
    const bool any = in->rest.size > 0;
    for (maze_scenery *one = scenery; any && one < scenery + count; one++) {
        one->item_count = wire_get_int(in, CUSTOM_ITEMS_MOST);
        for (shop_look *look = one->items; look < one->items + one->item_count; look++) {
            look->name = wire_get_text(in);
            look->description = wire_get_text(in);
            look->figure.emoji = (uint32_t)wire_get_number(in, LAST_CODE_POINT);
        }
    }
}

static void write_relic_looks(buffer *out, const relic_looks *looks) {
    wire_put_number(out, (uint64_t)looks->count);
    for (const relic_look *look = looks->items; look < looks->items + looks->count; look++) {
        wire_put_text(out, look->name);
        wire_put_text(out, look->description);
        wire_put_number(out, look->figure.emoji);
        wire_put_fixed(out, look->colour, 3);
    }
}

static void read_relic_looks(wire_reader *in, maze_scenery *scenery, int count, arena *memory) {
    relic_looks *looks = ARENA_NEW(memory, relic_looks, 1);
    if (!looks) {
        in->failed = true;
        return;
    }
    looks->count = wire_get_int(in, RELICS_MOST);
    for (relic_look *look = looks->items; look < looks->items + looks->count; look++) {
        look->name = wire_get_text(in);
        look->description = wire_get_text(in);
        look->figure.emoji = (uint32_t)wire_get_number(in, LAST_CODE_POINT);
        look->colour = (uint32_t)wire_get_fixed(in, 3);
    }
    for (maze_scenery *one = scenery; one < scenery + count; one++) {
        one->relics = looks;
    }
}

enum { HAS_ACTOR_LOOKS = 1024 }; // added to the count of figures; the actors' looks then follow the tiles'

_Static_assert(FIGURE_COUNT == 5, "stored scenery has the tiles' looks after its fifth figure");

// Colours are counted, so that a later theme can have more of them. The tiles' looks are counted with the
// figures, and follow them. The looks of custom items come after the last level, if any level has one or
// the pack has relics, and the looks of its relics come last.
void maze_scenery_write(buffer *out, const maze_scenery *scenery, int count) {
    for (const maze_scenery *one = scenery; one < scenery + count; one++) {
        wire_put_text(out, one->name);
        wire_put_text(out, one->hint);
        wire_put_number(out, (uint64_t)one->theme.glow_percent);
        wire_put_number(out, THEME_COLOUR_COUNT);
        for (int i = 0; i < THEME_COLOUR_COUNT; i++) {
            wire_put_fixed(out, one->theme.colours[i], 3);
        }
        wire_put_number(out, FIGURE_COUNT + (uint64_t)one->theme.tile_count +
                                 (one->theme.actor_count > 0 ? HAS_ACTOR_LOOKS : 0));
        for (int i = 0; i < FIGURE_COUNT; i++) {
            wire_put_number(out, one->theme.figures[i].emoji);
        }
        for (int i = 0; i < one->theme.tile_count; i++) {
            write_tile_look(out, &one->theme.tiles[i]);
        }
        if (one->theme.actor_count > 0) {
            wire_put_number(out, (uint64_t)one->theme.actor_count);
        }
        for (int i = 0; i < one->theme.actor_count; i++) {
            write_tile_look(out, &one->theme.actors[i]);
        }
    }
    write_item_looks(out, scenery, count);
    if (count > 0 && scenery->relics) {
        write_relic_looks(out, scenery->relics);
    }
}

maze_scenery *maze_scenery_read(byte_span bytes, int count, arena *memory) {
    wire_reader in = {bytes};
    maze_scenery *scenery = ARENA_NEW(memory, maze_scenery, count);
    for (maze_scenery *one = scenery; scenery && one < scenery + count; one++) {
        one->name = wire_get_text(&in);
        const char *hint = wire_get_text(&in);
        one->hint = hint[0] ? hint : NULL;
        one->theme.glow_percent = wire_get_int(&in, MOST_GLOW_PERCENT);
        const int colours = wire_get_int(&in, THEME_COLOUR_COUNT);
        for (int i = 0; i < colours; i++) {
            one->theme.colours[i] = (uint32_t)wire_get_fixed(&in, 3);
        }
        const int counts = wire_get_int(&in, HAS_ACTOR_LOOKS + FIGURE_COUNT + TILES_MOST);
        in.failed |= counts % HAS_ACTOR_LOOKS > FIGURE_COUNT + TILES_MOST;
        const int figures = in.failed ? 0 : counts % HAS_ACTOR_LOOKS;
        for (int i = 0; i < min_int(figures, FIGURE_COUNT); i++) {
            one->theme.figures[i].emoji = (uint32_t)wire_get_number(&in, LAST_CODE_POINT);
        }
        while (FIGURE_COUNT + one->theme.tile_count < figures) {
            one->theme.tiles[one->theme.tile_count++] = read_tile_look(&in);
        }
        one->theme.actor_count = counts >= HAS_ACTOR_LOOKS ? wire_get_int(&in, ACTORS_MOST) : 0;
        for (int i = 0; i < one->theme.actor_count; i++) {
            one->theme.actors[i] = read_tile_look(&in);
        }
    }
    read_item_looks(&in, scenery, scenery ? count : 0);
    if (scenery && in.rest.size > 0) {
        read_relic_looks(&in, scenery, count, memory);
    }
    return wire_is_done(&in) ? scenery : NULL;
}

static uint64_t hash_ints(uint64_t hash, const int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        hash = hash_number(hash, (uint64_t)numbers[i]);
    }
    return hash;
}

uint64_t maze_level_hash(const maze_level *level) {
    const int key = level->key_drawn ? cell_number(level->key) : -1;
    const int facts[] = {level->fixed_walls.width, level->fixed_walls.height, key, level->seed_fixed};
    uint64_t hash =
        hash_ints(hash_number(HASH_START, level->seed_fixed ? level->seed : 0), facts, COUNT_OF(facts));
    for (int i = 0; i < COUNT_OF(LEVEL_NUMBERS); i++) {
        hash = hash_number(hash, (uint64_t)number_of(level, i));
    }
    if (maze_level_rules_version(level) >= 2) {
        hash = hash_number(hash_number(hash, level->layout), (uint64_t)maze_level_step_ticks(level));
    }
    if (mechanics_of(level) != 0) {
        buffer bytes = {0};
        mechanics_write(&bytes, level);
        hash = hash_bytes(hash, buffer_span(&bytes));
        buffer_free(&bytes);
    }
    if (maze_level_has_options(level)) {
        buffer bytes = {0};
        write_options(&bytes, level);
        hash = hash_bytes(hash, buffer_span(&bytes));
        buffer_free(&bytes);
    }
    if (has_relics_or_depth(level)) {
        buffer bytes = {0};
        write_relics_and_depth(&bytes, level);
        hash = hash_bytes(hash, buffer_span(&bytes));
        buffer_free(&bytes);
    }
    hash = level->program ? hash_number(hash, level->program->hash) : hash;
    return grid_hash(&level->drawn_coins, grid_hash(&level->shifting, grid_hash(&level->fixed_walls, hash)));
}

static uint64_t hash_mechanics(uint64_t hash, const maze_state *state) {
    const undo_history *history = &state->history;
    hash =
        motion_hash(maze_current_level(state), &state->motion, hash_number(hash, (uint64_t)history->count));
    hash =
        hash_bytes(hash, (byte_span){history->actions, (size_t)min_int(history->count, UNDO_HISTORY_MOST)});
    if (state->motion.traits & TRAIT_WATCHES_PLAYER) {
        hash = cells_hash(&state->cells, hash_number(hash, (uint64_t)state->grace));
        hash = actors_hash(state, hash);
    }
    if (maze_current_level(state)->program) {
        hash = script_memory_hash(&state->script, hash);
    }
    return grid_hash(&state->walls.old, grid_hash(&state->walls.laid, hash));
}

uint64_t maze_state_hash(const maze_state *state) {
    const int numbers[] = {
        (int)state->phase,
        state->level_index,
        state->tick,
        state->moves,
        state->wallet,
        state->collected,
        state->shield,
        state->level_began_tick,
        state->shift_in,
        state->shifts,
        state->player.x,
        state->player.y,
        state->key.x,
        state->key.y,
        state->has_key,
        state->compass,
        state->coins_left,
        state->coins_taken,
        state->sold[ITEM_COMPASS],
        state->sold[ITEM_CRYSTAL],
        state->sold[ITEM_SHIELD],
        state->opening_left,
        state->step_cooldown,
        state->queued_count,
    };
    uint64_t hash = hash_ints(hash_number(HASH_START, state->seed), numbers, COUNT_OF(numbers));
    for (int i = 0; i < state->queued_count; i++) {
        hash = hash_number(hash, state->queued[i]);
    }
    hash = state->motion.active != 0 ? hash_mechanics(hash, state) : hash;
    if (maze_level_has_options(maze_current_level(state))) {
        hash = hash_bytes(hash_number(hash, (uint64_t)state->time_left),
                          (byte_span){state->sold, sizeof state->sold});
    }
    hash = hash_number(hash, state->walls.base.random.state);
    hash = variables_hash(state->run_variables.items, state->run_variables.count, hash);
    hash = maze_rest_hash(state, hash);
    // Released replays were hashed before there were these two.
    hash = state->knocked_out != 0 ? hash_number(hash, (uint64_t)state->knocked_out) : hash;
    hash = state->score != 0 ? hash_number(hash, (uint64_t)state->score) : hash;
    return grid_hash(&state->walls.next, grid_hash(&state->walls.now, grid_hash(&state->coins, hash)));
}
