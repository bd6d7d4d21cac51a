// The pictures on the editor's buttons.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/editor/desk_commands.h"

bool desk_icon_exists(desk_command order);

// A brush is shown in the theme's colours, and the rest in `ink`.
void desk_icon_draw(const ui_context *ui, const maze_theme *theme, desk_command order, rect box, rgba ink);
