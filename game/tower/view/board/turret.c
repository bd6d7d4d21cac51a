#include "game/tower/view/board/turret.h"

#include "game/tower/view/style.h"

enum { RING_LEVEL = 3, GOLD_LEVEL = 5, SATELLITE_LEVEL = 7, CORONA_LEVEL = 9, MOST_BLADES = 12 };
enum { CORONA_RAYS = 16, MOST_SATELLITES = 8 };

float tower_turret_growth(int level) {
    return saturate((float)(level - 1) / (CORONA_LEVEL - 1));
}

float tower_turret_radius(int level) {
    return mix(0.28f, 0.37f, tower_turret_growth(level));
}

static rgba trim_of(const tower_turret *turret) {
    return turret->level >= CORONA_LEVEL ? WHITE
           : turret->level >= GOLD_LEVEL ? TOWER_GOLD_COLOUR
                                         : turret->colour;
}

static void draw_blade(const tower_view_context *ctx, const tower_turret *turret, float angle) {
    const float size = turret->size, root = (tower_turret_radius(turret->level) - 0.03f) * size;
    const float length = mix(0.2f, 0.28f, tower_turret_growth(turret->level)) * size;
    const rgba tip = rgba_mix(trim_of(turret), WHITE, 0.35f), base = rgba_shade(trim_of(turret), 0.6f);
    shape blade = {.angle = angle + TAU / 4, .fill = tip, .fill_bottom = base};
    if (turret->style == SHOT_ARROW) {
        blade.box = rect_around(point_toward(turret->centre, angle, root + length / 2), 0.21f * size, length);
        blade.taper = 1;
    } else if (turret->style == SHOT_SHELL) {
        blade.box = rect_around(point_toward(turret->centre, angle, root + 0.33f * length), 0.19f * size,
                                0.7f * length);
        blade.taper = 0.3f;
        blade.radius = 0.025f * size;
    } else if (turret->style == SHOT_FROST) {
        blade.box = rect_around(point_toward(turret->centre, angle, root + 0.45f * length), 0.66f * length,
                                0.66f * length);
        blade.angle += TAU / 8;
    } else {
        blade.box = rect_around(point_toward(turret->centre, angle, root + 0.4f * length), 0.1f * size,
                                0.8f * length);
        blade.taper = 0.7f;
        canvas_disc(ctx->frame, point_toward(turret->centre, angle, root + 0.78f * length), 0.042f * size,
                    tip);
    }
    canvas_shape(ctx->frame, &blade);
}

// A dark plate, against which the blades show however brightly the ground is lit.
void tower_turret_draw_foot(const tower_view_context *ctx, const tower_turret *turret) {
    const float radius = mix(0.36f, 0.56f, tower_turret_growth(turret->level)) * turret->size;
    const point centre = {turret->centre.x, turret->centre.y + 0.03f * turret->size};
    canvas_shape(ctx->frame,
                 &(shape){rect_around(centre, 2 * radius, 2 * radius), radius,
                          .fill = rgba_fade(TOWER_INK_COLOUR, 0.7f), .softness = 0.08f * turret->size});
}

void tower_turret_draw_blades(const tower_view_context *ctx, const tower_turret *turret) {
    const int blades = turret->level > 1 ? min_int(turret->level, MOST_BLADES) : 0;
    if (turret->level >= CORONA_LEVEL) {
        const float reach = 0.8f + 0.06f * (float)(blades - CORONA_LEVEL);
        tower_rays_draw(ctx->frame, turret->centre, CORONA_RAYS, -turret->spin, reach * turret->size,
                        0.22f * turret->size, rgba_fade(turret->colour, 0.75f));
    }
    for (int i = 0; i < blades; i++) {
        draw_blade(ctx, turret, turret->spin + TAU * (float)i / (float)blades);
    }
}

static void draw_satellites(const tower_view_context *ctx, const tower_turret *turret) {
    const int count = min_int(turret->level - SATELLITE_LEVEL + 2, MOST_SATELLITES);
    const float size = turret->size, orbit = 0.53f * size;
    canvas_ring(ctx->frame, turret->centre, orbit, fmaxf(1, 0.014f * size), rgba_fade(trim_of(turret), 0.8f));
    for (int i = 0; i < count; i++) {
        const point at =
            point_toward(turret->centre, -3 * turret->spin + TAU * (float)i / (float)count, orbit);
        tower_halo_draw(ctx->frame, at, 0.11f * size, turret->colour);
        canvas_disc(ctx->frame, at, 0.035f * size, WHITE);
    }
}

void tower_turret_draw_body(const tower_view_context *ctx, const tower_turret *turret) {
    const float size = turret->size, growth = tower_turret_growth(turret->level);
    const float radius = tower_turret_radius(turret->level) * size,
                width = mix(0.022f, 0.036f, growth) * size;
    const rgba colour = turret->colour;
    canvas_shape(ctx->frame,
                 &(shape){rect_around(turret->centre, 2 * radius, 2 * radius), radius,
                          .fill = rgba_mix(TOWER_INK_COLOUR, colour, 0.12f + 0.15f * turret->heat),
                          .fill_bottom = rgba_mix(TOWER_INK_COLOUR, colour, 0.42f)});
    if (turret->level >= RING_LEVEL) {
        canvas_ring(ctx->frame, turret->centre, radius + 0.065f * size, fmaxf(1, 0.016f * size),
                    trim_of(turret));
    }
    tower_neon_ring_draw(ctx, turret->centre, radius, width, rgba_mix(colour, WHITE, 0.5f * turret->heat));
    if (turret->level >= SATELLITE_LEVEL) {
        draw_satellites(ctx, turret);
    }
}
