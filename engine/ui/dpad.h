// Four direction buttons for a pointer or a finger, placed so that they never cover the board.
#pragma once

#include "engine/ui/context.h"

typedef struct {
    rect board;   // the room left for the game
    rect buttons; // a cross, or a single row where height is scarce
} ui_dpad_layout;

// Shares `area` out so that a board of this shape (width over height) is as large as it can be.
ui_dpad_layout ui_dpad_place(const ui_context *ui, rect area, float board_aspect);

// `solid` is for a bright or busy background, which would show through the glass.
void ui_dpad_draw(ui_context *ui, rect buttons, bool pressable, bool solid);

// Of the box of the buttons, which otherwise lie in a row.
static inline bool ui_dpad_is_cross(rect buttons) {
    return buttons.width <= buttons.height;
}

// Takes up to `by` pixels off their top, as far as they stay easy to press.
rect ui_dpad_shrink(const ui_context *ui, rect buttons, float by);
