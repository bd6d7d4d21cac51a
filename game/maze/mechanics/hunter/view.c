// A hunter is a dart with one eye. When it locks on it fills with red, and opens its blades and its eye.
#include "game/maze/view/actors/figure.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/neon.h"

static void draw_triangle(canvas *frame, point centre, float width, float length, float way, rgba tip,
                          rgba base) {
    canvas_shape(frame, &(shape){.box = rect_around(centre, width, length),
                                 .taper = 1,
                                 .angle = way + TAU / 4,
                                 .fill = tip,
                                 .fill_bottom = base});
}

static void draw_actor(canvas *frame, const actor_picture *picture) {
    const float size = picture->size, alert = picture->alert;
    const rgba colour = picture->colour;
    const float beat = motion_pulse(picture->time, 0.3f);
    for (int i = 0; i < 4 && alert > 0; i++) {
        const float way = picture->facing + (i % 2 ? -TAU : TAU) * (i < 2 ? 0.21f : 0.36f + 0.015f * beat);
        const float length = 0.5f * size * ease_overshoot(alert);
        draw_triangle(frame, point_toward(actor_point(picture, -0.04f, 0), way, 0.72f * length), 0.24f * size,
                      length, way, neon_hot(colour, 0.6f), colour);
    }
    const float wing = 0.33f + 0.025f * motion_pulse(picture->time, 0.73f);
    const point nose = actor_point(picture, 0.42f, 0), tail = actor_point(picture, -0.19f, 0);
    const point left = actor_point(picture, -0.32f, -wing), right = actor_point(picture, -0.32f, wing);
    draw_triangle(frame, actor_point(picture, 0.09f, 0), 1.8f * wing * size, 0.66f * size, picture->facing,
                  rgba_shade(colour, mix(0.4f, 1, alert)), rgba_shade(colour, mix(0.12f, 0.75f, alert)));
    neon_lines(frame, (const point[4][2]){{nose, left}, {left, tail}, {tail, right}, {right, nose}}, 4,
               0.055f * size, colour);
    const point eye = actor_point(picture, 0.02f, 0);
    canvas_shape(frame, &(shape){.box = rect_around(eye, mix(0.08f, 0.24f, alert) * size, 0.24f * size),
                                 .radius = size,
                                 .angle = picture->facing,
                                 .fill = neon_hot(colour, mix(0.7f, 1, alert))});
    canvas_disc(frame, actor_point(picture, 0.055f, 0), 0.06f * size * alert, BLACK);
}

// The footprints that hunters follow, which shrink as they go stale.
static void draw_under(const void *self, const view_context *ctx) {
    (void)self;
    const maze_actors *all = &ctx->state->actors;
    for (int i = 1; i < all->footprint_count; i++) {
        const cell at = footprint_cell(all->footprints[i]);
        const float fresh = 1 - (float)all->footprints[i].age / (float)all->footprint_ticks;
        if (!maze_is_blocked(ctx->state, at)) {
            canvas_disc(ctx->frame, view_point(ctx, cell_centre(at)), mix(0.03f, 0.075f, fresh) * ctx->size,
                        rgba_fade(view_colour(ctx, THEME_PLAYER), 0.55f * saturate(2 * fresh)));
        }
    }
}

static const char *loss_text(const maze_state *state) {
    return maze_lost_to(state, MECHANIC_HUNTER) ? "hunter.lost" : NULL;
}

const mechanic_view HUNTER_MECHANIC_VIEW = {
    .title = "hunter.title",
    .draw_under = draw_under,
    .draw_actor = draw_actor,
    .actor_colour = 0xa970ff,
    .loss_text = loss_text,
    .loss_title = "hunter.lost_title",
};
