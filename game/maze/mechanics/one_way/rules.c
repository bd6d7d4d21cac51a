#include "game/maze/rules/mechanic/mechanic.h"

static bool allows_step(const maze_state *state, cell to, direction way) {
    const tile_def *arrow = maze_tile_def_at(state, MECHANIC_ONE_WAY, to);
    return !arrow || (direction)arrow->option == way;
}

static tile_passage passage(const maze_level *level, int tile) {
    return (tile_passage){.barred_ways = EVERY_WAY & ~(1U << level->tiles.defs[tile].option)};
}

const mechanic ONE_WAY_MECHANIC = {
    .is_tile = true,
    .most = TILES_MOST,
    .reads_board_only = true,
    .allows_step = allows_step,
    .passage = passage,
};
