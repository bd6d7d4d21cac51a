#include "game/maze/mechanics/step_clock/view_parts.h"

void glyph_rewind(canvas *frame, point centre, float size, rgba colour) {
    for (int i = 0; i < 2; i++) {
        glyph_triangle(
            frame, rect_around(glyph_point(centre, size, i ? 0.18f : -0.3f, 0), 0.76f * size, 0.54f * size),
            -TAU / 4, colour);
    }
}

void glyph_hourglass(canvas *frame, point centre, float size, rgba colour) {
    for (int half = 0; half < 2; half++) {
        const float side = half ? -1 : 1;
        glyph_triangle(frame,
                       rect_around(glyph_point(centre, size, 0, 0.12f * side), 0.56f * size, 0.44f * size),
                       TAU / 2 * (float)half, colour);
        canvas_line(frame, glyph_point(centre, size, -0.3f, 0.43f * side),
                    glyph_point(centre, size, 0.3f, 0.43f * side), 0.1f * size, colour);
    }
}

void glyph_cross(canvas *frame, point centre, float size, rgba colour) {
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(frame, glyph_point(centre, size, -0.38f, 0.38f * (float)side),
                    glyph_point(centre, size, 0.38f, -0.38f * (float)side), 0.2f * size, colour);
    }
}

void glyph_steps(canvas *frame, point centre, float size, rgba colour) {
    for (int side = -1; side <= 1; side += 2) {
        const point sole = glyph_point(centre, size, 0.24f * (float)side, -0.12f - 0.13f * (float)side);
        canvas_shape(
            frame,
            &(shape){.box = rect_around(sole, 0.32f * size, 0.52f * size), .radius = size, .fill = colour});
        canvas_disc(frame, glyph_point(sole, size, 0, 0.42f), 0.125f * size, colour);
    }
}
