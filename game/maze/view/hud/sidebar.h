// The HUD's words beside the board: the level's name, the moves, the controls and the hint.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/view/context.h"

// Whether text needs a plate behind it: the background is light, a picture, or not the game's own.
bool sidebar_needs_panels(const view_context *ctx);

typedef struct {
    rect beside;  // left of the board, or above a low one
    rect around;  // the board, and what is free above and below it
    rect buttons; // the direction buttons, which the notes keep off
} sidebar_room;

// With no room beside the board, the hint shows at its edge for a while. `age` is how long the level has
// been played, in seconds. Returns whether the controls had room.
bool sidebar_draw(const ui_context *ui, const view_context *ctx, const maze_scenery *scenery,
                  sidebar_room room, float age);
