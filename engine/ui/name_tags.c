#include "engine/ui/name_tags.h"

#include "engine/gfx/text/text.h"
#include "engine/ui/style.h"

// In shares of a cell, of the frame's shorter side, and of the text's size.
static const float TEXT_IN_CELLS = 0.3f, LEAST_TEXT = 0.0175f, MOST_TEXT = 0.022f;
static const float WIDEST = 7.5f, HEIGHT = 1.35f, PADDING = 0.4f;

static bool is_free(const name_tags *tags, rect box) {
    bool vacant = box.y >= tags->area.y && rect_bottom(box) <= rect_bottom(tags->area);
    for (int i = 0; i < tags->count; i++) {
        vacant &= rect_is_empty(rect_overlap(box, tags->boxes[i]));
    }
    return vacant;
}

float name_tags_draw(name_tags *tags, uint32_t figure, rect body, rgba colour) {
    const bool has_room = tags->names && tags->asked < NAME_TAGS_MOST;
    const char *name = has_room ? tags->names->name_of(tags->names, figure) : NULL;
    if (!name) {
        return 0;
    }
    tags->asked++;
    canvas *frame = tags->frame;
    const float side = fminf(frame->bounds.width, frame->bounds.height);
    const float size = roundf(fminf(fmaxf(TEXT_IN_CELLS * tags->cell, LEAST_TEXT * side), MOST_TEXT * side));
    const text_style style = {FONT_BOLD, size, rgba_mix(colour, WHITE, 0.7f), .max_width = WIDEST * size};
    const float width = fminf(text_width(frame->fonts, &style, name), style.max_width) + 2 * PADDING * size;
    const float left = fminf(rect_centre(body).x - width / 2, rect_right(tags->area) - width);
    rect box = {fmaxf(left, tags->area.x), body.y - HEIGHT * size, width, HEIGHT * size};
    const bool is_above = is_free(tags, box);
    box.y = is_above ? box.y : rect_bottom(body);
    if (is_free(tags, box)) {
        tags->boxes[tags->count++] = box;
        canvas_shape(frame, &(shape){box, box.height, .fill = UI_SHADOW, .border = 1,
                                     .border_colour = rgba_fade(colour, 0.55f)});
        text_draw(frame, &style, name, rect_centre(box));
    }
    return is_above ? box.height : 0;
}
