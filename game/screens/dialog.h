// A card that asks the player to pick one of a few buttons. Back leaves it without an answer.
//
//     shell_open_dialog(host, &(dialog_desc){"packs.remove_title", PHRASE(phrases, "packs.remove_text",
//     name),
//                                            {{"confirm", "packs.remove"}}, remove_pack, .risky = true});
#pragma once

#include "game/shell/screen.h"

enum { DIALOG_BUTTONS = 3 };

typedef struct {
    const char *target; // what --status calls it
    const char *label;  // a phrase key
} dialog_button;

// The strings that it points to must be static.
typedef struct {
    const char *title; // a phrase key
    phrase text;
    dialog_button buttons[DIALOG_BUTTONS];   // the unused ones are zero
    void (*answer)(shell *host, int button); // gets the button's index, after the card has closed
    bool risky;                              // the card is red, and the focus starts on Back
} dialog_desc;

// Pauses a run that is going on, and takes the place of a dialog that is already in front.
void shell_open_dialog(shell *host, const dialog_desc *desc);
