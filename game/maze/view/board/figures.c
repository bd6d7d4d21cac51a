#include "game/maze/view/board/figures.h"

static const float FIGURE_SIDES[ACTOR_COUNT] = {0.86f, 0.66f, 0.78f, 0.92f, 0.92f}; // in cells

const atlas_entry *figure_find(const stage *on, theme_actor actor) {
    const theme_figure *figure = &on->theme.figures[actor];
    const int side = max_int(1, (int)(FIGURE_SIDES[actor] * on->size));
    if (figure->picture) {
        return canvas_picture(on->frame, figure->picture, side);
    }
    return figure->emoji ? fonts_emoji(on->frame->fonts, &on->frame->atlas, figure->emoji, side) : NULL;
}

void figure_draw(const stage *on, const atlas_entry *figure, point centre, point scale, float opacity) {
    if (!figure) {
        return;
    }
    const rect rest = rect_around(centre, (float)figure->width, (float)figure->height);
    // A constant nudge, which puts it on whole pixels in the middle of a cell without jerking its motion.
    const point nudge = {fmodf(on->size + rest.width, 2) / 2, fmodf(on->size + rest.height, 2) / 2};
    canvas_sprite(on->frame, figure,
                  rect_around(point_add(centre, nudge), rest.width * scale.x, rest.height * scale.y),
                  rgba_fade(WHITE, opacity));
}

void figure_draw_shadow(const stage *on, point centre, float radius) {
    const float strength = saturate(2 * rgba_luma(stage_colour(on, THEME_FLOOR)) - 0.7f);
    canvas_shape(on->frame, &(shape){.box = rect_around(centre, 2.3f * radius, 2.3f * radius),
                                     .radius = 2 * radius,
                                     .fill = rgba_fade(BLACK, 0.55f * strength),
                                     .softness = 0.35f * radius});
}
