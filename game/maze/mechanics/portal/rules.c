#include "game/maze/rules/mechanic/mechanic.h"

// A tile that only a script lays has no cells yet.
static bool is_valid(const maze_level *level) {
    bool paired = true;
    for (int tile = 0; tile < level->tiles.count; tile++) {
        const int cells =
            level->tiles.defs[tile].kind == MECHANIC_PORTAL ? tiles_count_cells(&level->tiles, tile) : 0;
        paired &= cells == 0 || cells == 2;
    }
    return paired;
}

// False unless `entered` is a portal that leads somewhere. A script may leave one with any number of cells:
// each then leads to the next, and a lone one is plain floor.
static bool find_exit(const maze_tiles *tiles, cell entered, cell *exit) {
    return tiles_of_kind_at(tiles, MECHANIC_PORTAL, entered) != NO_TILE &&
           tiles_find_twin(tiles, entered, exit);
}

static bool link_cells(const maze_level *level, cell entered, cell *exit) {
    return find_exit(&level->tiles, entered, exit);
}

// A wall on the far end shuts this end too, so nobody jumps into a wall.
static bool allows_step(const maze_state *state, cell to, direction way) {
    (void)way;
    cell exit;
    return !find_exit(&state->cells.tiles, to, &exit) || maze_can_enter(state, exit);
}

static void on_step(mechanic_context *context, direction way) {
    (void)way;
    cell exit;
    if (find_exit(&context->state->cells.tiles, context->state->player, &exit)) {
        mechanic_move_player(context, exit);
    }
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    (void)motion;
    json_int(json, "pairs", level->portal.count);
}

static tile_passage passage(const maze_level *level, int tile) {
    (void)level;
    (void)tile;
    return (tile_passage){.leads_to_twin = true};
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
    .link = link_cells,
    .passage = passage,
};
