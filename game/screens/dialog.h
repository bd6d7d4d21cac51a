// A card that asks the player to pick one of a few buttons. Back leaves it without an answer.
//
//     return dialog_open(&(dialog_desc){"packs.remove_title", text, {{"confirm", "packs.remove"}},
//                                       remove_pack, browser, .risky = true});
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
    dialog_button buttons[DIALOG_BUTTONS]; // the unused ones are zero
    // Gets the index of the button. Its request is carried out once the dialog has closed.
    request (*answer)(void *owner, const screen_context *context, int button);
    void *owner; // for `answer`; usually the state of the screen that asks
    bool risky;  // the card is red, and the focus starts on Back
} dialog_desc;

// It takes the place of a dialog that is already open.
request dialog_open(const dialog_desc *desc);

// The `show` of a dialog that has a screen of its own, whose state begins with a dialog_desc.
void dialog_show(void *state, const screen_context *context);
