// A tube path is the line that a neon tube is bent along, written as text much like an SVG path. Its numbers
// are whole, x runs right and y down, and a capital letter or an icon is 100 tall.
//
//     M                      lifts the pen, so that what follows begins a new tube
//     L x y ...              lines through the points; one point alone is a dot
//     Q cx cy x y ...        curves with one control point
//     C ax ay bx by x y ...  curves with two
//     A x y rx ry from to    an arc about (x, y), between angles in degrees clockwise from the right
//
//     "L 0 0 0 100 50 100 M A 80 50 20 20 0 360" is an L and a circle.
#pragma once

#include "engine/gfx/geometry.h"

enum { TUBE_SEGMENTS = 320, TUBE_PATH_HEIGHT = 100 };

typedef struct {
    point from, to;
} tube_segment;

// A path as straight pieces. Ready to use when zeroed.
typedef struct {
    tube_segment segments[TUBE_SEGMENTS];
    int count;
} tube_path;

// Adds the tubes that `text` describes, moved by `offset`. False if it is malformed or does not fit.
bool tube_path_add(tube_path *path, const char *text, point offset);

rect tube_path_bounds(const tube_path *path);
