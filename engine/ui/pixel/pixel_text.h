// Sets UTF-8 text in the pixel font, in cells of a grid. What that font lacks, emoji included, comes from
// the other fonts, made as coarse.
#pragma once

#include "engine/gfx/text/text.h"
#include "engine/ui/pixel/pixel_board.h"
#include "engine/ui/pixel/pixel_font.h"

enum { PIXEL_LINE_HEIGHT = PIXEL_FONT_ROWS, PIXEL_MOST_LINES = 8 };

typedef struct {
    rgba colour;
    rgba shadow; // one cell below
    text_align align;
} pixel_style;

// Part of someone else's text.
typedef struct {
    const char *start, *end;
    int width;
} pixel_line;

typedef struct {
    pixel_line lines[PIXEL_MOST_LINES];
    int count;
    int width;    // of the widest
    bool cramped; // a word was broken, or lines were left out
} pixel_paragraph;

pixel_line pixel_line_of(canvas *frame, const char *text);

// Breaks at blanks into as few lines as fit in `width`, of even length.
pixel_paragraph pixel_wrap(canvas *frame, const char *text, int width);

// The capitals lie midway between the top and the bottom of `box`.
void pixel_line_draw(const pixel_board *grid, const pixel_style *style, pixel_line line, pixel_box box);
void pixel_paragraph_draw(const pixel_board *grid, const pixel_style *style, const pixel_paragraph *text,
                          pixel_box box);
