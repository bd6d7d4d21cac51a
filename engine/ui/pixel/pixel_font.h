// A proportional pixel font: ASCII, Turkish, the common western accents and a few signs.
#pragma once

#include "engine/base/common.h"

// Rows, from the top: for the accents of capitals, for capitals, and for tails.
enum {
    PIXEL_FONT_ABOVE = 3,
    PIXEL_FONT_CAPITAL = 7,
    PIXEL_FONT_BELOW = 2,
    PIXEL_FONT_ROWS = PIXEL_FONT_ABOVE + PIXEL_FONT_CAPITAL + PIXEL_FONT_BELOW,
};

typedef struct {
    int width;                     // 0 for a character that the font lacks
    uint8_t rows[PIXEL_FONT_ROWS]; // the lowest bit is the leftmost cell
} pixel_glyph;

pixel_glyph pixel_font_glyph(uint32_t character);
