// What a script can ask of the run's relics, and how it shows one at work.
#include "game/maze/mechanics/script/rules_api.h"

#include <string.h>

static bool read_relic(script_request *asked, int *relic) {
    const char *id = asked->arguments[0].text;
    *relic = relic_find(&context_of(asked)->level->relics, id);
    return *relic != NO_RELIC || SCRIPT_REFUSE(asked, "script.unknown_relic", id);
}

bool game_has_relic(script_request *asked) {
    maze_state *state = state_of(asked);
    int relic = NO_RELIC;
    state->script_notes.reads |= SCRIPT_READ_RUN;
    return read_relic(asked, &relic) && answer(asked, script_boolean(relic_is_held(&state->relics, relic)));
}

bool game_drop_relic(script_request *asked) {
    maze_state *state = state_of(asked);
    held_relics *held = &state->relics;
    state->script_notes.reads |= SCRIPT_READ_RUN;
    if (held->count == 0) {
        return true;
    }
    const int oldest = held->items[0];
    memmove(held->items, held->items + 1, (size_t)--held->count);
    held->items[held->count] = 0;
    return answer(asked, script_text(context_of(asked)->level->relics.ids[oldest]));
}

bool game_flash_relic(script_request *asked) {
    maze_state *state = state_of(asked);
    int relic = NO_RELIC;
    if (!read_relic(asked, &relic)) {
        return false;
    }
    state->script_notes.relic_flashes[relic] = state->tick - state->level_began_tick + 1;
    return true;
}
