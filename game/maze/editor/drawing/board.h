// Draws the board that is being edited, with the game's own art.
#pragma once

#include "engine/ui/context.h"
#include "engine/ui/view_options.h"
#include "game/maze/editor/edit_state.h"

// Sets the backdrop too. The view's room is already set.
void editor_board_draw(const edit_state *edit, ui_context *ui, const view_options *options);
