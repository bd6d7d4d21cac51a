// The palette: the brushes by type, and the variants of the chosen one. For pack.ini, its buttons add a
// section.
#pragma once

#include "game/maze/editor/drawing/buttons.h"

// Beside the board in a wide window, with the tools.
void editor_palette_draw_panel(const editor_panels *panels, rect panel);

// In a narrow window: the brushes, in as many rows as they take off the bottom of `room`, and the chosen
// brush with its variants.
void editor_palette_draw_rows(const editor_panels *panels, rect *room);
void editor_palette_draw_bar(const editor_panels *panels, rect row);
