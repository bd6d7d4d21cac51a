#include "game/maze/view/glyphs.h"

point glyph_point(point centre, float size, float x, float y) {
    return (point){centre.x + x * size, centre.y + y * size};
}

void glyph_triangle(canvas *frame, rect box, float angle, rgba colour) {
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
