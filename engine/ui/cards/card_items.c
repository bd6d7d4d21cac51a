#include "engine/ui/cards/card_items.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

static const float TITLE_SIZE = 42, BUTTON_WIDTH = 232, KEY_SIDE = 38, WIDE_CAPTION = 700;

static point measure_line(const ui_context *ui, const ui_item *item, float width) {
    (void)item;
    return (point){width, ui_pixels(ui, 20)};
}

static void draw_eyebrow(const ui_context *ui, const ui_item *item, item_look look) {
    const text_style style = {.weight = FONT_BOLD,
                              .size = 14 * ui->scale,
                              .colour = ui_item_colour(item, look.accent),
                              .tracking = 0.12f};
    text_draw_fitted(ui->frame, style, item->text, rect_centre(item->box), item->box.width);
}

static void draw_note(const ui_context *ui, const ui_item *item, item_look look) {
    (void)look;
    const text_style style = {.weight = FONT_BOLD,
                              .size = 15 * ui->scale,
                              .colour = ui_item_colour(item, UI_TEXT_QUIET),
                              .tabular = true};
    text_draw_fitted(ui->frame, style, item->text, rect_centre(item->box), item->box.width);
}

static text_style title_style(const ui_context *ui, const ui_item *item, float width) {
    const text_style style = {
        .weight = FONT_HEAVY, .size = TITLE_SIZE * ui->scale, .colour = UI_TEXT, .tracking = -0.015f};
    return text_fitted(ui->frame->fonts, style, item->text, width * 0.97f, 0.55f);
}

static point measure_title(const ui_context *ui, const ui_item *item, float width) {
    return (point){width, roundf(title_style(ui, item, width).size * 1.2f)};
}

static void draw_title(const ui_context *ui, const ui_item *item, item_look look) {
    text_style style = title_style(ui, item, item->box.width);
    style.halo = rgba_fade(look.accent, 0.8f);
    style.colour = rgba_mix(WHITE, look.accent, 0.08f);
    text_draw(ui->frame, &style, item->text, rect_centre(item->box));
}

static text_style paragraph_style(const ui_context *ui, const ui_item *item) {
    return (text_style){.size = 16 * ui->scale, .colour = ui_item_colour(item, UI_TEXT_SOFT)};
}

static point measure_paragraph(const ui_context *ui, const ui_item *item, float width) {
    const text_style style = paragraph_style(ui, item);
    return (point){width, text_paragraph_height(ui->frame->fonts, &style, item->text, width)};
}

static void draw_paragraph(const ui_context *ui, const ui_item *item, item_look look) {
    (void)look;
    const text_style style = paragraph_style(ui, item);
    text_draw_paragraph(ui->frame, &style, item->text, item->box);
}

static text_style capsule_style(const ui_context *ui, const ui_item *item) {
    return (text_style){FONT_HEAVY, 18 * ui->scale, ui_item_colour(item, UI_TEXT), .tabular = true};
}

static point measure_capsule(const ui_context *ui, const ui_item *item, float width) {
    const text_style style = capsule_style(ui, item);
    const float needed =
        text_width(ui->frame->fonts, &style, item->text) + 2 * UI_CAPSULE_PADDING * ui->scale;
    return (point){fminf(needed, width), ui_pixels(ui, 34)};
}

static void draw_capsule(const ui_context *ui, const ui_item *item, item_look look) {
    (void)look;
    ui_opaque_glass(ui, item->box, item->box.height, 0);
    text_draw_fitted(ui->frame, capsule_style(ui, item), item->text, rect_centre(item->box), item->box.width);
}

static text_style caption_style(const ui_context *ui, const ui_item *item) {
    return (text_style){.size = 13.5f * ui->scale, .colour = ui_item_colour(item, UI_TEXT_SOFT)};
}

static point measure_caption(const ui_context *ui, const ui_item *item, float width) {
    const text_style style = caption_style(ui, item);
    const char *least = width < WIDE_CAPTION * ui->scale ? "-\n-" : "-";
    return (point){width, fmaxf(text_paragraph_height(ui->frame->fonts, &style, item->text, width),
                                text_paragraph_height(ui->frame->fonts, &style, least, width))};
}

static void draw_caption(const ui_context *ui, const ui_item *item, item_look look) {
    (void)look;
    const text_style style = caption_style(ui, item);
    text_draw_paragraph(ui->frame, &style, item->text, item->box);
}

static text_style prose_style(const ui_context *ui, const ui_item *item) {
    return (text_style){.size = 19 * ui->scale,
                        .colour = ui_item_colour(item, rgba_mix(UI_TEXT_SOFT, UI_TEXT, 0.7f))};
}

static point measure_prose(const ui_context *ui, const ui_item *item, float width) {
    const text_style style = prose_style(ui, item);
    return (point){width, fmaxf(text_paragraph_height(ui->frame->fonts, &style, item->text, width),
                                text_paragraph_height(ui->frame->fonts, &style, item->detail, width))};
}

static void draw_prose(const ui_context *ui, const ui_item *item, item_look look) {
    (void)look;
    const text_style style = prose_style(ui, item);
    const float height = text_paragraph_height(ui->frame->fonts, &style, item->text, item->box.width);
    text_draw_paragraph(ui->frame, &style, item->text,
                        rect_around(rect_centre(item->box), item->box.width, height));
}

static point measure_stat(const ui_context *ui, const ui_item *item, float width) {
    (void)item;
    return (point){fminf(floorf(width / 3.3f), ui_pixels(ui, 120)), ui_pixels(ui, 76)};
}

static void draw_stat(const ui_context *ui, const ui_item *item, item_look look) {
    const rect box = item->box;
    const float x = rect_centre(box).x;
    canvas_shape(
        ui->frame,
        &(shape){.box = box, .radius = UI_BUTTON_RADIUS * ui->scale, .fill = rgba_fade(UI_EDGE, 0.2f)});
    const text_style value = {.weight = FONT_HEAVY,
                              .size = 28 * ui->scale,
                              .colour = ui_item_colour(item, look.accent),
                              .tabular = true};
    const text_style name = {.size = 13 * ui->scale, .colour = UI_TEXT_SOFT};
    const float y = box.y + box.height * 0.38f;
    const float radius = (item->value[0] ? 11.0f : 18.0f) * ui->scale;
    const float beside = !item->medal ? 0 : item->value[0] ? 2.5f * radius : 2 * radius;
    const float room = box.width * 0.9f - beside;
    if (item->medal) {
        const float words = fminf(text_width(ui->frame->fonts, &value, item->value), room);
        ui_medal_draw(ui->frame, (point){x - (words + beside) / 2 + radius, y}, radius, item->medal);
    }
    text_draw_fitted(ui->frame, value, item->value, (point){x + beside / 2, y}, room);
    text_draw_fitted(ui->frame, name, item->text, (point){x, box.y + box.height * 0.76f}, box.width * 0.92f);
}

static point measure_picture(const ui_context *ui, const ui_item *item, float width) {
    (void)ui;
    return (point){width, roundf(width * item->share)};
}

static void draw_picture(const ui_context *ui, const ui_item *item, item_look look) {
    (void)look;
    item->picture->paint(item->picture, item->id, ui->frame, item->box);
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

static void draw_button(const ui_context *ui, const ui_item *item, item_look look) {
    const float lift = look.focused ? 1 : 0;
    text_style style = button_style(ui, item);
    if (item->primary && look.on_poster) {
        ui_tube_frame(ui, item->box, UI_BUTTON_RADIUS * ui->scale, look.accent, 0.4f + 0.6f * lift);
        style = (text_style){FONT_HEAVY, 22 * ui->scale, WHITE, .halo = rgba_fade(UI_TEXT_ON_ACCENT, 0.45f)};
        const point middle = rect_centre(item->box);
        const float out = text_width(ui->frame->fonts, &style, item->text) / 2 + 22 * ui->scale;
        if (look.focused && out < item->box.width / 2 - 12 * ui->scale) {
            ui_chevron(ui, (point){middle.x - out, middle.y}, 13 * ui->scale, 0, WHITE);
            ui_chevron(ui, (point){middle.x + out, middle.y}, 13 * ui->scale, TAU / 2, WHITE);
        }
    } else if (item->primary) {
        ui_neon(ui, item->box, UI_BUTTON_RADIUS * ui->scale, ui_item_colour(item, look.accent), lift * 0.5f);
    } else {
        ui_glass(ui, item->box, UI_BUTTON_RADIUS * ui->scale, lift * 0.7f);
    }
    text_draw_fitted(ui->frame, style, item->text, rect_centre(item->box), item->box.width * 0.92f);
}

static point measure_action(const ui_context *ui, const ui_item *item, float width) {
    (void)item;
    return (point){fminf(floorf((width - ui_pixels(ui, UI_SIDE_GAP)) / 2), ui_pixels(ui, BUTTON_WIDTH)),
                   ui_pixels(ui, 42)};
}

static void draw_action(const ui_context *ui, const ui_item *item, item_look look) {
    const float opacity = ui->frame->pen.opacity;
    ui->frame->pen.opacity *= item->dimmed ? 0.55f : 1;
    draw_button(ui, item, look);
    ui->frame->pen.opacity = opacity;
}

static point measure_pill(const ui_context *ui, const ui_item *item, float width) {
    (void)item;
    const float gap = ui_pixels(ui, UI_SIDE_GAP);
    const float line = fminf(width, 3 * ui_pixels(ui, 118) + 2 * gap);
    return (point){floorf((line - 2 * gap) / 3), ui_pixels(ui, 38)};
}

static void draw_pill(const ui_context *ui, const ui_item *item, item_look look) {
    const text_style style = {
        .weight = FONT_BOLD, .size = 15.5f * ui->scale, .colour = look.focused ? UI_TEXT : UI_TEXT_SOFT};
    ui_glass(ui, item->box, item->box.height, look.focused ? 0.7f : 0);
    text_draw_fitted(ui->frame, style, item->text, rect_centre(item->box), item->box.width * 0.88f);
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

static void draw_link(const ui_context *ui, const ui_item *item, item_look look) {
    text_draw_fitted(ui->frame, link_style(ui, look.focused), item->text, rect_centre(item->box),
                     item->box.width);
}

static point measure_field(const ui_context *ui, const ui_item *item, float width) {
    (void)item;
    return (point){width, ui_pixels(ui, 60)};
}

static void draw_field(const ui_context *ui, const ui_item *item, item_look look) {
    canvas_shape(ui->frame, &(shape){.box = item->box,
                                     .radius = UI_BUTTON_RADIUS * ui->scale,
                                     .fill = UI_SHADOW,
                                     .border = ui_pixels(ui, 0.9f),
                                     .border_colour = rgba_fade(look.accent, 0.6f)});
    text_style style = {.weight = FONT_HEAVY,
                        .size = 30 * ui->scale,
                        .colour = UI_TEXT,
                        .align = ALIGN_LEFT,
                        .tracking = 0.1f};
    const float typed = text_width(ui->frame->fonts, &style, item->text);
    const float gap = 4 * ui->scale;
    point pen = rect_centre(item->box);
    pen.x -= (typed + 2 * gap + text_width(ui->frame->fonts, &style, item->detail)) / 2;
    text_draw(ui->frame, &style, item->text, pen);
    pen.x += typed + gap;
    canvas_line(ui->frame, (point){pen.x, pen.y - style.size / 2}, (point){pen.x, pen.y + style.size / 2},
                2 * ui->scale, rgba_fade(look.accent, 1 - 0.8f * motion_pulse(ui->time, 1.2f)));
    style.colour = UI_EDGE;
    text_draw(ui->frame, &style, item->detail, (point){pen.x + gap, pen.y});
}

static point measure_key(const ui_context *ui, const ui_item *item, float width) {
    (void)item;
    const float side =
        fminf(ui_pixels(ui, KEY_SIDE + 3), floorf((width - 7 * ui_pixels(ui, UI_SIDE_GAP)) / 8));
    return (point){side, ui_pixels(ui, KEY_SIDE)};
}

static void draw_key(const ui_context *ui, const ui_item *item, item_look look) {
    ui_glass(ui, item->box, 9 * ui->scale, look.focused ? 0.7f : 0);
    text_draw_fitted(ui->frame, button_style(ui, item), item->text, rect_centre(item->box), item->box.width);
}

const item_class *ui_item_class(ui_item_kind kind) {
    static const item_class EYEBROW = {4, 18, .measure = measure_line, .draw = draw_eyebrow};
    static const item_class TITLE = {4, 18, .measure = measure_title, .draw = draw_title};
    static const item_class PARAGRAPH = {8, 12, .measure = measure_paragraph, .draw = draw_paragraph};
    static const item_class PROSE = {12, 18, .measure = measure_prose, .draw = draw_prose};
    static const item_class NOTE = {4, 12, .measure = measure_line, .draw = draw_note};
    static const item_class STAT = {10, 18, .shares_line = true, .measure = measure_stat, .draw = draw_stat};
    static const item_class FIELD = {8, 14, .measure = measure_field, .draw = draw_field};
    static const item_class PICTURE = {10, 16, .measure = measure_picture, .draw = draw_picture};
    static const item_class BUTTON = {13, 22, .radius = 14, .measure = measure_button, .draw = draw_button};
    static const item_class CAPSULE = {8, 12, true, .measure = measure_capsule, .draw = draw_capsule};
    static const item_class CAPTION = {4, 6, .measure = measure_caption, .draw = draw_caption};
    static const item_class ACTION = {8, 14, true, 14, measure_action, draw_action};
    static const item_class PILL = {8, 18, true, 19, measure_pill, draw_pill};
    static const item_class LINK = {6, 18, true, 8, measure_link, draw_link};
    static const item_class KEY = {8, 12, true, 9, measure_key, draw_key};
    static const item_class *const CLASSES[] = {
        [UI_EYEBROW] = &EYEBROW,
        [UI_TITLE] = &TITLE,
        [UI_SIGN] = &UI_SIGN_CLASS,
        [UI_PARAGRAPH] = &PARAGRAPH,
        [UI_PROSE] = &PROSE,
        [UI_NOTE] = &NOTE,
        [UI_STAT] = &STAT,
        [UI_FIELD] = &FIELD,
        [UI_PICTURE] = &PICTURE,
        [UI_BUTTON] = &BUTTON,
        [UI_PILL] = &PILL,
        [UI_LINK] = &LINK,
        [UI_ROW] = &UI_ROW_CLASS,
        [UI_SWITCH] = &UI_SWITCH_CLASS,
        [UI_CHOICE] = &UI_CHOICE_CLASS,
        [UI_SLIDER] = &UI_SLIDER_CLASS,
        [UI_OFFER] = &UI_OFFER_CLASS,
        [UI_TILE] = &UI_TILE_CLASS,
        [UI_KEY] = &KEY,
        [UI_CAPSULE] = &CAPSULE,
        [UI_CAPTION] = &CAPTION,
        [UI_ACTION] = &ACTION,
        [UI_PRIZE] = &UI_PRIZE_CLASS,
        [UI_BADGE] = &UI_BADGE_CLASS,
        [UI_TAB] = &UI_TAB_CLASS,
        [UI_ICON_TILE] = &UI_ICON_TILE_CLASS,
    };
    return CLASSES[kind];
}
