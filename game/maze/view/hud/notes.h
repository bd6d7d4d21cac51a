// The HUD's words beside the board: the level's name, the moves, the controls and the hint.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/view/stage.h"

// Whether text needs a plate behind it: the background is light, a picture, or not the game's own.
bool notes_need_plates(const stage *on);

typedef struct {
    rect beside;  // left of the board, or above a low one
    rect around;  // the board, and what is free above and below it
    rect buttons; // the direction buttons, which the notes keep off
} notes_room;

// With no room beside the board, the hint shows at its edge for a while. `age` is how long the level has
// been played, in seconds. Returns whether the controls had room.
bool notes_draw(const ui_context *ui, const stage *on, const maze_scenery *scenery, notes_room room,
                float age);
