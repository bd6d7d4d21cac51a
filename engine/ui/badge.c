#include "engine/ui/badge.h"

#include "engine/ui/style.h"

static const float PICTURE_SHARE = 0.62f; // of the plate's width

void ui_badge_draw(canvas *frame, const ui_badge *badge) {
    const float radius = badge->radius;
    const rect plate = rect_around(badge->centre, 2 * radius, 2 * radius);
    canvas_shape(frame, &(shape){.box = rect_grow(plate, radius * (0.08f + 0.25f * badge->lift)),
                                 .radius = 2 * radius,
                                 .fill = rgba_fade(badge->colour, 0.22f + 0.45f * badge->lift),
                                 .softness = 0.4f * radius,
                                 .additive = true});
    canvas_shape(frame,
                 &(shape){.box = plate,
                          .radius = radius,
                          .fill = rgba_mix(UI_CARD_BOTTOM, badge->colour, 0.3f + 0.3f * badge->lift),
                          .fill_bottom = rgba_mix(UI_CARD_BOTTOM, badge->colour, 0.08f),
                          .border = fmaxf(1.2f, 0.065f * radius),
                          .border_colour = rgba_mix(badge->colour, WHITE, 0.15f + 0.55f * badge->lift)});
    const int side = (int)(2 * radius * PICTURE_SHARE);
    const atlas_entry *picture = badge->figure  ? canvas_picture(frame, badge->figure, side)
                                 : badge->emoji ? fonts_emoji(frame->fonts, &frame->atlas, badge->emoji, side)
                                                : NULL;
    if (picture) {
        canvas_sprite(frame, picture,
                      rect_snap(rect_around(badge->centre, (float)picture->width, (float)picture->height)),
                      WHITE);
    }
}
