#include "game/tower/view/board/shots.h"

#include "game/tower/view/board/lights.h"
#include "game/tower/view/style.h"

enum { TRAIL_DOTS = 12 };

static const float SHELL_ARC = 0.8f, TRAIL_SHARE = 0.035f;

typedef struct {
    point from, to; // in pixels
    float spent;    // of its flight
    float size;     // a cell's, and more for a higher level
    rgba colour, core;
} flight;

// The tail that a shot leaves: a wide soft one in its colour, and a thin pale one inside it.
static void draw_tail(const tower_view_context *ctx, const flight *shot, point head, point tail,
                      float width) {
    canvas_shape(ctx->frame,
                 &(shape){.box = rect_around(point_mix(head, tail, 0.5f), width, point_distance(head, tail)),
                          .radius = width,
                          .angle = atan2f(head.y - tail.y, head.x - tail.x) + TAU / 4,
                          .fill = shot->colour,
                          .fill_bottom = rgba_fade(shot->colour, 0),
                          .softness = 0.5f * width,
                          .additive = true});
    tower_streak_draw(ctx->frame, head, tail, 0.3f * width, shot->core, rgba_fade(shot->colour, 0));
}

static void draw_glow(const tower_view_context *ctx, const flight *shot, point at) {
    const float rising = ctx->options.reduced_flashes ? 0.3f : 1;
    tower_lamp_add(ctx, LAMP_SHOT, at, 2 * shot->size / ctx->layout->cell, shot->colour,
                   rising * saturate(0.3f + 3 * shot->spent));
    canvas_glow_disc(ctx->frame, at, 0.09f * shot->size, shot->colour, SHOT_GLOW);
}

static void draw_arrow(const tower_view_context *ctx, const flight *shot) {
    const point head = point_mix(shot->from, shot->to, shot->spent);
    const float angle = atan2f(shot->to.y - shot->from.y, shot->to.x - shot->from.x);
    const float length = fminf(1.3f * shot->size, point_distance(shot->from, head));
    draw_tail(ctx, shot, head, point_toward(head, angle, -length), 0.13f * shot->size);
    canvas_shape(ctx->frame, &(shape){.box = rect_around(head, 0.13f * shot->size, 0.2f * shot->size),
                                      .taper = 1,
                                      .angle = angle + TAU / 4,
                                      .fill = shot->core});
    draw_glow(ctx, shot, head);
}

static point lobbed(const tower_view_context *ctx, const flight *shot, float spent) {
    const point ground = point_mix(shot->from, shot->to, spent);
    return (point){ground.x, ground.y - 4 * spent * (1 - spent) * SHELL_ARC * ctx->layout->cell};
}

static void draw_shell(const tower_view_context *ctx, const flight *shot) {
    for (int i = TRAIL_DOTS; i > 0; i--) {
        const float life = 1 - (float)i / (TRAIL_DOTS + 1);
        tower_halo_draw(ctx->frame, lobbed(ctx, shot, saturate(shot->spent - TRAIL_SHARE * (float)i)),
                        (0.04f + 0.15f * life) * shot->size, rgba_fade(shot->colour, 0.5f * life));
    }
    const point at = lobbed(ctx, shot, shot->spent);
    tower_halo_draw(ctx->frame, at, 0.24f * shot->size, rgba_fade(shot->colour, 0.6f));
    canvas_disc(ctx->frame, at, 0.07f * shot->size, rgba_mix(shot->core, WHITE, 0.7f));
    draw_glow(ctx, shot, at);
}

static void draw_flake(const tower_view_context *ctx, const flight *shot) {
    const point at = point_mix(shot->from, shot->to, shot->spent);
    draw_tail(ctx, shot, at, point_mix(shot->from, shot->to, saturate(shot->spent - 0.6f)),
              0.17f * shot->size);
    for (int i = 0; i < 3; i++) {
        const float angle = (float)i * TAU / 6 + (ctx->options.reduced_motion ? 0 : 3 * shot->spent);
        canvas_line(ctx->frame, point_toward(at, angle, 0.15f * shot->size),
                    point_toward(at, angle, -0.15f * shot->size), 0.04f * shot->size, shot->core);
    }
    draw_glow(ctx, shot, at);
}

// It only takes aim; the beam itself comes with the hit.
static void draw_sight(const tower_view_context *ctx, const flight *shot) {
    canvas_line(ctx->frame, shot->from, shot->to, 0.02f * shot->size, rgba_fade(shot->colour, 0.7f));
    canvas_ring(ctx->frame, shot->to, mix(0.5f, 0.2f, shot->spent) * shot->size, 0.03f * shot->size,
                shot->core);
}

void tower_shots_draw(const tower_view_context *ctx) {
    static void (*const STYLES[SHOT_STYLE_COUNT])(const tower_view_context *,
                                                  const flight *) = {[SHOT_ARROW] = draw_arrow,
                                                                     [SHOT_SHELL] = draw_shell,
                                                                     [SHOT_FROST] = draw_flake,
                                                                     [SHOT_BEAM] = draw_sight};
    const tower_state *state = ctx->state;
    for (int i = 0; i < state->shot_count && state->phase == TOWER_FIGHTING; i++) {
        const tower_shot *shot = &state->shots[i];
        const rgba colour = tower_kind_colour(ctx, shot->kind);
        const float ticks = (float)max_int(1, state->course->kinds[shot->kind].flight_ticks);
        STYLES[ctx->scenery->kinds[shot->kind].shot](
            ctx, &(flight){tower_view_pixel(ctx, tower_place_of(shot->from)),
                           tower_view_pixel(ctx, tower_place_of(shot->to)),
                           saturate(((float)shot->age_ticks + ctx->between) / ticks),
                           ctx->layout->cell * (1 + 0.07f * (float)min_int(shot->level - 1, 7)), colour,
                           rgba_mix(colour, WHITE, 0.7f)});
    }
}
