// The outcome of an audience's vote: a relic at a rest, and otherwise the script's to make something of.
#include "game/maze/rules/play/internal.h"

void votes_decide(maze_state *state, int option, maze_events *events) {
    if (state->rest.is_open && state->rest.taken == 0) {
        rest_act(state, (maze_action)(MAZE_TAKE_RELIC + option), events);
    } else if (maze_is_undecided(state) && option < state->script.vote_options) {
        const maze_event event = {.kind = EVENT_VOTED, .at = state->player, .detail = option};
        state->script.vote_options = 0;
        turns_record(state, (maze_action)(MAZE_VOTE + option));
        events_add(events, event);
        hooks_on_event(state, event, events);
    }
}
