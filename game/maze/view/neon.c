#include "game/maze/view/neon.h"

static const float CORE_SHARE = 0.42f, CORE_HEAT = 0.8f, HALO_SPREAD = 1.3f, HALO_STRENGTH = 0.42f;
static const float THINNEST_CORED_TUBE = 1.8f; // a thinner tube is one pale line
static const float ARC_STEP = TAU / 40;

rgba neon_hot(rgba colour, float heat) {
    return rgba_mix(colour, rgba_fade(WHITE, colour.a), heat);
}

static void stroke(canvas *frame, shape outline, float width, rgba colour) {
    outline.box = rect_grow(outline.box, width / 2);
    outline.radius += width / 2;
    outline.border = width;
    outline.border_colour = colour;
    canvas_shape(frame, &outline);
}

void neon_outline(canvas *frame, shape outline, float width, rgba colour) {
    outline.fill = outline.fill_bottom = (rgba){0};
    if (width < THINNEST_CORED_TUBE) {
        stroke(frame, outline, fmaxf(width, 1), neon_hot(colour, CORE_HEAT / 2));
        return;
    }
    shape halo = outline;
    halo.softness = HALO_SPREAD * width;
    halo.additive = true;
    if (frame->quality == QUALITY_HIGH) {
        stroke(frame, halo, 2.2f * width, rgba_fade(colour, HALO_STRENGTH));
    }
    stroke(frame, outline, width, colour);
    stroke(frame, outline, CORE_SHARE * width, neon_hot(colour, CORE_HEAT));
}

void neon_ring(canvas *frame, point centre, float radius, float width, rgba colour) {
    neon_outline(frame, (shape){.box = rect_around(centre, 2 * radius, 2 * radius), .radius = radius}, width,
                 colour);
}

static shape capsule(point from, point to, float width) {
    return (shape){.box = rect_around(point_mix(from, to, 0.5f), point_distance(from, to) + width, width),
                   .radius = width,
                   .angle = atan2f(to.y - from.y, to.x - from.x)};
}

void neon_lines(canvas *frame, const point (*lines)[2], int count, float width, rgba colour) {
    const bool cored = width >= THINNEST_CORED_TUBE;
    for (int i = 0; i < count && cored && frame->quality == QUALITY_HIGH; i++) {
        shape halo = capsule(lines[i][0], lines[i][1], 2.2f * width);
        halo.fill = rgba_fade(colour, 0.7f * HALO_STRENGTH);
        halo.softness = HALO_SPREAD * width;
        halo.additive = true;
        canvas_shape(frame, &halo);
    }
    for (int i = 0; i < count; i++) {
        canvas_line(frame, lines[i][0], lines[i][1], fmaxf(width, 1),
                    neon_hot(colour, cored ? 0 : CORE_HEAT / 2));
    }
    for (int i = 0; i < count && cored; i++) {
        canvas_line(frame, lines[i][0], lines[i][1], CORE_SHARE * width, neon_hot(colour, CORE_HEAT));
    }
}

void neon_arc(canvas *frame, point centre, float radius, float head, float sweep, float width, rgba colour) {
    const int steps = max_int(2, (int)(fabsf(sweep) / ARC_STEP));
    for (int i = steps - 1; i >= 0; i--) {
        const float near = (float)i / (float)steps, far = (float)(i + 1) / (float)steps;
        canvas_line(frame, point_toward(centre, head + sweep * near, radius),
                    point_toward(centre, head + sweep * far, radius), width * (1 - 0.8f * near),
                    neon_hot(colour, CORE_HEAT * (1 - near) * (1 - near)));
    }
}

void neon_halo(canvas *frame, point centre, float radius, rgba colour) {
    canvas_shape(frame, &(shape){.box = rect_around(centre, radius, radius),
                                 .radius = radius,
                                 .fill = colour,
                                 .softness = radius / 2,
                                 .additive = true});
}

void neon_ray(canvas *frame, point from, float angle, float length, float width, rgba colour) {
    canvas_shape(frame, &(shape){.box = rect_around(point_toward(from, angle, length / 2), width, length),
                                 .taper = 1,
                                 .angle = angle + TAU / 4,
                                 .fill = rgba_fade(colour, 0.001f),
                                 .fill_bottom = colour,
                                 .additive = true});
}

void neon_glint(canvas *frame, point centre, float radius, float angle, rgba colour) {
    for (int arm = 0; arm < 4; arm++) {
        neon_ray(frame, centre, angle + TAU * (float)arm / 4, radius, 0.22f * radius, neon_hot(colour, 0.6f));
    }
    neon_halo(frame, centre, 0.45f * radius, neon_hot(colour, 0.4f));
}
