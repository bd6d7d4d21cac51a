#include "tools/bots/target.h"

enum { MOST_SLACK_STEPS = 60 }; // a cell that lasts longer is in no hurry

static grid not_buried(const maze_state *state, const level_lore *lore, const grid *items) {
    const grid buried = grid_intersection(&lore->doomed, &state->walls.now);
    return grid_minus(items, &buried);
}

static int coins_needed(const maze_state *state) {
    return maze_current_level(state)->coins_required - state->coins_taken;
}

bool aim_is_lost(const maze_state *state, const level_lore *lore) {
    const grid coins = not_buried(state, lore, &state->coins);
    return grid_count(&coins) < coins_needed(state) ||
           (!state->has_key && grid_has(&lore->doomed, state->key) &&
            grid_has(&state->walls.now, state->key));
}

// The steps to spare on getting there before it closes for good.
static int slack_steps(const aim_desc *desc, cell at, int steps) {
    const maze_state *state = desc->state;
    if (!grid_has(&desc->lore->doomed, at)) {
        return MOST_SLACK_STEPS;
    }
    const int elapsed = level_is_untimed(desc->lore->level) ? state->moves * MOVE_TICKS : state->tick;
    const int left = desc->lore->doom[cell_index(&state->coins, at)] - elapsed;
    return min_int(left / desc->beat_ticks - steps, MOST_SLACK_STEPS);
}

// The lower, the sooner it goes there; LORE_FAR for never.
static int rank_of(const aim_desc *desc, cell at, int steps) {
    const maze_state *state = desc->state;
    const int slack = slack_steps(desc, at, steps);
    if (cell_equal(at, state->key)) {
        return slack < MOST_SLACK_STEPS / 2 ? 0 : steps + slack / 2;
    }
    if (coins_needed(state) > 0) {
        return steps + (slack < 0 ? MOST_SLACK_STEPS : slack / 2);
    }
    return steps <= desc->detour_steps && slack > MOST_SLACK_STEPS / 4 ? steps : LORE_FAR;
}

cell aim_choose(const aim_desc *desc, rng *random) {
    const maze_state *state = desc->state;
    grid here = grid_empty(state->coins.width, state->coins.height);
    grid_put(&here, state->player, true);
    lore_distances distances;
    lore_measure(desc->lore, &desc->view->layouts[2], &here, &distances);

    grid items = not_buried(state, desc->lore, &state->coins);
    grid_put(&items, state->key, !state->has_key);
    cell best = desc->lore->level->door;
    int least = LORE_FAR;
    for (cell at = {0, 0}; grid_find(&items, &at); at.x++) {
        const int rank = rank_of(desc, at, distances.to[cell_index(&here, at)] / LORE_STEP) +
                         rng_below(random, desc->whim_steps + 1);
        best = rank < least ? at : best;
        least = min_int(rank, least);
    }
    return best;
}

cell aim_wander(const level_lore *lore, rng *random) {
    const grid floor = maze_level_floor(lore->level, &lore->solid);
    const grid reach = grid_flood(lore->level->start, &floor);
    const grid *pool = grid_is_empty(&lore->switches) ? &reach : &lore->switches;
    cell at = {0, 0};
    for (int skipped = rng_below(random, grid_count(pool)); grid_find(pool, &at) && skipped > 0; skipped--) {
        at.x++;
    }
    return at;
}
