#include "engine/ui/card_items.h"

#include "engine/base/utf8.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

static const float TITLE_SIZE = 42, BUTTON_WIDTH = 232, ROW_PADDING = 14;

static rgba colour_or(const ui_item *item, rgba otherwise) {
    return item->colour.a > 0 ? item->colour : otherwise;
}

static void draw_fitted(const ui_context *ui, text_style style, const char *text, point anchor, float width) {
    style = text_fitted(ui->frame->fonts, style, text, width, 0.8f);
    text_draw(ui->frame, &style, text, anchor);
}

static point measure_line(const ui_context *ui, const ui_item *item, float width) {
    (void)item;
    return (point){width, ui_pixels(ui, 20)};
}

static void draw_eyebrow(const ui_context *ui, const ui_item *item, item_mood mood) {
    const text_style style = {.weight = FONT_BOLD,
                              .size = 14 * ui->scale,
                              .colour = colour_or(item, mood.accent),
                              .tracking = 0.12f};
    draw_fitted(ui, style, item->text, rect_centre(item->box), item->box.width);
}

static void draw_note(const ui_context *ui, const ui_item *item, item_mood mood) {
    (void)mood;
    const text_style style = {.weight = FONT_BOLD,
                              .size = 15 * ui->scale,
                              .colour = colour_or(item, UI_TEXT_QUIET),
                              .tabular = true};
    draw_fitted(ui, style, item->text, rect_centre(item->box), item->box.width);
}

static text_style title_style(const ui_context *ui, const ui_item *item, float width) {
    const text_style style = {
        .weight = FONT_HEAVY, .size = TITLE_SIZE * ui->scale, .colour = UI_TEXT, .tracking = -0.015f};
    return text_fitted(ui->frame->fonts, style, item->text, width * 0.97f, 0.55f);
}

static point measure_title(const ui_context *ui, const ui_item *item, float width) {
    return (point){width, roundf(title_style(ui, item, width).size * 1.2f)};
}

static void draw_title(const ui_context *ui, const ui_item *item, item_mood mood) {
    text_style style = title_style(ui, item, item->box.width);
    style.halo = rgba_fade(mood.accent, 0.8f);
    style.colour = rgba_mix(WHITE, mood.accent, 0.08f);
    text_draw(ui->frame, &style, item->text, rect_centre(item->box));
}

static text_style paragraph_style(const ui_context *ui, const ui_item *item) {
    return (text_style){.size = 16 * ui->scale, .colour = colour_or(item, UI_TEXT_SOFT)};
}

static point measure_paragraph(const ui_context *ui, const ui_item *item, float width) {
    const text_style style = paragraph_style(ui, item);
    return (point){width, text_paragraph_height(ui->frame->fonts, &style, item->text, width)};
}

static void draw_paragraph(const ui_context *ui, const ui_item *item, item_mood mood) {
    (void)mood;
    const text_style style = paragraph_style(ui, item);
    text_draw_paragraph(ui->frame, &style, item->text, item->box);
}

static point measure_stat(const ui_context *ui, const ui_item *item, float width) {
    (void)item;
    return (point){fminf(floorf(width / 3.3f), ui_pixels(ui, 120)), ui_pixels(ui, 76)};
}

static void draw_stat(const ui_context *ui, const ui_item *item, item_mood mood) {
    const rect box = item->box;
    const float x = rect_centre(box).x;
    canvas_shape(
        ui->frame,
        &(shape){.box = box, .radius = UI_BUTTON_RADIUS * ui->scale, .fill = rgba_fade(UI_EDGE, 0.2f)});
    const text_style value = {.weight = FONT_HEAVY,
                              .size = 28 * ui->scale,
                              .colour = colour_or(item, mood.accent),
                              .tabular = true};
    const text_style name = {.size = 13 * ui->scale, .colour = UI_TEXT_SOFT};
    draw_fitted(ui, value, item->value, (point){x, box.y + box.height * 0.38f}, box.width * 0.9f);
    draw_fitted(ui, name, item->text, (point){x, box.y + box.height * 0.76f}, box.width * 0.92f);
}

static text_style button_style(const ui_context *ui, const ui_item *item) {
    return (text_style){.weight = FONT_BOLD,
                        .size = (item->primary ? 19.0f : 17.0f) * ui->scale,
                        .colour = item->primary ? UI_TEXT_ON_ACCENT : UI_TEXT};
}

static point measure_button(const ui_context *ui, const ui_item *item, float width) {
    const text_style style = button_style(ui, item);
    const float needed = text_width(ui->frame->fonts, &style, item->text) + 48 * ui->scale;
    return (point){fminf(width, fmaxf(needed, BUTTON_WIDTH * ui->scale)),
                   ui_pixels(ui, item->primary ? 50 : 44)};
}

static void draw_button(const ui_context *ui, const ui_item *item, item_mood mood) {
    const float lift = mood.focused ? 1 : 0;
    if (item->primary) {
        ui_neon(ui, item->box, UI_BUTTON_RADIUS * ui->scale, colour_or(item, mood.accent), lift * 0.5f);
    } else {
        ui_glass(ui, item->box, UI_BUTTON_RADIUS * ui->scale, lift * 0.7f);
    }
    draw_fitted(ui, button_style(ui, item), item->text, rect_centre(item->box), item->box.width * 0.92f);
}

static text_style link_style(const ui_context *ui, bool focused) {
    return (text_style){
        .weight = FONT_BOLD, .size = 14.5f * ui->scale, .colour = focused ? UI_TEXT : UI_TEXT_QUIET};
}

static point measure_link(const ui_context *ui, const ui_item *item, float width) {
    const text_style style = link_style(ui, false);
    return (point){fminf(width, text_width(ui->frame->fonts, &style, item->text) + 16 * ui->scale),
                   ui_pixels(ui, 28)};
}

static void draw_link(const ui_context *ui, const ui_item *item, item_mood mood) {
    draw_fitted(ui, link_style(ui, mood.focused), item->text, rect_centre(item->box), item->box.width);
}

static point measure_row(const ui_context *ui, const ui_item *item, float width) {
    return (point){width, ui_pixels(ui, item->detail[0] ? 64 : 42)};
}

// Draws a leading emoji large, and returns the text after it.
static const char *draw_row_icon(const ui_context *ui, const char *text, rect *room) {
    const char *rest = text;
    const uint32_t first = utf8_next(&rest);
    if (!fonts_is_emoji(ui->frame->fonts, first)) {
        return text;
    }
    const float size = roundf(room->height * 0.54f);
    const atlas_entry *picture = fonts_emoji(ui->frame->fonts, &ui->frame->atlas, first, (int)size);
    if (picture) {
        const point centre = {room->x + size / 2, rect_centre(*room).y};
        canvas_sprite(ui->frame, picture, rect_snap(rect_around(centre, (float)picture->width, size)), WHITE);
    }
    room->x += size + 12 * ui->scale;
    room->width -= size + 12 * ui->scale;
    return rest + (*rest == ' ');
}

static void draw_row(const ui_context *ui, const ui_item *item, item_mood mood) {
    ui_glass(ui, item->box, UI_BUTTON_RADIUS * ui->scale, mood.focused ? 0.5f : 0);
    const float opacity = ui->frame->pen.opacity;
    ui->frame->pen.opacity *= item->dimmed ? 0.6f : 1;
    const float padding = ui_pixels(ui, ROW_PADDING);
    rect room = {item->box.x + padding, item->box.y, item->box.width - 2 * padding, item->box.height};
    const char *text = draw_row_icon(ui, item->text, &room);
    const float middle = rect_centre(room).y;
    const float name_y = item->detail[0] ? middle - 11 * ui->scale : middle;

    text_style value = {.weight = FONT_BOLD,
                        .size = 16 * ui->scale,
                        .colour = colour_or(item, mood.accent),
                        .align = ALIGN_RIGHT,
                        .tabular = true};
    value = text_fitted(ui->frame->fonts, value, item->value, room.width * 0.5f, 0.8f);
    const float value_width = fminf(text_width(ui->frame->fonts, &value, item->value), value.max_width);
    text_draw(ui->frame, &value, item->value, (point){rect_right(room), name_y});

    const text_style name = {
        .weight = FONT_BOLD, .size = 16 * ui->scale, .colour = UI_TEXT, .align = ALIGN_LEFT};
    const text_style detail = {.size = 13 * ui->scale, .colour = UI_TEXT_SOFT, .align = ALIGN_LEFT};
    draw_fitted(ui, name, text, (point){room.x, name_y}, room.width - value_width - padding / 2);
    draw_fitted(ui, detail, item->detail, (point){room.x, middle + 12 * ui->scale}, room.width);
    ui->frame->pen.opacity = opacity;
}

const item_class *ui_item_class(ui_item_kind kind) {
    static const item_class CLASSES[] = {
        [UI_EYEBROW] = {4, 18, .measure = measure_line, .draw = draw_eyebrow},
        [UI_TITLE] = {4, 4, .measure = measure_title, .draw = draw_title},
        [UI_PARAGRAPH] = {8, 12, .measure = measure_paragraph, .draw = draw_paragraph},
        [UI_NOTE] = {4, 12, .measure = measure_line, .draw = draw_note},
        [UI_STAT] = {10, 18, .shares_line = true, .measure = measure_stat, .draw = draw_stat},
        [UI_BUTTON] = {13, 22, .radius = 14, .measure = measure_button, .draw = draw_button},
        [UI_LINK] = {6, 18, .shares_line = true, .radius = 8, .measure = measure_link, .draw = draw_link},
        [UI_ROW] = {9, 16, .radius = 14, .measure = measure_row, .draw = draw_row},
    };
    return &CLASSES[kind];
}
