// Draws the board that is being edited, with the game's own art.
#pragma once

#include "engine/ui/context.h"
#include "engine/ui/view_options.h"
#include "game/maze/editor/desk.h"

// Sets the backdrop too. The view's room is already set.
void desk_board_draw(const desk *work, ui_context *ui, const view_options *options);
