#include "game/maze/view/glyphs.h"

static point beside(point centre, float size, float x, float y) {
    return (point){centre.x + x * size, centre.y + y * size};
}

static void draw_triangle(canvas *frame, rect box, float angle, rgba colour) {
    canvas_shape(frame, &(shape){.box = box, .taper = 1, .angle = angle, .fill = colour});
}

void glyph_chevron(canvas *frame, point centre, float size, float angle, rgba colour) {
    const point tip = point_toward(centre, angle, 0.2f * size);
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(frame, tip, point_toward(tip, angle + (float)side * TAU * 0.365f, 0.56f * size),
                    fmaxf(1, 0.17f * size), colour);
    }
}

void glyph_snowflake(canvas *frame, point centre, float size, rgba colour) {
    const float stroke = fmaxf(1, 0.085f * size);
    for (int arm = 0; arm < 6; arm++) {
        const float angle = TAU * ((float)arm / 6 + 0.25f);
        const point fork = point_toward(centre, angle, 0.28f * size);
        canvas_line(frame, centre, point_toward(centre, angle, 0.47f * size), stroke, colour);
        for (int side = -1; side <= 1 && size >= 16; side += 2) {
            canvas_line(frame, fork, point_toward(fork, angle + (float)side * TAU / 7, 0.14f * size),
                        0.8f * stroke, colour);
        }
    }
}

void glyph_bolt(canvas *frame, point centre, float size, rgba colour) {
    for (int half = 0; half < 2; half++) {
        const float side = half ? -1 : 1;
        draw_triangle(
            frame, rect_around(beside(centre, size, -0.02f * side, -0.25f * side), 0.4f * size, 0.7f * size),
            TAU * (0.07f + 0.5f * (float)half), colour);
    }
}

void glyph_rewind(canvas *frame, point centre, float size, rgba colour) {
    for (int i = 0; i < 2; i++) {
        draw_triangle(frame,
                      rect_around(beside(centre, size, i ? 0.18f : -0.3f, 0), 0.76f * size, 0.54f * size),
                      -TAU / 4, colour);
    }
}

void glyph_hourglass(canvas *frame, point centre, float size, rgba colour) {
    for (int half = 0; half < 2; half++) {
        const float side = half ? -1 : 1;
        draw_triangle(frame, rect_around(beside(centre, size, 0, 0.12f * side), 0.56f * size, 0.44f * size),
                      TAU / 2 * (float)half, colour);
        canvas_line(frame, beside(centre, size, -0.3f, 0.43f * side),
                    beside(centre, size, 0.3f, 0.43f * side), 0.1f * size, colour);
    }
}

void glyph_cross(canvas *frame, point centre, float size, rgba colour) {
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(frame, beside(centre, size, -0.38f, 0.38f * (float)side),
                    beside(centre, size, 0.38f, -0.38f * (float)side), 0.2f * size, colour);
    }
}

void glyph_steps(canvas *frame, point centre, float size, rgba colour) {
    for (int side = -1; side <= 1; side += 2) {
        const point sole = beside(centre, size, 0.24f * (float)side, -0.12f - 0.13f * (float)side);
        canvas_shape(
            frame,
            &(shape){.box = rect_around(sole, 0.32f * size, 0.52f * size), .radius = size, .fill = colour});
        canvas_disc(frame, beside(sole, size, 0, 0.42f), 0.125f * size, colour);
    }
}

void glyph_squares(canvas *frame, point centre, float size, rgba colour) {
    canvas_shape(frame, &(shape){.box = rect_around(centre, 0.9f * size, 0.9f * size),
                                 .radius = 0.16f * size,
                                 .border = fmaxf(1, 0.12f * size),
                                 .border_colour = colour});
    canvas_shape(frame, &(shape){.box = rect_around(centre, 0.34f * size, 0.34f * size), .fill = colour});
}
