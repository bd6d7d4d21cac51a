// The border: the neon tube around the board's window. On a board that scrolls it also has arrows on the
// sides where the board goes on, and a marker that points to the door.
#pragma once

#include "game/maze/view/context.h"

// The window with its frame.
rect border_box(const view_context *ctx);

// `alarm`, from 0 to 1, turns the tube to the warning's colour.
void border_draw(const view_context *ctx, float alarm);
