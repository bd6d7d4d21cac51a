#include "game/maze/level/endless/vary.h"

#include "game/maze/level/endless/board.h"

int endless_hardness(const endless_ramp *ramp, int depth) {
    const int span = max_int(ramp->hardest_depth - ramp->first_depth, 1);
    return clamp_int(depth - (ramp->first_depth - 1), 0, span) * HARDNESS_FULL / span;
}

static int between(int easiest, int hardest, int hardness) {
    return (int)(((int64_t)easiest * (HARDNESS_FULL - hardness) + (int64_t)hardest * hardness +
                  HARDNESS_FULL / 2) /
                 HARDNESS_FULL);
}

int endless_shorten(const maze_level *level, int ticks, int percent, int least) {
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

// The mechanic's table if the level uses it, and otherwise one with no hooks.
static const mechanic_section *hooks_of(const maze_level *level, mechanic_id id) {
    static const mechanic_section NONE;
    return maze_level_uses(level, id) ? MECHANIC_SECTIONS[id] : &NONE;
}

// Every time shrinks alike, so that mechanics which were drawn in step stay nearly so.
static void quicken(maze_level *level, int percent) {
    int least_shift = max_int(LEAST_PERIOD_TICKS, level->warning_ticks);
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        const mechanic_section *hooks = hooks_of(level, id);
        if (hooks->least_shift) {
            least_shift = max_int(least_shift, hooks->least_shift(level));
        }
    }
    level->shift_ticks = endless_shorten(level, level->shift_ticks, percent, least_shift);
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        const mechanic_section *hooks = hooks_of(level, id);
        if (hooks->quicken) {
            hooks->quicken(level, percent, least_shift);
        }
    }
}

static bool mechanics_fit(const maze_level *level) {
    bool fit = true;
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        const mechanic_section *hooks = hooks_of(level, id);
        fit &= !hooks->most_for_board || mechanic_count(level, id) <= hooks->most_for_board(level);
    }
    return fit;
}

static void add_coins(maze_level *level, int placed, int required) {
    level->random_coins = min_int(level->random_coins + placed, maze_level_coin_room(level));
    level->coins_required =
        min_int(level->coins_required + required, level->random_coins + grid_count(&level->drawn_coins));
}

static void quicken_actors(maze_level *level, int percent) {
    for (actor_def *def = level->actors.items; def < level->actors.items + level->actors.count; def++) {
        def->step_ticks = endless_shorten(level, def->step_ticks, percent, ACTOR_LEAST_STEP_TICKS);
    }
}

static void raise_price(int *price, int percent) {
    const int64_t raised = ((int64_t)*price * (100 + percent) + 50) / 100;
    *price = *price == PRICE_NOT_SOLD ? *price : raised > LEVEL_MAX_AMOUNT ? LEVEL_MAX_AMOUNT : (int)raised;
}

static void raise_prices(maze_level *level, int percent) {
    for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
        raise_price(&level->prices[item], percent);
    }
    for (int i = 0; i < level->custom.count; i++) {
        raise_price(&level->custom.items[i].price, percent);
    }
    raise_price(&level->relics.relic_price, percent);
    raise_price(&level->relics.redraw_price, percent);
}

bool endless_toss(rng *random) {
    return rng_below(random, 2) == 1;
}

static void reverse_some(maze_level *level, rng *random) {
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        const mechanic_section *hooks = hooks_of(level, id);
        if (hooks->reverse) {
            hooks->reverse(level, random);
        }
    }
}

maze_level endless_vary(const vary_desc *desc, rng *random) {
    const maze_level *recipe = desc->recipe;
    const endless_ramp *ramp = desc->ramp;
    const int hardness = desc->hardness;
    reshape_desc shape = {between(0, ramp->extra_cells, hardness)};
    if (ramp->mirror) {
        shape.flip_x = endless_toss(random);
        shape.flip_y = endless_toss(random);
        shape.transpose = recipe->fixed_walls.width == recipe->fixed_walls.height && endless_toss(random);
    }
    maze_level level = endless_reshape(recipe, &shape);
    if (!mechanics_fit(&level)) {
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
    if (ramp->hardest_actor_percent < 100) {
        quicken_actors(&level, between(100, ramp->hardest_actor_percent, hardness));
    }
    raise_prices(&level, desc->depth * ramp->price_rise_percent);
    level.depth = desc->depth + 1;
    level.par_ticks = 0; // it was for the recipe's own board
    level.seed_fixed = true;
    level.seed = rng_next(random);
    return level;
}
