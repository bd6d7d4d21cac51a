// Draws what effects.c starts and moves.
#include "game/maze/view/board/effects.h"

#include "engine/gfx/draw/easing.h"
#include "engine/gfx/text/text.h"
#include "game/maze/view/board/icons.h"
#include "game/maze/view/neon.h"

static const float REDUCED_FLASH = 0.4f; // what is left of an effect's light with reduced flashes

// A band that is brightest at its outer edge. It is made of pieces, since one shape would shade all that it
// encloses.
static void draw_band(canvas *frame, point centre, float radius, float depth, rgba colour,
                      float inner_share) {
    enum { PIECES = 72 };
    const float chord = 2 * radius * tanf(TAU / 2 / PIECES);
    depth = fminf(depth, radius);
    for (int i = 0; i < PIECES; i++) {
        const float angle = TAU * (float)i / PIECES;
        canvas_shape(
            frame, &(shape){.box = rect_around(point_toward(centre, angle, radius - depth / 2), chord, depth),
                            .taper = depth / radius,
                            .angle = angle - TAU / 4,
                            .fill = rgba_fade(colour, inner_share),
                            .fill_bottom = colour,
                            .additive = true});
    }
}

static void draw_ring(const ring_effect *ring, const view_context *ctx) {
    const float progress = ring->age / ring->life;
    const float reach = ctx->options.reduced_motion ? fminf(ring->reach, 2.2f) : ring->reach;
    const float radius = mix(0.3f, reach, ease_out(progress)) * ctx->size;
    const point centre = view_point(ctx, ring->at);
    const float strength = (1 - progress) * (ctx->options.reduced_flashes ? REDUCED_FLASH : 1);
    const float wake = ctx->frame->quality == QUALITY_LOW ? 0 : 0.2f * radius;
    draw_band(ctx->frame, centre, radius, wake, rgba_fade(ring->colour, 0.5f * strength * strength), 0.001f);
    draw_band(ctx->frame, centre, radius, mix(0.11f, 0.03f, progress) * ctx->size,
              rgba_fade(neon_hot(ring->colour, 0.3f * strength), saturate(2 * strength * strength)), 1);
    enum { LAMPS = 48 };
    for (int i = 0; i < LAMPS; i++) {
        canvas_glow_disc(ctx->frame, point_toward(centre, TAU * (float)i / LAMPS, radius), 0.16f * ctx->size,
                         ring->colour, 0.5f * strength * strength * radius / ctx->size);
    }
}

static void draw_flash(const flash_effect *flash, const view_context *ctx) {
    enum { RAYS = 12 };
    const float progress = flash->age / flash->life;
    const float left = (1 - progress) * (1 - progress);
    if (ctx->options.reduced_flashes) {
        return;
    }
    view_light(ctx, flash->at, flash->colour, flash->light, left);
    const point centre = view_point(ctx, flash->at);
    const float rays = ctx->options.reduced_motion ? 0 : flash->rays * ctx->size;
    for (int i = 0; i < RAYS; i++) {
        const float length =
            rays * ease_out(0.25f + 2 * progress) * (i % 3 ? 0.4f + 0.06f * (float)(i % 5) : 1);
        neon_ray(ctx->frame, centre, TAU * ((float)i / RAYS + 0.04f + 0.03f * progress), length,
                 0.075f * rays * (1 - progress),
                 rgba_fade(neon_hot(flash->colour, 0.35f * left), 1 - progress));
    }
    neon_halo(ctx->frame, centre, 0.35f * rays, rgba_fade(neon_hot(flash->colour, 0.5f), 0.8f * left * left));
}

// It bows upward, so that it is not taken for a way along the floor.
static point point_on_path(const comet_effect *comet, float along) {
    const point straight = point_mix(comet->from, comet->to, along);
    const float bow = fminf(0.8f * point_distance(comet->from, comet->to), 5) * along * (1 - along);
    const float heading = atan2f(comet->to.y - comet->from.y, comet->to.x - comet->from.x);
    return point_toward(straight, heading + (comet->to.x >= comet->from.x ? -TAU : TAU) / 4, bow);
}

static void draw_comet(const comet_effect *comet, const view_context *ctx) {
    enum { PIECES = 24 };
    const float progress = comet->age / comet->life;
    const float head = ease_in_out(progress / COMET_ARRIVAL),
                tail = ease_in_out((progress - 1) / COMET_ARRIVAL + 1);
    const rgba colour = rgba_mix(view_colour(ctx, THEME_KEY), view_colour(ctx, THEME_DOOR_OPEN), head * head);
    point from = view_point(ctx, point_on_path(comet, tail));
    for (int i = 1; i <= PIECES; i++) {
        const float near = (float)i / PIECES;
        const point to = view_point(ctx, point_on_path(comet, mix(tail, head, near)));
        canvas_line(ctx->frame, from, to, 0.11f * near * ctx->size, neon_hot(colour, 0.8f * near * near));
        canvas_glow_disc(ctx->frame, to, 0.1f * near * ctx->size, colour, KEY_GLOW);
        from = to;
    }
    if (comet->has_key && head < 1) {
        icon_draw_key(ctx->frame, from, mix(1.2f, 0.6f, head * head) * ctx->size, KEY_ANGLE + TAU * head,
                      view_colour(ctx, THEME_KEY));
        return;
    }
    neon_glint(ctx->frame, from, 0.7f * ctx->size * saturate(4 * (1 - progress)), TAU * progress / 2, colour);
}

static void draw_pickup(const pickup_effect *pickup, const view_context *ctx) {
    const float progress = pickup->age / pickup->life;
    const float opacity = saturate(progress * 8) * saturate(3 * (1 - progress));
    const point at = view_point(ctx, (point){pickup->at.x, pickup->at.y - 0.6f - 0.5f * ease_out(progress)});
    if (pickup->is_key) {
        ctx->frame->pen.opacity = opacity;
        icon_draw_key(ctx->frame, at, mix(1, 1.5f, ease_out(progress)) * ctx->size, KEY_ANGLE,
                      view_colour(ctx, THEME_KEY));
        ctx->frame->pen.opacity = 1;
        return;
    }
    const text_style style = {.weight = FONT_HEAVY,
                              .size = 0.42f * ctx->size,
                              .colour = rgba_fade(neon_hot(view_colour(ctx, THEME_COIN), 0.4f), opacity),
                              .halo = rgba_fade(BLACK, opacity)};
    text_draw(ctx->frame, &style, "+1", at);
}

void effects_draw(const effects *all, const view_context *ctx) {
    for (const ring_effect *ring = all->rings; ring < all->rings + MOST_RINGS; ring++) {
        if (ring->age < ring->life) {
            draw_ring(ring, ctx);
        }
    }
    for (const flash_effect *flash = all->flashes; flash < all->flashes + MOST_FLASHES; flash++) {
        if (flash->age < flash->life) {
            draw_flash(flash, ctx);
        }
    }
    ctx->frame->pen.opacity = ctx->options.reduced_flashes ? REDUCED_FLASH : 1;
    particles_draw(&all->sparks, ctx->frame, ctx->origin, ctx->size);
    if (all->comet.age < all->comet.life && !ctx->options.reduced_motion) {
        draw_comet(&all->comet, ctx);
    }
    ctx->frame->pen.opacity = 1;
    for (const pickup_effect *pickup = all->pickups; pickup < all->pickups + MOST_PICKUPS; pickup++) {
        if (pickup->age < pickup->life) {
            draw_pickup(pickup, ctx);
        }
    }
}
