#include "game/maze/rules/mechanic/mechanic.h"

static void on_step(mechanic_context *context, direction way) {
    if (maze_tile_def_at(context->state, MECHANIC_ICE, context->state->player)) {
        mechanic_push_player(context, way);
    }
}

static tile_passage passage(const maze_level *level, int tile) {
    (void)level;
    (void)tile;
    return (tile_passage){.slides = true};
}

const mechanic ICE_MECHANIC = {
    .traits = TRAIT_MOVES_PLAYER,
    .is_tile = true,
    .most = TILES_MOST,
    .reads_board_only = true,
    .on_step = on_step,
    .passage = passage,
};
