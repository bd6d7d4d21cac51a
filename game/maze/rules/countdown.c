// The time until the walls shift, and what the shift does to the player.
#include "game/maze/rules/parts.h"

bool maze_is_warning(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    return state->shift_in <= level->warning_ticks && maze_level_can_change(level);
}

static void shift(maze_state *state, maze_events *events) {
    const bool caught = maze_walls_closing(&state->walls, state->player);
    const bool crushed = caught && !state->shield;
    maze_walls_shift(&state->walls, maze_current_level(state), crushed ? NULL : &state->player);
    events_add(events, (maze_event){.kind = EVENT_SHIFT, .at = state->player});
    if (crushed) {
        state->phase = MAZE_LOST;
        state->queued_count = 0;
        events_add(events, (maze_event){.kind = EVENT_CRUSH, .at = state->player});
    } else if (caught) {
        state->shield = false;
        events_add(events, (maze_event){.kind = EVENT_SHIELD_SAVE, .at = state->player});
    }
}

void countdown_tick(maze_state *state, maze_events *events) {
    const maze_level *level = maze_current_level(state);
    const bool ends = --state->shift_in == 0;
    if (ends) {
        state->shift_in = level->shift_ticks;
        state->shifts++;
    }
    if (ends && maze_level_can_change(level)) {
        shift(state, events);
    }
    // A warning as long as the countdown begins again with each shift.
    const bool may_begin = ends || state->shift_in == level->warning_ticks;
    if (may_begin && state->phase == MAZE_PLAYING && maze_is_warning(state)) {
        events_add(events, (maze_event){.kind = EVENT_WARNING});
    }
}
