#include "game/maze/rules/mechanic/mechanic.h"

static bool is_solid(const maze_state *state, int record) {
    const tile_def *lock = tiles_def_of_record(&state->cells.tiles, MECHANIC_LOCK, record);
    return !(state->motion.colour_key.held & tile_group_bit(lock));
}

static tile_passage passage(const maze_level *level, int tile) {
    (void)level;
    (void)tile;
    return (tile_passage){.is_locked = true, .opener = MECHANIC_COLOUR_KEY};
}

const mechanic LOCK_MECHANIC = {
    .is_tile = true,
    .most = TILES_MOST,
    .reads_board_only = true,
    .is_solid = is_solid,
    .passage = passage,
};
