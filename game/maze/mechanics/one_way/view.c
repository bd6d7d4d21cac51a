// One-way tiles: a light runs through two chevrons. A rail marks the three sides that let nobody in.
#include "game/maze/view/board/tile_parts.h"

static const float RUN_PERIOD = 1.2f;

// A step against it makes it ring.
static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    (void)self;
    const int tile = tiles_of_kind_at(&ctx->state->cells.tiles, MECHANIC_ONE_WAY, event->at);
    if (event->kind == EVENT_BUMP && tile != NO_TILE) {
        effects_add_ring(fx, cell_centre(event->at), 0.7f, 0.3f,
                         rgba_fade(tile_picture_in(ctx, tile).colour, 0.6f));
    }
}

// `ahead` is along its direction and `aside` across it, both in cells.
static point turned_point(const tile_picture *arrow, float ahead, float aside) {
    const float angle = direction_angle((direction)arrow->def.option);
    return point_toward(point_toward(arrow->centre, angle, ahead * arrow->size), angle + TAU / 4,
                        aside * arrow->size);
}

static void draw_chevron(canvas *frame, const tile_picture *arrow, float tip, float half, rgba colour) {
    const point head = turned_point(arrow, tip, 0);
    const point arms[][2] = {{turned_point(arrow, tip - half, -half), head},
                             {turned_point(arrow, tip - half, half), head}};
    tile_draw_lines(frame, arrow, arms, COUNT_OF(arms), arrow->is_plain ? 0.11f : 0.075f, colour);
}

static void draw_tile(canvas *frame, const maze_theme *theme, const tile_picture *arrow) {
    (void)theme;
    const rgba ink = tile_ink(arrow->colour);
    shape plate = tile_square(arrow, 0.84f, 0.1f);
    plate.angle = direction_angle((direction)arrow->def.option) + TAU / 4;
    plate.fill = rgba_fade(rgba_shade(arrow->colour, 0.4f), 0.75f);
    plate.fill_bottom = rgba_fade(rgba_shade(arrow->colour, 0.1f), 0.25f);
    canvas_shape(frame, &plate);
    if (arrow->is_plain) {
        draw_chevron(frame, arrow, 0.16f, 0.28f, ink);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        neon_ray(frame, turned_point(arrow, 0.4f, 0.4f * (float)side), plate.angle + TAU / 4,
                 0.9f * arrow->size, 0.06f * arrow->size, ink);
    }
    for (int i = 0; i < 2; i++) {
        const float lit = arrow->time == 0 ? 1 : motion_pulse(arrow->time + (1 - i) * 0.25, RUN_PERIOD);
        draw_chevron(frame, arrow, -0.02f + 0.28f * (float)i, 0.22f, rgba_shade(ink, mix(0.6f, 1, lit)));
    }
}

static void draw_over_image(canvas *frame, const tile_picture *arrow) {
    draw_chevron(frame, arrow, 0.46f, 0.15f, tile_ink(arrow->colour));
}

const mechanic_view ONE_WAY_MECHANIC_VIEW = {
    .title = "one_way.title",
    .observe = observe,
    .draw_tile = draw_tile,
    .draw_over_image = draw_over_image,
    .tile_colour = 0x4df0c0,
    .covers_areas = true,
};
