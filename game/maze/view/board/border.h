// The border of a board that scrolls: a line and arrows on the sides where the board goes on, and a marker
// that points to the door. A board that is shown whole has none, and ends at its own outer wall.
#pragma once

#include "game/maze/view/context.h"

void border_draw(const view_context *ctx);
