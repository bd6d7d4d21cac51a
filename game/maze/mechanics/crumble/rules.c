#include "game/maze/rules/mechanic/mechanic.h"

static void on_leave(mechanic_context *context, cell from) {
    if (maze_tile_def_at(context->state, MECHANIC_CRUMBLE, from)) {
        mechanic_emit(context, from, maze_tile_at(context->state, from));
        mechanic_set_tile(context, from, NO_TILE);
        mechanic_close_cell(context, from, 0);
    }
}

static tile_passage passage(const maze_level *level, int tile) {
    (void)level;
    (void)tile;
    return (tile_passage){.is_fragile = true};
}

const mechanic CRUMBLE_MECHANIC = {
    .traits = TRAIT_CHANGES_CELLS,
    .is_tile = true,
    .most = TILES_MOST,
    .reads_board_only = true,
    .on_leave = on_leave,
    .passage = passage,
};
