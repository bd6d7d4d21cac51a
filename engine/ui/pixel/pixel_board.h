// Draws pixel art. A pixel board is a coarse grid over the screen whose cells are squares of whole pixels, so
// that every edge is hard.
#pragma once

#include "engine/gfx/draw/canvas.h"

typedef struct {
    canvas *frame;
    int size;     // of a cell, in pixels
    point origin; // of cell (0, 0), on a whole pixel
    int columns, rows;
} pixel_board;

// In cells.
typedef struct {
    int x, y, width, height;
} pixel_box;

typedef struct {
    char letter;
    uint32_t colour; // 0xRRGGBB
} pixel_colour_key;

enum { PIXEL_ART_ROWS = 16 };

// A picture with a letter for each cell. The atlas knows it by its address, so make it `static const`.
typedef struct {
    const pixel_colour_key *palette; // ends with a zero; any other letter is clear
    const char *rows[PIXEL_ART_ROWS];
} pixel_art;

// As many cells as fit, in the middle of `area`.
pixel_board pixel_board_over(canvas *frame, rect area, int size);

rect pixel_rect(const pixel_board *grid, pixel_box box); // on the screen

void pixel_fill(const pixel_board *grid, pixel_box box, rgba colour);

// A line along the inside of the box, without its four corner cells.
void pixel_outline(const pixel_board *grid, pixel_box box, rgba colour);

void pixel_art_draw(const pixel_board *grid, const pixel_art *art, pixel_box centred_in, rgba tint);

// Enlarges an atlas entry to a cell for each texel, which is either solid or clear. Does nothing for NULL.
void pixel_stamp(const pixel_board *grid, const atlas_entry *small, int x, int y, rgba tint);

static inline pixel_box pixel_inset(pixel_box box, int margin) {
    return (pixel_box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}
