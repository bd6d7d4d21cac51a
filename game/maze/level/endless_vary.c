#include "game/maze/level/endless_vary.h"

#include "game/maze/level/endless_board.h"

int endless_hardness(const endless_ramp *ramp, int depth) {
    const int span = max_int(ramp->hardest_depth - ramp->first_depth, 1);
    return clamp_int(depth - (ramp->first_depth - 1), 0, span) * HARDNESS_FULL / span;
}

static int between(int easiest, int hardest, int hardness) {
    return (int)(((int64_t)easiest * (HARDNESS_FULL - hardness) + (int64_t)hardest * hardness +
                  HARDNESS_FULL / 2) /
                 HARDNESS_FULL);
}

// To the nearest whole move under the step clock.
static int shortened(const maze_level *level, int ticks, int percent, int least) {
    const int unit = maze_level_time_unit(level);
    const int units = (int)(((int64_t)ticks * percent + (int64_t)unit * 50) / ((int64_t)unit * 100));
    return max_int(units * unit, maze_level_round_up(level, least));
}

static void shorten_warning(maze_level *level, const endless_ramp *ramp, int hardness) {
    const int hardest = ramp->hardest_warning_ticks;
    if (hardest != KEY_OFF && hardest < level->warning_ticks) {
        level->warning_ticks = maze_level_round_up(level, between(level->warning_ticks, hardest, hardness));
    }
}

static int least_crossing(maze_level level) {
    if (!maze_level_uses(&level, MECHANIC_SWEEP)) {
        return 0;
    }
    level.sweep.speed = SWEEP_MOST_SPEED;
    return sweep_crossing_ticks(&level);
}

// Every time shrinks alike, so that mechanics which were drawn in step stay nearly so.
static void quicken(maze_level *level, int percent) {
    const int least_shift =
        max_int(max_int(LEAST_PERIOD_TICKS, level->warning_ticks), least_crossing(*level));
    level->shift_ticks = shortened(level, level->shift_ticks, percent, least_shift);
    for (int i = 0; i < level->frames.count; i++) {
        level->frames.ticks[i] = shortened(level, level->frames.ticks[i], percent, least_shift);
    }
    for (int i = 0; i < level->conveyors.count; i++) {
        conveyor_desc *belt = &level->conveyors.items[i];
        belt->ticks = shortened(level, belt->ticks, percent, LEAST_PERIOD_TICKS);
    }
    for (int i = 0; i < level->plates.count; i++) {
        plate_desc *plate = &level->plates.items[i];
        const int least = plate->effect == PLATE_HOLD ? 1 : plates_least_fuse(level);
        plate->ticks = plate->ticks == 0 ? 0 : shortened(level, plate->ticks, percent, least);
    }
    if (maze_level_uses(level, MECHANIC_SWEEP)) {
        sweep_desc *wave = &level->sweep;
        wave->speed = min_int(wave->speed * 100 / percent, SWEEP_MOST_SPEED);
        while (wave->speed < SWEEP_MOST_SPEED &&
               sweep_crossing_ticks(level) > maze_level_shortest_shift(level)) {
            wave->speed++;
        }
    }
}

static void add_coins(maze_level *level, int placed, int required) {
    level->random_coins = min_int(level->random_coins + placed, maze_level_coin_room(level));
    level->coins_required =
        min_int(level->coins_required + required, level->random_coins + grid_count(&level->drawn_coins));
}

static bool toss(rng *random) {
    return rng_below(random, 2) == 1;
}

static void reverse_some(maze_level *level, rng *random) {
    if (maze_level_uses(level, MECHANIC_SWEEP) && toss(random)) {
        level->sweep.way = direction_reversed(level->sweep.way);
    }
    for (int i = 0; i < level->conveyors.count; i++) {
        conveyor_desc *belt = &level->conveyors.items[i];
        belt->way = toss(random) ? direction_reversed(belt->way) : belt->way;
    }
}

maze_level endless_vary(const vary_desc *desc, rng *random) {
    const maze_level *recipe = desc->recipe;
    const endless_ramp *ramp = desc->ramp;
    const int hardness = desc->hardness;
    reshape_desc shape = {between(0, ramp->extra_cells, hardness)};
    if (ramp->mirror) {
        shape.flip_x = toss(random);
        shape.flip_y = toss(random);
        shape.transpose = recipe->fixed_walls.width == recipe->fixed_walls.height && toss(random);
    }
    maze_level level = endless_reshape(recipe, &shape);
    if (level.frames.count > frames_room(&level)) {
        shape.extra_cells = 0;
        level = endless_reshape(recipe, &shape);
    }
    if (ramp->reverse) {
        reverse_some(&level, random);
    }
    shorten_warning(&level, ramp, hardness);
    quicken(&level, between(100, ramp->hardest_time_percent, hardness));
    add_coins(&level, desc->more_coins + between(0, ramp->extra_coins, hardness),
              desc->more_coins + between(0, ramp->extra_required, hardness));
    level.par_ticks = 0; // it was for the recipe's own board
    level.seed_fixed = true;
    level.seed = rng_next(random);
    return level;
}
