// Glyphs: small one-colour symbols, drawn from shapes so that they are sharp at any size.
#pragma once

#include "engine/gfx/draw/canvas.h"

// Draws within a square of `size` pixels.
typedef void (*glyph)(canvas *frame, point centre, float size, rgba colour);

void glyph_snowflake(canvas *frame, point centre, float size, rgba colour);
void glyph_chevron(canvas *frame, point centre, float size, float angle, rgba colour); // at 0 it points right

// For drawing a new glyph.
point glyph_point(point centre, float size, float x, float y);          // x and y run from -0.5 to 0.5
void glyph_triangle(canvas *frame, rect box, float angle, rgba colour); // at 0 it points up
