// Lays the editor out: panels beside the board in a wide window, and rows above and below it in a narrow one.
#pragma once

#include "engine/ui/view_options.h"
#include "game/maze/editor/desk_buttons.h"

typedef struct {
    const view_options *options;
    const char *question; // the key whose cell is being picked, which replaces the buttons
    rect beside_card;     // if not empty, only the board and the verdict show, in here
} desk_scene;

// Draws it all, and gives the view its room.
void desk_draw(desk *work, desk_buttons *buttons, ui_context *ui, const desk_scene *scene);
