// A line of text being typed on a card, with the keyboard or on keys that a pad or a pointer presses.
#pragma once

#include "engine/ui/cards/card.h"
#include "engine/ui/context.h"

typedef enum {
    KEYS_SMALL,
    KEYS_CAPITAL,
    KEYS_SIGNS,
    KEYS_EMOJI,
    KEYS_NUMBER,
    KEYS_HEX,
    KEYS_CODE
} keypad_page;

typedef struct {
    phrase typed;
    keypad_page page; // the first four lead to one another
    bool fresh;       // the first character replaces what is there
} ui_keypad;

// The keys' ids are from UI_KEYPAD_IDS up to twice that.
enum { UI_KEYPAD_IDS = 1000 };

void ui_keypad_add_field(const ui_keypad *pad, const ui_context *ui, ui_card *card);
void ui_keypad_add_keys(const ui_keypad *pad, ui_card *card);

// Returns false for an id that is not a key's.
bool ui_keypad_choose(ui_keypad *pad, int id);

// Takes INPUT_BACKSPACE too.
void ui_keypad_type(ui_keypad *pad, uint32_t character);
