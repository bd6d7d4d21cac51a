// The whole of a board that scrolls: its walls, coins and door, and the key only where the board shows it.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/view/context.h"

// It takes the `spare` rectangle in which it is largest, or else a corner of the board's
// window. `player` is in cells.
void minimap_draw(const ui_context *ui, const view_context *ctx, const rect *spare, int spare_count,
                  point player);
