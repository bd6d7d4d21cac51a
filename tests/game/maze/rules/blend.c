#include "tests/game/maze/rules/blend.h"

#include "game/maze/rules/mechanic/mechanic_set.h"
#include "tests/game/maze/rules/fixture.h"

static cell any_of(const grid *cells, rng *random) {
    cell at = {0, 0};
    for (int skipped = rng_below(random, grid_count(cells)); grid_find(cells, &at) && skipped > 0;
         skipped--) {
        at.x++;
    }
    return at;
}

static cell take(grid *unused, rng *random) {
    const cell at = any_of(unused, random);
    grid_put(unused, at, false);
    return at;
}

static void scatter(grid *set, int count, grid *unused, rng *random) {
    for (int i = 0; i < count; i++) {
        grid_put(set, take(unused, random), true);
    }
}

static int any_time(const blend_desc *desc, const maze_level *level, rng *random) {
    return (level->step_clock.on ? MOVE_TICKS : desc->grain) * (1 + rng_below(random, desc->most_grains));
}

static void add_frames(const blend_desc *desc, maze_level *level, rng *random) {
    for (int left = 1 + rng_below(random, 2); left > 0; left--) {
        grid walls = level->fixed_walls;
        for (int i = 0; i < desc->width * desc->height / 4; i++) {
            const int index = rng_below(random, desc->width * desc->height);
            const cell at = {index % desc->width, index / desc->width};
            grid_put(&walls, at, !grid_has(&walls, at) && !cell_equal(at, level->door));
        }
        assert_true(frames_add(level, &walls, any_time(desc, level, random)));
    }
}

static void add_belts(const blend_desc *desc, maze_level *level, rng *random) {
    for (int i = 0; i < 2; i++) {
        conveyor_desc belt = {.ticks = any_time(desc, level, random)};
        belt.way = (direction)rng_below(random, DIRECTION_COUNT);
        const int length = direction_is_horizontal(belt.way) ? desc->width : desc->height;
        belt.line = rng_below(random, direction_is_horizontal(belt.way) ? desc->height : desc->width);
        belt.first = rng_below(random, length - 1);
        belt.last = belt.first + 1 + rng_below(random, length - 1 - belt.first);
        level->conveyors.items[level->conveyors.count++] = belt;
    }
}

static void add_plates(const blend_desc *desc, maze_level *level, grid *unused, rng *random) {
    for (plate_effect effect = PLATE_TRIGGER; effect <= PLATE_HOLD; effect++) {
        plate_desc plate = {take(unused, random), effect};
        plate.ticks = effect == PLATE_HOLD ? any_time(desc, level, random) : 0;
        plate.uses = rng_below(random, 3);
        level->plates.items[level->plates.count++] = plate;
    }
}

static void add_portals(maze_level *level, grid *unused, rng *random) {
    level->portal.count = level->tiles.count = 1 + rng_below(random, 2);
    for (int tile = 0; tile < level->tiles.count; tile++) {
        level->tiles.defs[tile] = (tile_def){(uint32_t)('a' + tile), MECHANIC_PORTAL};
        tiles_put(&level->tiles, take(unused, random), tile);
        tiles_put(&level->tiles, take(unused, random), tile);
    }
}

static bool has(const blend_desc *desc, mechanic_id id) {
    return desc->mechanics >> id & 1U;
}

// One mark on up to `most` cells, or on fewer if the board is full.
static void add_tile(maze_level *level, tile_def def, const void *record, int most, grid *unused,
                     rng *random) {
    const int tile = level->tiles.count++;
    def.mark = (uint32_t)(0x3b1 + tile); // a Greek letter, as none is a built-in mark
    level->tiles.defs[tile] = def;
    mechanic_add_record(level, def.kind, record);
    for (int left = 1 + rng_below(random, most); left > 0 && !grid_is_empty(unused); left--) {
        tiles_put(&level->tiles, take(unused, random), tile);
    }
}

static void add_tiles(const blend_desc *desc, maze_level *level, grid *unused, rng *random) {
    static const struct {
        mechanic_id kind;
        int options, group, most_cells;
    } KINDS[] = {
        {MECHANIC_COLOUR_KEY, 1, 1, 1},
        {MECHANIC_LOCK, 1, 1, 2},
        {MECHANIC_FLOOR_SWITCH, 1, 2, 1},
        {MECHANIC_GATE, 2, 2, 2},
        {MECHANIC_ONE_WAY, DIRECTION_COUNT, 0, 2},
        {MECHANIC_SPIKES, 1, 0, 2},
        {MECHANIC_CRUMBLE, 1, 0, 3},
        {MECHANIC_CUSTOM_TILE, 2, 0, 2},
        {MECHANIC_ICE, 1, 0, 5},
    };
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        if (!has(desc, KINDS[i].kind)) {
            continue;
        }
        spikes_desc spikes = {0}; // no other kind has a record
        if (KINDS[i].kind == MECHANIC_SPIKES && rng_below(random, 3) > 0) {
            spikes.up_ticks = any_time(desc, level, random);
            spikes.down_ticks = any_time(desc, level, random);
        }
        const tile_def def = {0, KINDS[i].kind, rng_below(random, KINDS[i].options), KINDS[i].group};
        add_tile(level, def, &spikes, KINDS[i].most_cells, unused, random);
    }
}

static void add_actor(const blend_desc *desc, maze_level *level, mechanic_id kind, const grid *floor,
                      rng *random) {
    actor_def def = {kind, any_time(desc, level, random), .placed = true};
    def.at = any_of(floor, random);
    level->actors.items[level->actors.count++] = def;
    if (kind == MECHANIC_PATROL) {
        patrol_path path = {2 + rng_below(random, 2), {def.at}};
        for (int i = 1; i < path.count; i++) {
            path.waypoints[i] = any_of(floor, random);
        }
        mechanic_add_record(level, kind, &path);
    } else if (kind == MECHANIC_HUNTER) {
        hunter_desc hunter = {rng_below(random, 2) ? any_time(desc, level, random) : 0};
        hunter.lock_steps = rng_below(random, 5);
        mechanic_add_record(level, kind, &hunter);
    } else {
        mechanic_add_record(level, kind, &(custom_actor_desc){rng_below(random, 2)}); // a thief has no record
    }
}

static void add_actors(const blend_desc *desc, maze_level *level, rng *random) {
    const grid walls = grid_union(&level->fixed_walls, &level->shifting);
    grid floor = maze_level_floor(level, &walls);
    grid_put(&floor, level->start, false);
    for (mechanic_id kind = 0; kind < MECHANIC_COUNT; kind++) {
        for (int left = has(desc, kind) && MECHANICS[kind]->actor ? 1 + rng_below(random, 2) : 0; left > 0;
             left--) {
            add_actor(desc, level, kind, &floor, random);
        }
    }
}

static void add_mechanics(const blend_desc *desc, maze_level *level, grid *unused, rng *random) {
    if (has(desc, MECHANIC_FRAMES)) {
        add_frames(desc, level, random);
    }
    if (has(desc, MECHANIC_SWEEP)) {
        static const int SPEEDS[] = {100, 200, 400, 500, 1000, 2000};
        level->sweep.speed = SPEEDS[rng_below(random, COUNT_OF(SPEEDS))];
        level->sweep.on = level->sweep.speed > 0;
        level->sweep.way = (direction)rng_below(random, DIRECTION_COUNT);
    }
    if (has(desc, MECHANIC_PLATES)) {
        add_plates(desc, level, unused, random);
    }
    if (has(desc, MECHANIC_CONVEYORS)) {
        add_belts(desc, level, random);
    }
    if (has(desc, MECHANIC_PORTAL)) {
        add_portals(level, unused, random);
    }
    add_tiles(desc, level, unused, random);
    add_actors(desc, level, random);
    if (has(desc, MECHANIC_RING)) {
        level->ring.on = true;
        level->ring.shifts = 1 + rng_below(random, 2);
        level->ring.least_radius = 1 + rng_below(random, 2);
    }
}

static maze_level try_level(const blend_desc *desc, rng *random) {
    maze_level level = {.key_drawn = true,
                        .density_percent = 38,
                        .amounts[ITEM_CRYSTAL] = 2 * desc->grain,
                        .prices = {PRICE_NOT_SOLD, PRICE_NOT_SOLD, PRICE_NOT_SOLD}};
    level.fixed_walls = level.shifting = level.drawn_coins = grid_empty(desc->width, desc->height);
    grid unused = grid_complement(&level.fixed_walls);
    level.start = take(&unused, random);
    level.door = take(&unused, random);
    level.key = take(&unused, random);
    scatter(&level.drawn_coins, desc->coins, &unused, random);
    scatter(&level.fixed_walls, desc->walls, &unused, random);
    scatter(&level.shifting, desc->shifting, &unused, random);
    level.step_clock.on = has(desc, MECHANIC_STEP_CLOCK);
    level.step_clock.waiting = level.step_clock.on && rng_below(random, 2);
    level.shift_ticks = any_time(desc, &level, random);
    add_mechanics(desc, &level, &unused, random);
    level.warning_ticks =
        maze_level_round_up(&level, 1 + rng_below(random, maze_level_shortest_shift(&level)));
    return level;
}

maze_level blend_level(const blend_desc *desc, rng *random) {
    for (;;) {
        const maze_level level = try_level(desc, random);
        if (maze_level_is_valid(&level)) {
            return level;
        }
    }
}

bool is_single_or_pair(unsigned mechanics) {
    return mechanics != 0 && __builtin_popcount(mechanics) <= 2;
}

unsigned next_single_or_pair(unsigned mechanics) {
    const unsigned lowest = mechanics & -mechanics;
    const unsigned next = mechanics == lowest ? mechanics + 1 : mechanics + lowest;
    return next >> MECHANIC_COUNT ? 0 : next;
}
