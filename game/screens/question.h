// A card that asks for one line of text, from the keyboard, a pad or the pointer.
#pragma once

#include "engine/ui/cards/keypad.h"
#include "game/shell/screen.h"

typedef struct {
    const char *title, *hint; // phrase keys
    const char *text;         // to begin with; may be NULL
    keypad_page page;
    int longest; // in characters; 0 means as many as fit in a phrase
    bool secret; // the field shows asterisks
    // Gets the text without the blanks around it. Returns NULL to close the card, or the phrase key of a
    // refusal.
    const char *(*answer)(shell *host, const char *text);
} question_desc;

typedef struct {
    question_desc asked;
    ui_keypad keys;
    const char *refusal;
} question_card;

extern const screen QUESTION_SCREEN;

void shell_ask(shell *host, const question_desc *asked);
