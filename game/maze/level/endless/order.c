#include "game/maze/level/endless/order.h"

#include "engine/base/rng.h"
#include "game/maze/solver/shortcuts.h"

// Levels take the streams from 0 up.
#define ENDLESS_STREAM UINT64_MAX
#define DAILY_STREAM (UINT64_MAX - 1)

enum { NO_RECIPE = -1 };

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

static bool is_boss(const endless_ramp *ramp) {
    return ramp->every != KEY_OFF;
}

static bool is_in_play(const endless_ramp *ramp, int depth) {
    return depth >= ramp->first_depth - 1 && (ramp->last_depth == KEY_OFF || depth < ramp->last_depth) &&
           (!is_boss(ramp) || (depth + 1) % ramp->every == 0);
}

// Of the bosses that are due, a new one comes first, and then any but the last. NO_RECIPE if none is due.
static int next_boss(const maze_pack *recipes, int depth, const int *since, rng *random) {
    draw best = {NO_RECIPE};
    for (int i = 0; i < recipes->count; i++) {
        const endless_ramp *ramp = &recipes->ramps[i];
        if (is_boss(ramp) && is_in_play(ramp, depth)) {
            offer(&best, i, since[i] == 0 ? 2 : since[i] > ramp->every, random);
        }
    }
    return best.recipe;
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
        recipe = next_boss(recipes, level, since, &random);
        recipe = recipe == NO_RECIPE ? next_recipe(recipes, level, since, &random) : recipe;
        for (int i = 0; i < recipes->count; i++) {
            since[i] = i == recipe ? 1 : since[i] + (since[i] > 0);
        }
    }
    return recipe;
}

int daily_depth(const endless_ramp *ramp, int index) {
    return ramp->daily_depths[index] - 1;
}

// The mechanics that are seen on its board as it begins, which leaves out a script and the powers.
static unsigned own_mechanics(const maze_level *level) {
    const maze_level walls = level_of_walls_alone(level);
    unsigned set = mechanics_of(&walls);
    for (const actor_def *def = level->actors.items; def < level->actors.items + level->actors.count; def++) {
        set |= (unsigned)def->placed << def->kind;
    }
    const grid tiles = maze_level_tile_cells(level);
    for (cell at = {0, 0}; grid_find(&tiles, &at); at.x++) {
        set |= 1U << level->tiles.defs[tiles_at(&level->tiles, at)].kind;
    }
    return set;
}

// Being in play counts most, then being new today, then bringing other mechanics.
static int daily_rank(const maze_pack *recipes, int recipe, const int *earlier, int index) {
    const endless_ramp *ramp = &recipes->ramps[recipe];
    bool is_new = true;
    bool differs = true;
    for (int i = 0; i < index; i++) {
        is_new &= earlier[i] != recipe;
        differs &=
            (own_mechanics(&recipes->levels[earlier[i]]) & own_mechanics(&recipes->levels[recipe])) == 0;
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
