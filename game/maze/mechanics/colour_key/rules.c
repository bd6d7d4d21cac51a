#include "game/maze/rules/mechanic/mechanic.h"

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    tiles_report_marks(json, "held", &level->tiles, MECHANIC_COLOUR_KEY, motion->colour_key.held);
}

// Like a coin, a key is taken however the player comes to its cell.
static void on_leave(mechanic_context *context, cell from) {
    (void)from;
    const cell at = context->state->player;
    const tile_def *key = maze_tile_def_at(context->state, MECHANIC_COLOUR_KEY, at);
    if (key) {
        colour_key_state *own = context->own;
        own->held |= tile_group_bit(key);
        mechanic_emit(context, at, maze_tile_at(context->state, at));
        mechanic_set_tile(context, at, NO_TILE);
        mechanic_update_solids(context);
    }
}

static tile_passage passage(const maze_level *level, int tile) {
    (void)level;
    (void)tile;
    return (tile_passage){0};
}

const mechanic COLOUR_KEY_MECHANIC = {
    .traits = TRAIT_CHANGES_CELLS,
    .is_tile = true,
    .most = TILES_MOST,
    .reads_board_only = true,
    .report = report,
    .on_leave = on_leave,
    .passage = passage,
};
