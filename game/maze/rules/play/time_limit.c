// The level's time limit. It runs in the walls' time, but no hold stops it and no shield helps against it.
#include "game/maze/rules/play/internal.h"

void time_limit_pass(maze_state *state, int ticks, maze_events *events) {
    if (state->time_left == 0 || state->phase != MAZE_PLAYING) {
        return;
    }
    state->time_left -= ticks;
    if (state->time_left == 0) {
        const maze_event time_up = {.kind = EVENT_TIME_UP, .at = state->player};
        events_add(events, time_up);
        hooks_on_event(state, time_up, events);
        if (state->phase == MAZE_PLAYING) {
            countdown_lose(state, state->player, events);
        }
    } else if (state->time_left % TICKS_PER_SECOND == 0 && maze_is_low_on_time(state)) {
        events_add(events,
                   (maze_event){.kind = EVENT_TIME_LOW, .detail = state->time_left / TICKS_PER_SECOND});
    }
}
