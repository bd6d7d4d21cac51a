// The pictures on the editor's buttons.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/editor/commands.h"

bool editor_icon_exists(editor_command command);

// A brush is shown in the theme's colours, and the rest in `ink`.
void editor_icon_draw(const ui_context *ui, const maze_theme *theme, editor_command command, rect box,
                      rgba ink);
