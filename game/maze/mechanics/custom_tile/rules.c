#include "game/maze/rules/mechanic/mechanic.h"

static bool is_solid(const maze_state *state, int record) {
    return tiles_def_of_record(&state->cells.tiles, MECHANIC_CUSTOM_TILE, record)->option != 0;
}

static tile_passage passage(const maze_level *level, int tile) {
    return (tile_passage){.barred_ways = level->tiles.defs[tile].option != 0 ? EVERY_WAY : 0};
}

const mechanic CUSTOM_TILE_MECHANIC = {
    .is_tile = true,
    .most = TILES_MOST,
    .reads_board_only = true,
    .is_solid = is_solid,
    .passage = passage,
};
