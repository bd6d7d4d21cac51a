#include "tools/bots/target.h"

enum { MOST_SLACK_STEPS = 60 }; // a cell that lasts longer is in no hurry

static grid not_buried(const maze_state *state, const cost_map *map, const grid *items) {
    const grid buried = grid_intersection(&map->closing, &state->walls.now);
    return grid_minus(items, &buried);
}

static int coins_needed(const maze_state *state) {
    return maze_current_level(state)->coins_required - state->coins_taken;
}

bool targets_are_lost(const maze_state *state, const cost_map *map) {
    const grid coins = not_buried(state, map, &state->coins);
    return grid_count(&coins) < coins_needed(state) ||
           (!state->has_key && grid_has(&map->closing, state->key) &&
            grid_has(&state->walls.now, state->key));
}

// The steps to spare on getting there before it closes for good.
static int slack_steps(const target_desc *desc, cell at, int steps) {
    const maze_state *state = desc->state;
    if (!grid_has(&desc->map->closing, at)) {
        return MOST_SLACK_STEPS;
    }
    const int elapsed = maze_level_is_turn_based(desc->map->level) ? state->moves * MOVE_TICKS : state->tick;
    const int left = desc->map->closes_at[cell_index(&state->coins, at)] - elapsed;
    return min_int(left / desc->turn_ticks - steps, MOST_SLACK_STEPS);
}

// The lower, the sooner it goes there; COST_NO_WAY for never.
static int rank_of(const target_desc *desc, cell at, int steps) {
    const maze_state *state = desc->state;
    const int slack = slack_steps(desc, at, steps);
    if (cell_equal(at, state->key)) {
        return slack < MOST_SLACK_STEPS / 2 ? 0 : steps + slack / 2;
    }
    if (coins_needed(state) > 0) {
        return steps + (slack < 0 ? MOST_SLACK_STEPS : slack / 2);
    }
    return steps <= desc->detour_steps && slack > MOST_SLACK_STEPS / 4 ? steps : COST_NO_WAY;
}

cell target_choose(const target_desc *desc, rng *random) {
    const maze_state *state = desc->state;
    grid here = grid_of_cell(&state->coins, state->player);
    path_costs distances; // of the ways back from each cell, which are about as long as the ways there
    cost_map_measure(desc->map, &desc->known->layouts[2], &here, &distances);

    grid items = not_buried(state, desc->map, &state->coins);
    grid_put(&items, state->key, !state->has_key);
    cell best = desc->map->level->door;
    int least = COST_NO_WAY;
    for (cell at = {0, 0}; grid_find(&items, &at); at.x++) {
        const int rank = rank_of(desc, at, distances.to[cell_index(&here, at)] / COST_OF_STEP) +
                         rng_below(random, desc->noise_steps + 1);
        best = rank < least ? at : best;
        least = min_int(rank, least);
    }
    return best;
}

cell target_at_random(const cost_map *map, rng *random) {
    const grid floor = maze_level_floor(map->level, &map->solid);
    const grid reach = maze_level_reach(map->level, map->level->start, &floor);
    const grid *pool = grid_is_empty(&map->switches) ? &reach : &map->switches;
    cell at = {0, 0};
    for (int skipped = rng_below(random, grid_count(pool)); grid_find(pool, &at) && skipped > 0; skipped--) {
        at.x++;
    }
    return at;
}
