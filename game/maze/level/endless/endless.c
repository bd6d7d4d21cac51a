// Dailies and seed codes depend on every number here, and on the order in which chances are drawn.
#include "game/maze/level/endless/endless.h"

#include "game/maze/level/endless/order.h"
#include "game/maze/level/endless/proof.h"
#include "game/maze/level/endless/vary.h"
#include "game/maze/rules/mechanic/mechanic_set.h"

// The share of the hardness that each try keeps, in percent.
static const int TRIES[] = {100, 100, 100, 100, 100, 100, 75, 50, 25, 0, 0, 0};

enum { STAND_INS = 3 }; // other recipes to try, once each, for one that fails every try

static bool try_once(const vary_desc *desc, rng *random, maze_level *level) {
    *level = endless_vary(desc, random);
    if (!maze_level_is_valid(level) || !endless_warns_in_time(level, desc->recipe)) {
        return false;
    }
    maze_route route = endless_prove(level, desc->ramp->spare_ticks);
    const bool proved = route_length(&route) > 0;
    route_free(&route);
    return proved;
}

// The recipe's items on a floor with no wall, which cannot be lost.
static maze_level bare_floor(const maze_level *recipe, uint32_t seed) {
    maze_level level = *recipe;
    level.fixed_walls = level.shifting = grid_empty(recipe->shifting.width, recipe->shifting.height);
    mechanics_clear(&level, 0);
    level.coins_required = level.par_ticks = 0;
    level.seed_fixed = true;
    level.seed = seed;
    return level;
}

static dealt_level deal(const maze_pack *recipes, int recipe, int depth, int more_coins, rng random) {
    const endless_ramp *ramp = &recipes->ramps[recipe];
    const int hardness = endless_hardness(ramp, depth);
    dealt_level dealt = {.recipe = recipe};
    for (int i = 0; i < COUNT_OF(TRIES); i++) {
        const vary_desc desc = {&recipes->levels[recipe], ramp, hardness * TRIES[i] / 100,
                                more_coins * TRIES[i] / 100, depth};
        dealt.eased = desc.hardness < hardness || desc.more_coins < more_coins;
        if (try_once(&desc, &random, &dealt.level)) {
            return dealt;
        }
    }
    dealt.eased = true;
    for (int i = 1; i <= STAND_INS && i < recipes->count; i++) {
        dealt.recipe = (recipe + recipes->count - i) % recipes->count;
        if (try_once(
                &(vary_desc){&recipes->levels[dealt.recipe], &recipes->ramps[dealt.recipe], .depth = depth},
                &random, &dealt.level)) {
            return dealt;
        }
    }
    return (dealt_level){bare_floor(&recipes->levels[recipe], rng_next(&random)), recipe, true};
}

dealt_level endless_deal(const maze_pack *recipes, uint32_t seed, int depth) {
    return deal(recipes, endless_recipe_at(recipes, seed, depth), depth, 0,
                rng_seeded(seed, (uint64_t)depth));
}

// An odd factor gives each day a seed of its own, far from the small ones that people type.
uint32_t daily_seed(int day) {
    return (uint32_t)day * UINT32_C(2654435761);
}

dealt_level daily_deal(const maze_pack *recipes, int day, int index) {
    const uint32_t seed = daily_seed(day);
    const int recipe = daily_recipe_at(recipes, seed, index);
    const endless_ramp *ramp = &recipes->ramps[recipe];
    return deal(recipes, recipe, daily_depth(ramp, index), ramp->daily_coins,
                rng_seeded(seed, PACK_MAX_LEVELS + (uint64_t)index));
}
