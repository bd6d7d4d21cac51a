#include "game/maze/rules/mechanic/mechanic.h"

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    tiles_report_marks(json, "flipped", &level->tiles, MECHANIC_FLOOR_SWITCH, motion->floor_switch.flipped);
}

// The player is on the switch, so no gate can close on them.
static void on_step(mechanic_context *context, direction way) {
    (void)way;
    const cell at = context->state->player;
    const tile_def *pressed = maze_tile_def_at(context->state, MECHANIC_FLOOR_SWITCH, at);
    if (pressed) {
        floor_switch_state *own = context->own;
        own->flipped ^= tile_group_bit(pressed);
        mechanic_emit(context, at, maze_tile_at(context->state, at));
        mechanic_update_solids(context);
    }
}

const mechanic FLOOR_SWITCH_MECHANIC = {
    .is_tile = true,
    .most = TILES_MOST,
    .reads_board_only = true,
    .report = report,
    .on_step = on_step,
};
