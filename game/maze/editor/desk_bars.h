// Lays the editor out: panels beside the board in a wide window, and rows above and below it in a narrow one.
#pragma once

#include "engine/ui/view_options.h"
#include "game/maze/editor/desk_buttons.h"

// Draws it all, and gives the view its room. While a cell is being picked, `question` replaces the buttons.
void desk_draw(desk *work, desk_buttons *buttons, ui_context *ui, const view_options *options,
               const char *question);
