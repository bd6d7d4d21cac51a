// Lays the editor out: panels beside the board in a wide window, and rows above and below it in a narrow one.
#pragma once

#include "engine/ui/view_options.h"
#include "game/maze/editor/drawing/buttons.h"

typedef struct {
    const view_options *options;
    const char *question; // the key whose cell is being picked, which replaces the buttons
    rect beside_card;     // if not empty, only the board and the verdict show, in here
} editor_scene;

// Draws it all, and gives the view its room.
void editor_layout_draw(edit_state *edit, editor_buttons *buttons, ui_context *ui, const editor_scene *scene);
