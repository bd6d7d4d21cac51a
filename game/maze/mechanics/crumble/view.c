// Crumbling floor: a slab with light in its cracks, which shakes underfoot. The wall that it leaves keeps its
// colour.
#include "game/maze/view/board/tile_parts.h"

static const float SHAKE_PERIOD = 0.11f, EMBER_PERIOD = 2.8f;
enum { CRACKS = 5 };

// What the level drew on a cell, if that was crumbling floor.
static int drawn_tile(const view_context *ctx, cell at) {
    return tiles_of_kind_at(&maze_current_level(ctx->state)->tiles, MECHANIC_CRUMBLE, at);
}

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    (void)self;
    if (event->kind == EVENT_MECHANIC && event->mechanic == MECHANIC_CRUMBLE &&
        !ctx->options.reduced_motion) {
        particles_burst(&fx->sparks,
                        &(burst_desc){.kind = PARTICLE_SHARD,
                                      .count = 9,
                                      .at = cell_centre(event->at),
                                      .scatter = 0.35f,
                                      .speed = 3.5f,
                                      .size = 0.2f,
                                      .life = 0.7f,
                                      .drag = 3,
                                      .gravity = 5,
                                      .colour = tile_ink(tile_picture_in(ctx, event->detail).colour)});
    }
}

static void style_cell(const void *self, const view_context *ctx, cell at, tile_desc *desc) {
    (void)self;
    const int tile = drawn_tile(ctx, at);
    if (tile != NO_TILE && maze_tile_at(ctx->state, at) == NO_TILE) {
        const rgba ink = tile_ink(tile_picture_in(ctx, tile).colour);
        desc->block = rgba_shade(ink, 0.5f);
        desc->rim = ink;
        desc->group = MECHANIC_CRUMBLE + 1;
    }
}

// Each runs from one point near the middle to the slab's edge, with a bend on the way.
static void draw_cracks(canvas *frame, const tile_picture *slab, rgba colour) {
    const point origin =
        tile_point(slab, 0.24f * tile_noise(slab, 0) - 0.12f, 0.24f * tile_noise(slab, 1) - 0.12f);
    const int count = slab->is_plain ? 3 : CRACKS;
    for (int i = 0; i < count; i++) {
        const float angle =
            TAU * (tile_noise(slab, 2) + ((float)i + 0.5f * tile_noise(slab, 3 + i)) / (float)count);
        const float to_edge = 0.39f / fmaxf(fabsf(cosf(angle)), fabsf(sinf(angle)));
        const point end = point_toward(slab->centre, angle, fminf(to_edge, 0.5f) * slab->size);
        if (slab->is_plain) {
            canvas_line(frame, origin, end, fmaxf(1, 0.04f * slab->size), colour);
            continue;
        }
        const point bend = point_toward(point_mix(origin, end, 0.5f), angle + TAU / 4,
                                        (i % 2 ? 0.055f : -0.055f) * slab->size);
        canvas_line(frame, bend, end, fmaxf(1, 0.022f * slab->size), rgba_shade(colour, 0.8f));
        canvas_line(frame, origin, bend, fmaxf(1, 0.036f * slab->size), colour);
    }
    if (!slab->is_plain) {
        neon_halo(frame, origin, 0.36f * slab->size, rgba_fade(slab->colour, 0.35f));
    }
}

static void draw_tile(canvas *frame, const maze_theme *theme, const tile_picture *picture) {
    (void)theme;
    tile_picture slab = *picture;
    if (slab.is_underfoot && slab.time > 0) {
        slab.centre.x += 0.03f * slab.size * (motion_pulse(slab.time, SHAKE_PERIOD) - 0.5f);
    }
    const rgba ink = tile_ink(slab.colour);
    shape body = tile_square(&slab, 0.86f, 0.07f);
    body.fill = rgba_fade(rgba_shade(slab.colour, 0.3f), 0.8f);
    body.fill_bottom = rgba_fade(rgba_shade(slab.colour, 0.16f), 0.8f);
    body.border = fmaxf(1, 0.025f * slab.size);
    body.border_colour = rgba_fade(ink, slab.is_underfoot ? 1 : 0.55f);
    canvas_shape(frame, &body);
    const float ember = motion_pulse(slab.time + (double)(EMBER_PERIOD * tile_noise(&slab, 9)), EMBER_PERIOD);
    draw_cracks(frame, &slab, neon_hot(ink, slab.is_underfoot ? 0.7f : 0.4f * ember));
}

const mechanic_view CRUMBLE_MECHANIC_VIEW = {
    .title = "crumble.title",
    .observe = observe,
    .style_cell = style_cell,
    .draw_tile = draw_tile,
    .tile_colour = 0xf0b070,
    .covers_areas = true,
};
