#include "game/tower/view/context.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "game/tower/view/style.h"

static const uint32_t GOOD[PALETTE_COUNT] = {0x54f7a5, 0x5cc8ff, 0x5cc8ff, 0x7df5e6};
static const uint32_t BAD[PALETTE_COUNT] = {0xff5c7a, 0xffa12e, 0xff8a1f, 0xff4a68};

rgba tower_view_good_colour(const tower_view_context *ctx) {
    return rgba_from_hex(GOOD[ctx->options.palette]);
}

rgba tower_view_bad_colour(const tower_view_context *ctx) {
    return rgba_from_hex(BAD[ctx->options.palette]);
}

float tower_view_pulse(const tower_view_context *ctx, float period) {
    return ctx->options.reduced_flashes || ctx->options.reduced_motion ? 0.5f
                                                                       : motion_pulse(ctx->time, period);
}

float tower_view_sway(const tower_view_context *ctx, float period, float phase) {
    return ctx->options.reduced_motion ? 0 : sinf(TAU * (motion_cycle(ctx->time, period) + phase));
}

float tower_view_spin(const tower_view_context *ctx, float period) {
    return ctx->options.reduced_motion ? 0 : TAU * motion_cycle(ctx->time, period);
}

point tower_view_road_pixel(const tower_view_context *ctx, float along) {
    enum { SAMPLES = 4 };
    point sum = {0};
    for (int i = 0; i < SAMPLES; i++) {
        const float near = along + mix(-CORNER_EASE, CORNER_EASE, (float)i / (SAMPLES - 1));
        const tower_point at = tower_path_point(&ctx->state->course->map, (int)(near * TOWER_CELL_FINE));
        sum = point_add(sum, tower_place_of(at));
    }
    return tower_view_pixel(ctx, point_scale(sum, 1.0f / SAMPLES));
}

void tower_sprite_draw(canvas *frame, const tower_sprite *sprite) {
    const bool lacking = sprite->emoji && !fonts_has_emoji(frame->fonts, sprite->emoji);
    const atlas_entry *picture = fonts_emoji(frame->fonts, &frame->atlas, lacking ? U'❓' : sprite->emoji,
                                             max_int(1, (int)sprite->side));
    if (picture) {
        const point stretch = sprite->stretch.y > 0 ? sprite->stretch : (point){1, 1};
        const rgba tint = sprite->tint;
        canvas_sprite(frame, picture,
                      rect_around(sprite->centre, (float)picture->width * stretch.x,
                                  (float)picture->height * stretch.y),
                      tint.r + tint.g + tint.b + tint.a > 0 ? tint : WHITE);
    }
}

void tower_halo_draw(canvas *frame, point centre, float radius, rgba colour) {
    canvas_shape(frame, &(shape){.box = rect_around(centre, 1.2f * radius, 1.2f * radius),
                                 .radius = radius,
                                 .fill = colour,
                                 .softness = 0.55f * radius,
                                 .additive = true});
}

void tower_streak_draw(canvas *frame, point head, point tail, float width, rgba head_colour,
                       rgba tail_colour) {
    canvas_shape(frame,
                 &(shape){.box = rect_around(point_mix(head, tail, 0.5f), width, point_distance(head, tail)),
                          .angle = atan2f(head.y - tail.y, head.x - tail.x) + TAU / 4,
                          .fill = head_colour,
                          .fill_bottom = tail_colour,
                          .additive = true});
}

void tower_rays_draw(canvas *frame, point centre, int count, float angle, float length, float width,
                     rgba colour) {
    for (int i = 0; i < count; i++) {
        const float way = angle + TAU * (float)i / (float)count, reach = i % 2 ? 0.68f * length : length;
        canvas_shape(frame, &(shape){.box = rect_around(point_toward(centre, way, reach / 2), width, reach),
                                     .taper = 1,
                                     .angle = way + TAU / 4,
                                     .fill = rgba_fade(colour, 0.15f),
                                     .fill_bottom = colour,
                                     .additive = true});
    }
}

void tower_neon_ring_draw(const tower_view_context *ctx, point centre, float radius, float width,
                          rgba colour) {
    const float outer = radius + width;
    canvas_shape(ctx->frame, &(shape){rect_around(centre, 2 * outer, 2 * outer), outer, .border = 2 * width,
                                      .border_colour = rgba_fade(colour, 0.6f * tower_view_glow(ctx)),
                                      .softness = 2 * width, .additive = true});
    canvas_ring(ctx->frame, centre, radius, fmaxf(1, width),
                rgba_mix(colour, rgba_fade(WHITE, colour.a), 0.3f));
}

void tower_tag_draw(const tower_view_context *ctx, const char *text, point centre, float size, rgba colour) {
    const text_style style = {FONT_BOLD, size, rgba_mix(colour, WHITE, 0.55f)};
    const rect room = rect_grow(ctx->options.area, -0.6f * size);
    const float padding = 0.8f * size;
    const float width =
        fminf(ceilf(text_width(ctx->frame->fonts, &style, text)) + 1, room.width - 2 * padding);
    const float height = text_paragraph_height(ctx->frame->fonts, &style, text, width);
    rect box = rect_around(centre, width + 2 * padding, height + 0.6f * size);
    box.x = clamp(box.x, room.x, rect_right(room) - box.width);
    box.y = clamp(box.y, room.y, rect_bottom(room) - box.height);
    box = rect_snap(box);
    canvas_shape(ctx->frame,
                 &(shape){.box = box, .radius = size, .fill = UI_SHADOW, .softness = 0.7f * size});
    canvas_shape(ctx->frame, &(shape){.box = box,
                                      .radius = size,
                                      .fill = rgba_fade(rgba_mix(TOWER_INK_COLOUR, colour, 0.16f), 0.94f),
                                      .fill_bottom = rgba_fade(TOWER_INK_COLOUR, 0.94f),
                                      .border = fmaxf(1, roundf(size / 11)),
                                      .border_colour = colour});
    text_draw_paragraph(ctx->frame, &style, text, rect_around(rect_centre(box), width, height));
}
