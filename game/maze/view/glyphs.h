// The small signs that stand for what walls do, on the board and in the HUD alike.
#pragma once

#include "engine/gfx/draw/canvas.h"

// Each fits a square of `size` pixels.
void glyph_chevron(canvas *frame, point centre, float size, float angle, rgba colour); // at 0 it points right
void glyph_snowflake(canvas *frame, point centre, float size, rgba colour);
void glyph_bolt(canvas *frame, point centre, float size, rgba colour);
void glyph_rewind(canvas *frame, point centre, float size, rgba colour);
void glyph_hourglass(canvas *frame, point centre, float size, rgba colour);
void glyph_cross(canvas *frame, point centre, float size, rgba colour);
void glyph_steps(canvas *frame, point centre, float size, rgba colour);
void glyph_squares(canvas *frame, point centre, float size, rgba colour); // one within another

typedef void (*glyph)(canvas *frame, point centre, float size, rgba colour);
