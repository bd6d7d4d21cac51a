// Draws the cells of [tile] sections. A tile shows its image if it has one, and else the shape that its kind
// draws (`draw_tile` in mechanic_view.h). Either way it glows in its colour.
#pragma once

#include "game/maze/view/board/tile_motion.h"

// The colour, the variant and the definition of one of these tiles. The rest of the picture is left zeroed.
tile_picture tile_picture_of(const maze_tiles *tiles, const maze_theme *theme, int tile);

// The same for one of the run's own tiles.
static inline tile_picture tile_picture_in(const view_context *ctx, int tile) {
    return tile_picture_of(&ctx->state->cells.tiles, &ctx->theme, tile);
}

// On the board. `motion` is NULL for a picture of the level as it begins.
void tiles_draw(const view_context *ctx, const maze_tiles *tiles, const tile_motion *motion);

// `state` is NULL for a picture of the level as it begins.
void tiles_draw_overview(const overview *map, const maze_tiles *tiles, const maze_state *state);

// For a button: as a tile with no look of its own would be, or as tile_picture_of says.
void tile_draw_icon(canvas *frame, const maze_theme *theme, tile_def def, point centre, float size);
void tile_draw_picture(canvas *frame, const maze_theme *theme, tile_picture picture, point centre,
                       float size);
