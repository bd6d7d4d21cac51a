#include "game/maze/level/endless/order.h"

#include "engine/base/rng.h"

// Levels take the streams from 0 up.
#define ENDLESS_STREAM UINT64_MAX
#define DAILY_STREAM (UINT64_MAX - 1)

// Draws among the offers of the highest rank, each as likely as any other.
typedef struct {
    int recipe, rank, ties;
} draw;

static void offer(draw *best, int recipe, int rank, rng *random) {
    if (best->ties == 0 || rank > best->rank) {
        *best = (draw){recipe, rank, 1};
    } else if (rank == best->rank && rng_below(random, ++best->ties) == 0) {
        best->recipe = recipe;
    }
}

static bool is_in_play(const endless_ramp *ramp, int depth) {
    return depth >= ramp->first_depth - 1 && (ramp->last_depth == KEY_OFF || depth < ramp->last_depth);
}

// `since` holds the levels since each recipe was dealt, or 0 if it has not been.
static int next_recipe(const maze_pack *recipes, int depth, const int *since, rng *random) {
    enum { JUST_DEALT, NOT_IN_PLAY, RECENT, RESTED, NEW };
    int in_play = 0;
    for (int i = 0; i < recipes->count; i++) {
        in_play += is_in_play(&recipes->ramps[i], depth);
    }
    draw best = {0};
    for (int i = 0; i < recipes->count; i++) {
        const int rank = since[i] == 0 ? NEW : since[i] > in_play * 2 / 3 ? RESTED : RECENT;
        if (is_in_play(&recipes->ramps[i], depth)) {
            offer(&best, i, since[i] == 1 && in_play > 1 ? JUST_DEALT : rank, random);
        } else if (in_play == 0) {
            offer(&best, i, since[i] == 1 ? JUST_DEALT : NOT_IN_PLAY, random);
        }
    }
    return best.recipe;
}

int endless_recipe_at(const maze_pack *recipes, uint32_t seed, int depth) {
    rng random = rng_seeded(seed, ENDLESS_STREAM);
    int since[PACK_MAX_LEVELS] = {0};
    int recipe = 0;
    for (int level = 0; level <= depth; level++) {
        recipe = next_recipe(recipes, level, since, &random);
        for (int i = 0; i < recipes->count; i++) {
            since[i] = i == recipe ? 1 : since[i] + (since[i] > 0);
        }
    }
    return recipe;
}

int daily_depth(const endless_ramp *ramp, int index) {
    return ramp->daily_depths[index] - 1;
}

static bool share_a_mechanic(const maze_level *a, const maze_level *b) {
    bool shared = false;
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        shared |= maze_level_uses(a, id) && maze_level_uses(b, id);
    }
    return shared;
}

// Being in play counts most, then being new today, then bringing other mechanics.
static int daily_rank(const maze_pack *recipes, int recipe, const int *earlier, int index) {
    const endless_ramp *ramp = &recipes->ramps[recipe];
    bool is_new = true;
    bool differs = true;
    for (int i = 0; i < index; i++) {
        is_new &= earlier[i] != recipe;
        differs &= !share_a_mechanic(&recipes->levels[earlier[i]], &recipes->levels[recipe]);
    }
    const bool in_play = ramp->daily_depths[index] != KEY_OFF && is_in_play(ramp, daily_depth(ramp, index));
    return in_play * 4 + is_new * 2 + differs;
}

int daily_recipe_at(const maze_pack *recipes, uint32_t seed, int index) {
    rng random = rng_seeded(seed, DAILY_STREAM);
    int chosen[DAILY_LEVELS] = {0};
    for (int level = 0; level <= index; level++) {
        draw best = {0};
        for (int i = 0; i < recipes->count; i++) {
            offer(&best, i, daily_rank(recipes, i, chosen, level), &random);
        }
        chosen[level] = best.recipe;
    }
    return chosen[index];
}
