// The pictures on the editor's buttons.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/editor/commands.h"

bool editor_icon_exists(editor_command command);

// A brush is shown in the theme's colours, and the rest in `ink`.
void editor_icon_draw(const ui_context *ui, const edit_state *edit, editor_command command, rect box,
                      rgba ink);

// What the brush puts down, with no floor under it. The chosen brush shows its variant.
void editor_brush_draw(canvas *frame, const edit_state *edit, int index, rect box);
