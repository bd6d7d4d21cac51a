// Calls the play hooks of a level's mechanics.
#include "game/maze/rules/play/internal.h"

#include "game/maze/rules/mechanic/mechanic_set.h"

// The mechanics whose play hooks are to be called: most levels have none.
static unsigned watchers(const maze_state *state) {
    return state->motion.traits & (TRAIT_WATCHES_PLAYER | TRAIT_TURN_BASED) ? state->motion.active : 0;
}

// Runs `call` for each mechanic that has the hook, with its table as `each` and its context as `context`.
#define FOR_EACH_HOOK(hook, call)                                                                    \
    for (unsigned rest = watchers(state); rest != 0 && maze_is_undecided(state); rest &= rest - 1) { \
        const mechanic *each = mechanics_first(rest);                                                \
        if (each->hook) {                                                                            \
            mechanic_context context = mechanic_context_of(state, mechanics_first_id(rest), events); \
            call;                                                                                    \
        }                                                                                            \
    }

bool hooks_allow_step(const maze_state *state, cell to, direction way) {
    bool allowed = true;
    for (unsigned rest = watchers(state); rest != 0 && allowed; rest &= rest - 1) {
        allowed = !mechanics_first(rest)->allows_step || mechanics_first(rest)->allows_step(state, to, way);
    }
    return allowed;
}

bool hooks_have_before_step(const maze_state *state) {
    bool found = false;
    for (unsigned rest = watchers(state); rest != 0; rest &= rest - 1) {
        found |= mechanics_first(rest)->before_step != NULL;
    }
    return found;
}

bool hooks_before_step(maze_state *state, cell to, direction way, maze_events *events) {
    bool allowed = true;
    FOR_EACH_HOOK(before_step, allowed = allowed && each->before_step(&context, to, way))
    return allowed;
}

void hooks_on_step(maze_state *state, direction way, maze_events *events) {
    FOR_EACH_HOOK(on_step, each->on_step(&context, way))
}

void hooks_on_leave(maze_state *state, cell from, maze_events *events) {
    FOR_EACH_HOOK(on_leave, each->on_leave(&context, from))
}

void hooks_on_time(maze_state *state, int ticks, maze_events *events) {
    FOR_EACH_HOOK(on_time, each->on_time(&context, ticks))
}

void hooks_on_action(maze_state *state, maze_action action, maze_events *events) {
    FOR_EACH_HOOK(on_action, each->on_action(&context, action))
}

void hooks_on_bump(maze_state *state, direction way, maze_events *events) {
    FOR_EACH_HOOK(on_bump, each->on_bump(&context, way))
}

void hooks_on_idle(maze_state *state, maze_events *events) {
    FOR_EACH_HOOK(on_idle, each->on_idle(&context))
}

int hooks_respawn_ticks(const maze_state *state) {
    int ticks = 0;
    for (unsigned rest = watchers(state); rest != 0; rest &= rest - 1) {
        const mechanic *each = mechanics_first(rest);
        ticks = each->respawn_ticks ? max_int(ticks, each->respawn_ticks(maze_current_level(state))) : ticks;
    }
    return ticks;
}

bool hooks_protect(const maze_state *state) {
    bool found = false;
    for (unsigned rest = watchers(state); rest != 0 && !found; rest &= rest - 1) {
        found = mechanics_first(rest)->protects && mechanics_first(rest)->protects(state);
    }
    return found;
}

void hooks_on_move(maze_state *state, maze_events *events) {
    FOR_EACH_HOOK(on_move, each->on_move(&context))
}

void hooks_on_event(maze_state *state, maze_event event, maze_events *events) {
    FOR_EACH_HOOK(on_event, each->on_event(&context, &event))
}

bool hooks_is_solid(const maze_state *state, int tile) {
    const maze_tiles *tiles = &state->cells.tiles;
    const mechanic *kind = tile == NO_TILE ? NULL : MECHANICS[tiles->defs[tile].kind];
    return kind && kind->is_solid && kind->is_solid(state, tiles_record_of(tiles, tile));
}

void hooks_find_solids(maze_state *state) {
    maze_cells *cells = &state->cells;
    cells->solid = grid_empty(cells->solid.width, cells->solid.height);
    for (int tile = 0; tile < cells->tiles.count; tile++) {
        const bool is_solid = hooks_is_solid(state, tile);
        for (cell at = {0, 0}; is_solid && tiles_find(&cells->tiles, tile, &at); at.x++) {
            grid_put(&cells->solid, at, true);
        }
    }
}
