// A map painted as a PNG, a pixel a cell.
#pragma once

#include "engine/assets/pack_images.h"

enum { PAINT_MOST_SHADES = 3, PAINT_TOLERANCE = 36 }; // in each of red, green and blue

typedef struct {
    char mark;         // what a [map] has in its place
    const char *label; // a phrase key: the colour and its meaning
    int shade_count;
    uint32_t shades[PAINT_MOST_SHADES]; // the pure colour, then those of paint programs' palettes
} paint_colour;

enum { PAINT_COLOUR_COUNT = 7 };
extern const paint_colour MAZE_PALETTE[PAINT_COLOUR_COUNT];

// Turns the image that is named at `place` into the rows of a well-formed [map], in `memory`.
bool maze_paint_read(pack_images *images, const char *reference, diag_place place, arena *memory,
                     ini_section *out, diag_list *problems);
