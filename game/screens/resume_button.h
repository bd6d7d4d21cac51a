// The "Continue" button of a screen that starts runs. It is there while the open pack has a saved run.
//
// The first three functions suit a screen's `enter`, `leave` and `poll`, if its state begins with this
// struct.
#pragma once

#include "game/shell/screen.h"

typedef struct {
    saved_game saved;
    int changes_seen;  // that this program has made to its saved runs
    double next_check; // for a change that another window has made
} resume_button;

request resume_button_read(void *state, const screen_context *context);
void resume_button_free(void *state, const screen_context *context);
request resume_button_poll(void *state, const screen_context *context, double now);

// Returns whether there is a run to continue.
bool resume_button_add(const resume_button *button, const screen_context *context, ui_card *card, int id);

// "Start", or "Continue" and "New game".
void resume_button_add_with_start(const resume_button *button, const screen_context *context, ui_card *card,
                                  int resume_id, int start_id);

request resume_button_press(const resume_button *button);
