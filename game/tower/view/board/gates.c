#include "game/tower/view/board/gates.h"

#include "game/tower/view/board/lights.h"
#include "game/tower/view/style.h"

enum { VORTEX_ARMS = 5, ARM_SEGMENTS = 6, LIFE_MARKS = 20 };

static const float GATE_RADIUS = 0.47f;

static void draw_well(const tower_view_context *ctx, point centre, rgba colour) {
    const float size = ctx->layout->cell, radius = GATE_RADIUS * size;
    canvas_glow_disc(ctx->frame, centre, radius, colour, GATE_GLOW);
    canvas_shape(ctx->frame, &(shape){rect_around(centre, 2 * radius, 2 * radius), radius,
                                      .fill = rgba_mix(TOWER_INK_COLOUR, colour, 0.1f),
                                      .fill_bottom = rgba_mix(TOWER_INK_COLOUR, colour, 0.35f)});
    tower_neon_ring_draw(ctx, centre, radius, RIM_WIDTH * size, colour);
}

void tower_portal_draw(const tower_view_context *ctx) {
    const float size = ctx->layout->cell, spin = tower_view_spin(ctx, 3.2f);
    const point centre = tower_view_pixel(ctx, tower_cell_place(ctx->state->course->map.path[0]));
    const rgba colour = rgba_mix(ctx->age_colour, WHITE, 0.3f);
    tower_lamp_add(ctx, LAMP_LANDMARK, centre, 4.4f, ctx->age_colour,
                   1.5f + 0.2f * tower_view_pulse(ctx, 2.4f));
    for (int i = 0; i < VORTEX_ARMS * ARM_SEGMENTS; i++) {
        const int arm = i / ARM_SEGMENTS;
        const float from = (float)(i % ARM_SEGMENTS) / ARM_SEGMENTS, to = from + 1.0f / ARM_SEGMENTS;
        const float root = spin + TAU * (float)arm / VORTEX_ARMS;
        tower_streak_draw(
            ctx->frame, point_toward(centre, root - 1.7f * from, mix(GATE_RADIUS, 0.76f, from) * size),
            point_toward(centre, root - 1.7f * to, mix(GATE_RADIUS, 0.76f, to) * size),
            mix(0.06f, 0.02f, from) * size, rgba_fade(colour, 1 - from), rgba_fade(colour, 1 - to));
    }
    draw_well(ctx, centre, ctx->age_colour);
    const float swell = 1 + 0.05f * tower_view_sway(ctx, 2.4f, 0);
    tower_sprite_draw(
        ctx->frame, &(tower_sprite){ctx->scenery->theme.entrance, centre, GATE_SIDE * size, {swell, swell}});
}

void tower_home_draw(const tower_view_context *ctx, float leak_flash) {
    const tower_course *course = ctx->state->course;
    const float size = ctx->layout->cell, harm = ctx->state->phase == TOWER_LOST ? 1 : leak_flash;
    const float lives = (float)ctx->state->lives / (float)course->balance.lives;
    const rgba colour = rgba_mix(TOWER_HOME_COLOUR, tower_view_bad_colour(ctx), harm);
    point centre = tower_view_pixel(ctx, tower_cell_place(course->map.path[course->map.path_length - 1]));
    tower_lamp_add(ctx, LAMP_LANDMARK, centre, 4.4f, colour,
                   1.5f + (ctx->options.reduced_flashes ? 0 : 2 * leak_flash));
    draw_well(ctx, centre, colour);
    for (int i = 0; i < LIFE_MARKS; i++) {
        const float share = (float)i / LIFE_MARKS, angle = TAU * (share - 0.25f);
        canvas_shape(
            ctx->frame,
            &(shape){rect_around(point_toward(centre, angle, 0.57f * size), 0.055f * size, 0.125f * size),
                     0.02f * size, .angle = angle,
                     .fill = share < lives ? rgba_mix(colour, WHITE, 0.35f) : rgba_shade(colour, 0.25f)});
    }
    centre.x += 0.07f * size * leak_flash * tower_view_sway(ctx, 0.12f, 0);
    tower_sprite_draw(ctx->frame,
                      &(tower_sprite){ctx->scenery->theme.exit, centre, GATE_SIDE * size,
                                      .tint = rgba_mix(WHITE, tower_view_bad_colour(ctx), 0.8f * harm)});
}
