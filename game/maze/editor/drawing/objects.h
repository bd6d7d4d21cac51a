// Draws what lies over the board's cells in the editor: links, paths, actors and handles.
#pragma once

#include "game/maze/editor/edit_state.h"
#include "game/maze/view/actors/figure.h"

void editor_links_draw(const edit_state *edit, const view_context *ctx);
void editor_actors_draw(const edit_state *edit, const view_context *ctx);

// One tile of the document, as the board shows it or would. `facing` turns it, unless it is DIRECTION_COUNT.
void editor_tile_draw(canvas *frame, const edit_state *edit, int tile, direction facing, rect box);
