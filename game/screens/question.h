// A card that asks for one line of text, from the keyboard, a pad or the pointer.
#pragma once

#include "engine/ui/cards/keypad.h"
#include "game/shell/screen.h"

typedef struct {
    const char *refusal; // a phrase key, which keeps the card open; NULL accepts the text
    request then;        // carried out once the card has closed
} question_reply;

typedef struct {
    const char *title, *hint; // phrase keys
    const char *text;         // to begin with; may be NULL
    keypad_page page;
    int longest; // in characters; 0 means as many as fit in a phrase
    bool secret; // the field shows asterisks
    // Gets the text without the blanks around it.
    question_reply (*answer)(void *owner, const screen_context *context, const char *text);
    void *owner; // for `answer`
} question_desc;

request question_open(const question_desc *asked);
request question_open_for_game(game_session *session); // asks its `prompt`
