// The world is what a theme puts around and under the board: its backdrop, the pictures for its walls and
// floor, and the strength of its glow. Play and the editor both begin a picture with it.
#pragma once

#include "game/maze/view/context.h"

// Sets the canvas's backdrop and tile grid. `player` is in cells, and is handed to a backdrop shader.
void world_set_canvas(const view_context *ctx, point player);
