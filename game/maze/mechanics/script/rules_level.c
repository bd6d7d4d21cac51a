// What a script can tell the player, and how it ends the level.
#include "game/maze/mechanics/script/rules_api.h"

#include "engine/base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_STEPS = 100 };

// As one line of whole characters, however the script has cut or joined it.
static void copy_as_line(char *out, size_t capacity, const char *text) {
    size_t length = 0;
    memset(out, 0, capacity);
    while (text && *text && length + UTF8_MAX_BYTES < capacity) {
        const uint32_t letter = utf8_next(&text);
        const bool is_control = letter < ' ' || (letter >= 0x7f && letter < 0xa0);
        length += (size_t)utf8_encode(is_control ? ' ' : letter, out + length);
    }
}

bool read_message(script_request *asked, int first, script_message *message) {
    copy_as_line(message->text, sizeof message->text, asked->arguments[first].text);
    copy_as_line(message->turkish, sizeof message->turkish, asked->arguments[first + 1].text);
    asked->steps = TEXT_STEPS;
    return true;
}

bool game_level(script_request *asked) {
    const int depth = context_of(asked)->level->depth;
    if (depth > 0) {
        return answer(asked, script_integer(depth));
    }
    state_of(asked)->script_notes.reads |= SCRIPT_READ_RUN;
    return answer(asked, script_integer(state_of(asked)->level_index + 1));
}

bool game_say(script_request *asked) {
    maze_state *state = state_of(asked);
    state->script_notes.said_tick = state->tick;
    state->script_notes.said_why_lost = maze_lost_to(state, MECHANIC_SCRIPT);
    turn_of(asked)->has_said = true;
    return read_message(asked, 0, &state->script_notes.said);
}

bool game_goal(script_request *asked) {
    return read_message(asked, 0, &state_of(asked)->script_notes.goal);
}

bool game_chime(script_request *asked) {
    const cell at = cell_argument(asked, 0);
    if (!check_on_board(asked, at) || (is_given(asked, 2) && !check_range(asked, 2, 1, CHIME_NOTES))) {
        return false;
    }
    mechanic_emit(context_of(asked), at, is_given(asked, 2) ? asked->arguments[2].integer - 1 : 0);
    return true;
}

bool game_set_intensity(script_request *asked) {
    if (!check_range(asked, 0, -100, 100)) {
        return false;
    }
    state_of(asked)->script_notes.intensity = asked->arguments[0].integer;
    return true;
}

bool game_win(script_request *asked) {
    mechanic_win(context_of(asked));
    return true;
}

bool game_lose(script_request *asked) {
    maze_state *state = state_of(asked);
    mechanic_lose(context_of(asked));
    state->script_notes.said_why_lost = turn_of(asked)->has_said && maze_lost_to(state, MECHANIC_SCRIPT);
    return !is_given(asked, 0) || game_say(asked);
}

// Lines that do not fit are dropped. There is no turn while the files load.
void note_printed(void *context, diag_place place, const char *text) {
    const script_turn *turn = context;
    if (!turn) {
        return;
    }
    script_notes *notes = &turn->state->script_notes;
    const size_t used = strlen(notes->printed);
    const size_t room = sizeof notes->printed - used;
    char line[SCRIPT_MESSAGE_SIZE];
    copy_as_line(line, sizeof line, text);
    if (notes->has_lost_lines ||
        (size_t)snprintf(notes->printed + used, room, "%s:%d: %s\n", place.file, place.line, line) >= room) {
        notes->has_lost_lines = true;
        memset(notes->printed + used, 0, room);
    }
}
