#include "game/maze/rules/generator/sequence.h"

#include "game/maze/rules/board/motion.h"
#include "game/maze/rules/generator/placement.h"
#include "game/maze/rules/generator/scatter.h"

// A map with few shifting cells often grows the same layout twice, and some can grow no other.
enum { TRIES_FOR_A_CHANGE = 4 };

// A drawn door may have only the generator's cells beside it. Each part of the board that touches the
// door keeps one of them open, unless it has a way there that never closes.
static void keep_door_in_reach(const maze_level *level, grid *keep_open) {
    const grid open = maze_level_floor(level, &level->fixed_walls);
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const cell step = cell_step(level->door, way);
        if (!grid_has(&level->shifting, step)) {
            continue;
        }
        const grid part = grid_flood(step, &open);
        bool has_way = false;
        for (direction other = 0; other < DIRECTION_COUNT; other++) {
            const cell side = cell_step(level->door, other);
            has_way |=
                grid_has(&part, side) && (!grid_has(&level->shifting, side) || grid_has(keep_open, side));
        }
        if (!has_way) {
            grid_put(keep_open, step, true);
        }
    }
}

static grid run_generator(maze_sequence *sequence, const maze_level *level, const grid *previous) {
    return level->layout == LAYOUT_CORRIDORS
               ? corridors_grow(level, previous, &sequence->keep_open, sequence->key, &sequence->ages,
                                &sequence->random)
               : scatter_grow(level, previous, &sequence->keep_open, &sequence->random);
}

// Cells that are lost by the end of the layout count as wall, so that the rest holds together without them.
// They get no walls of the generator's, which leaves a clear way out of them.
static grid grow(maze_sequence *sequence, const maze_level *level, const grid *previous) {
    const grid lost = motion_lost_cells(level, sequence->shifts + 1);
    if (grid_is_empty(&lost)) {
        return run_generator(sequence, level, previous);
    }
    maze_level rest = *level;
    rest.fixed_walls = grid_union(&level->fixed_walls, &lost);
    rest.shifting = grid_minus(&level->shifting, &lost);
    grid walls = run_generator(sequence, &rest, previous);
    grid_copy_within(&walls, &level->fixed_walls, &lost);
    return walls;
}

maze_deal maze_deal_level(const maze_level *level, uint32_t run_seed, int level_index) {
    rng random = level->seed_fixed ? rng_seeded(level->seed, 0) : rng_seeded(run_seed, (uint64_t)level_index);

    // The items come before the walls, so that they have room at any density.
    const cell key = placement_key(level, &random);
    const grid coins = placement_coins(level, key, &random);
    grid keep_open = coins;
    grid_put(&keep_open, key, true);
    keep_door_in_reach(level, &keep_open);

    maze_deal deal = {key, coins, {.keep_open = keep_open, .random = random, .key = key}};
    deal.sequence.walls = grow(&deal.sequence, level, NULL);
    return deal;
}

void maze_sequence_advance(maze_sequence *sequence, const maze_level *level) {
    if (!maze_level_is_generated(level)) {
        return;
    }
    const grid previous = sequence->walls;
    sequence->shifts++;
    for (int i = 0; i < TRIES_FOR_A_CHANGE && grid_differences(&sequence->walls, &previous) == 0; i++) {
        sequence->walls = grow(sequence, level, &previous);
    }
}
