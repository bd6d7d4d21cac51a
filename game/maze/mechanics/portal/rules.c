#include "game/maze/rules/mechanic.h"

static bool is_valid(const maze_level *level) {
    bool paired = true;
    for (int tile = 0; tile < level->tiles.count; tile++) {
        paired &=
            level->tiles.defs[tile].kind != MECHANIC_PORTAL || tiles_count_cells(&level->tiles, tile) == 2;
    }
    return paired;
}

// False unless `entered` is a portal.
static bool find_exit(const maze_level *level, cell entered, cell *exit) {
    const int tile = tiles_of_kind_at(&level->tiles, MECHANIC_PORTAL, entered);
    for (*exit = (cell){0, 0}; tile != NO_TILE && tiles_find(&level->tiles, tile, exit); exit->x++) {
        if (!cell_equal(*exit, entered)) {
            return true;
        }
    }
    return false;
}

// A wall on the far end shuts this end too, so nobody jumps into a wall.
static bool allows_step(const maze_state *state, cell to, direction way) {
    (void)way;
    cell exit;
    return !find_exit(maze_current_level(state), to, &exit) || maze_can_enter(state, exit);
}

static void on_step(mechanic_context *context, direction way) {
    (void)way;
    cell exit;
    if (find_exit(context->level, context->state->player, &exit)) {
        mechanic_move_player(context, exit);
    }
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    (void)motion;
    json_int(json, "pairs", level->portal.count);
}

const mechanic PORTAL_MECHANIC = {
    .traits = TRAIT_MOVES_PLAYER,
    .is_tile = true,
    .most = PORTALS_MOST,
    .reads_board_only = true,
    .is_valid = is_valid,
    .report = report,
    .allows_step = allows_step,
    .on_step = on_step,
    .link = find_exit,
};
