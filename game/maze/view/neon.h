// Neon: the strokes that the maze's actors and effects are made of.
//
// - A tube is a line of light: a coloured stroke with a pale core and a soft halo, which the low quality
// leaves out.
// - A halo is a round patch of added light, and a glint is a four-pointed star.
//
// These only draw. What lights the floor and casts shadows is `view_light` in context.h. Lengths are in
// pixels.
//
//     neon_halo(frame, centre, 30, rgba_fade(gold, 0.4f));
//     neon_ring(frame, centre, 12, 3, gold);
#pragma once

#include "engine/gfx/draw/canvas.h"

// The colour as it looks where the light is strongest: `heat` 0 leaves it, and 1 is white. Alpha stays.
rgba neon_hot(rgba colour, float heat);

// A tube along the edge of a shape, of which only the geometry is used.
void neon_outline(canvas *frame, shape outline, float width, rgba colour);
void neon_ring(canvas *frame, point centre, float radius, float width, rgba colour);

// Tubes between pairs of points. They are drawn together, so that they fuse where they meet.
void neon_lines(canvas *frame, const point (*lines)[2], int count, float width, rgba colour);

// Part of a circle, which is `width` wide at the angle `head` and thins to nothing `sweep` further on.
void neon_arc(canvas *frame, point centre, float radius, float head, float sweep, float width, rgba colour);

void neon_halo(canvas *frame, point centre, float radius, rgba colour);
void neon_glint(canvas *frame, point centre, float radius, float angle, rgba colour);

// A spike of light, `width` wide at `from`, that fades out toward its point.
void neon_ray(canvas *frame, point from, float angle, float length, float width, rgba colour);
