#include "game/maze/view/board/sprites.h"

static const float SPRITE_SIDES[FIGURE_COUNT] = {0.86f, 0.66f, 0.78f, 0.92f, 0.92f}; // in cells

const atlas_entry *sprite_find(canvas *frame, const theme_figure *figure, float side) {
    const int pixels = max_int(1, (int)side);
    if (figure->picture) {
        return canvas_picture(frame, figure->picture, pixels);
    }
    return figure->emoji ? fonts_emoji(frame->fonts, &frame->atlas, figure->emoji, pixels) : NULL;
}

const atlas_entry *figure_sprite(const view_context *ctx, figure_id which) {
    return sprite_find(ctx->frame, &ctx->theme.figures[which], SPRITE_SIDES[which] * ctx->size);
}

void sprite_draw(const view_context *ctx, const atlas_entry *sprite, point centre, point scale,
                 float opacity) {
    if (!sprite) {
        return;
    }
    const rect rest = rect_around(centre, (float)sprite->width, (float)sprite->height);
    // A constant nudge, which puts it on whole pixels in the middle of a cell without jerking its motion.
    const point nudge = {fmodf(ctx->size + rest.width, 2) / 2, fmodf(ctx->size + rest.height, 2) / 2};
    canvas_sprite(ctx->frame, sprite,
                  rect_around(point_add(centre, nudge), rest.width * scale.x, rest.height * scale.y),
                  rgba_fade(WHITE, opacity));
}

void sprite_draw_shadow(const view_context *ctx, point centre, float radius) {
    const float strength = mix(0.6f, 0.8f, saturate(2 * rgba_luma(view_colour(ctx, THEME_FLOOR)) - 0.7f));
    canvas_shape(ctx->frame, &(shape){.box = rect_around(centre, 2.5f * radius, 2.5f * radius),
                                      .radius = 2 * radius,
                                      .fill = rgba_fade(BLACK, strength),
                                      .softness = 0.5f * radius});
}
