#include "game/maze/rules/actors/kind.h"

enum { SCARED_STEPS = 5 }; // with coins in its sack and none left to take, it runs from a player this near

static direction way_from_player(board_query *query, cell at) {
    distance_map *map = query_to_player(query);
    const int steps = distances_at(map, at, SCARED_STEPS);
    for (direction way = 0; way < DIRECTION_COUNT && steps != OUT_OF_REACH; way++) {
        if (distances_at(map, cell_step(at, way), steps + 1) == steps + 1) {
            return way;
        }
    }
    return NO_STEP;
}

static direction decide(mechanic_context *context, board_query *query, maze_actor *one) {
    (void)context;
    distance_map *coins = query_to_coins(query);
    if (distances_at(coins, one->at, OUT_OF_REACH) != OUT_OF_REACH) {
        return distances_way(coins, one->at);
    }
    return one->loot > 0 ? way_from_player(query, one->at) : NO_STEP;
}

static const actor_kind KIND = {
    .name = "thief",
    .usual_step_ticks = TICKS_PER_SECOND / 2,
    .decide = decide,
    .takes_coins = true,
    .recoil_ticks = 2 * TICKS_PER_SECOND,
};

const mechanic THIEF_MECHANIC = {
    .traits = TRAIT_GIVES_THINGS,
    .actor = &KIND,
    .most = ACTORS_MOST,
    .reads_board_only = true,
};
