// A notice is a short message at the bottom of the screen, over everything else (a "toast"). It takes no
// input.
#pragma once

#include "engine/ui/context.h"

// Ready to use when zeroed.
typedef struct {
    phrase text;
    rgba colour;
    float seconds_left;
    float presence;
} ui_notice;

// It leaves when there has been time to read it.
void ui_notice_show(ui_notice *notice, const char *text, rgba colour);

// It stays until it is hidden.
void ui_notice_pin(ui_notice *notice, const char *text, rgba colour);
void ui_notice_hide(ui_notice *notice);

static inline bool ui_notice_is_up(const ui_notice *notice) {
    return notice->seconds_left > 0;
}

// Returns whether it has moved.
bool ui_notice_advance(ui_notice *notice, float seconds);

float ui_notice_height(const ui_notice *notice, const ui_context *ui); // the room that it takes just now

// Draws it above `*bottom`, which it raises for the next.
void ui_notice_draw(const ui_notice *notice, const ui_context *ui, float *bottom);
