#include "game/maze/rules/mechanic/mechanic.h"

static bool is_solid(const maze_state *state, int record) {
    const tile_def *gate = tiles_def_of_record(&state->cells.tiles, MECHANIC_GATE, record);
    const bool flipped = state->motion.floor_switch.flipped & tile_group_bit(gate);
    return flipped == (gate->option != 0);
}

static tile_passage passage(const maze_level *level, int tile) {
    return (tile_passage){.is_locked = level->tiles.defs[tile].option == 0, .opener = MECHANIC_FLOOR_SWITCH};
}

const mechanic GATE_MECHANIC = {
    .is_tile = true,
    .most = TILES_MOST,
    .reads_board_only = true,
    .is_solid = is_solid,
    .passage = passage,
};
