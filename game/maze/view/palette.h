// A palette replaces a theme's colours with ones that a colour-blind player can tell apart.
#pragma once

#include "engine/ui/view_options.h"
#include "game/maze/rules/theme.h"

// `theme`, with the colours of the board and all that stands on it replaced. The background and the
// sprites stay.
maze_theme maze_palette_apply(const maze_theme *theme, view_palette palette);

// For a tile whose author chose no colour. Each of the first few has another.
uint32_t maze_usual_tile_colour(const maze_theme *theme, int index);
