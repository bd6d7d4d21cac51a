// An overlay for streams that lights up the directions and buttons as the player presses them.
#pragma once

#include "engine/ui/context.h"

// Ready to use when zeroed.
typedef struct {
    float lit[ACTION_COUNT];
} ui_input_display;

// So that a tap shorter than a frame is seen.
static inline void ui_input_display_press(ui_input_display *display, input_action action) {
    display->lit[action] = 1;
}

void ui_input_display_advance(ui_input_display *display, const ui_context *ui, float seconds);

// `with_powers` shows the dash and the slam, by name, in place of the two usual buttons.
void ui_input_display_draw(const ui_input_display *display, const ui_context *ui, rect box, bool with_powers);
