// Draws the cells of [tile] sections. A tile shows its image if it has one, and else the shape that its kind
// draws (`draw_tile` in mechanic_view.h). Either way it glows in its colour.
#pragma once

#include "game/maze/view/mechanic_view.h"

// The colour and the variant of one of these tiles. The rest of the picture is left zeroed.
tile_picture tile_picture_of(const maze_tiles *tiles, const maze_theme *theme, int tile);

// On the board. `level` may be NULL, as in tile_picture.
void tiles_draw(const view_context *ctx, const maze_tiles *tiles, const maze_level *level);

void tiles_draw_overview(const overview *map, const maze_level *level);

// As the first tile of this kind would look, for a button.
void tile_draw_icon(canvas *frame, const maze_theme *theme, mechanic_id kind, point centre, float size);
