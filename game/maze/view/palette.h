// Colours for players who are colour-blind.
#pragma once

#include "game/maze/rules/theme.h"

typedef enum { PALETTE_THEME, PALETTE_PROTAN, PALETTE_DEUTAN, PALETTE_TRITAN, PALETTE_COUNT } maze_palette;

// `theme`, with the colours of the board and all that stands on it replaced. The background and the
// figures stay.
maze_theme maze_palette_apply(const maze_theme *theme, maze_palette palette);
