// What the kinds of tile are drawn with.
//
// - An emblem is the shape that all the tiles of a group bear, so that colour is not all that pairs them.
// - A link is a trail of lights from a tile to those of its group that it acts on.
#pragma once

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/board/tiles.h"
#include "game/maze/view/neon.h"

// The colour, lightened if it is too dark for a line on a dark plate.
rgba tile_ink(rgba colour);

// A point of the picture's cell; x and y run from -0.5 to 0.5.
static inline point tile_point(const tile_picture *picture, float x, float y) {
    return glyph_point(picture->centre, picture->size, x, y);
}

// A square in the middle of the cell. Its side and the radius of its corners are in cells.
static inline shape tile_square(const tile_picture *picture, float side, float radius) {
    return (shape){.box = rect_around(picture->centre, side * picture->size, side * picture->size),
                   .radius = radius * picture->size};
}

// A number from 0 to 1 that stays the same for this cell and this `salt`.
float tile_noise(const tile_picture *picture, int salt);

// Tubes, or single lines in a plain picture. `width` is in cells.
void tile_draw_lines(canvas *frame, const tile_picture *picture, const point (*lines)[2], int count,
                     float width, rgba colour);
void tile_draw_outline(canvas *frame, const tile_picture *picture, shape outline, float width, rgba colour);

// Within a square of `size` pixels. Once the shapes have run out, they come again with dots in them.
void tile_draw_emblem(canvas *frame, int variant, point centre, float size, rgba colour);

// Steady links, whose lights drift from the tile on `from`.
void tile_draw_links(const view_context *ctx, cell from, int tile, float strength);

// A flash that runs along the links when a tile has acted. Ready to use when zeroed.
typedef struct {
    cell from;
    int tile;
    float left; // from 1 down to 0
} tile_signal;

void tile_signal_send(tile_signal *signal, const view_context *ctx, cell from, int tile, effects *fx);
void tile_signal_advance(tile_signal *signal, float seconds);
void tile_signal_draw(const tile_signal *signal, const view_context *ctx);
