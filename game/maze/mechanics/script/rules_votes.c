// How a script puts a question to a stream's audience. Without one the vote stays open, and nothing comes of
// it.
#include "game/maze/mechanics/script/rules_api.h"

#include "engine/base/utf8.h"

static bool read_label(script_request *asked, script_label *label) {
    script_message message;
    read_message(asked, 0, &message);
    utf8_copy(label->text, sizeof label->text, message.text);
    utf8_copy(label->turkish, sizeof label->turkish, message.turkish);
    return true;
}

bool game_close_vote(script_request *asked) {
    maze_state *state = state_of(asked);
    state->script.vote_options = 0;
    state->script_notes.vote = (script_vote){state->script_notes.vote.number};
    return true;
}

bool game_open_vote(script_request *asked) {
    script_vote *vote = &state_of(asked)->script_notes.vote;
    game_close_vote(asked);
    vote->number++;
    turn_of(asked)->has_opened_vote = true;
    return read_label(asked, &vote->question);
}

bool game_add_option(script_request *asked) {
    maze_state *state = state_of(asked);
    if (!turn_of(asked)->has_opened_vote) {
        return SCRIPT_REFUSE(asked, "script.option_without_vote");
    }
    if (state->script.vote_options == SCRIPT_OPTIONS_MOST) {
        return SCRIPT_REFUSE(asked, "script.too_many_options", NUMERAL(SCRIPT_OPTIONS_MOST));
    }
    script_vote *vote = &state->script_notes.vote;
    vote->count = ++state->script.vote_options;
    return read_label(asked, &vote->options[vote->count - 1]);
}
