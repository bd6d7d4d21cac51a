// The card items that are rows: a name at the left, and a value or a control at the right.
#include "engine/ui/cards/card_items.h"

#include "engine/base/utf8.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

static const float PADDING = 14, PICTURE_PADDING = 7, CONTROL_WIDTH = 200, CONTROL_SHARE = 0.48f;
static const float ARROW_WIDTH = 18, SLIDER_VALUE_WIDTH = 58, SWITCH_WIDTH = 42, SWITCH_HEIGHT = 22;

static point measure(const ui_context *ui, const ui_item *item, float width) {
    return (point){width, ui_pixels(ui, item->picture ? 76.0f : item->detail[0] ? 62.0f : 42.0f)};
}

static void take_left(rect *room, float width) {
    room->x += width;
    room->width -= width;
}

// Draws the picture, or a leading emoji large, and returns the text that is left.
static const char *draw_icon(const ui_context *ui, const ui_item *item, rect *room) {
    if (item->picture) {
        const float margin = ui_pixels(ui, PICTURE_PADDING);
        const float side = room->height - 2 * margin;
        item->picture->paint(item->picture, item->id, ui->frame,
                             (rect){room->x, room->y + margin, side, side});
        take_left(room, side + ui_pixels(ui, PADDING));
        return item->text;
    }
    const char *rest = item->text;
    const uint32_t first = utf8_next(&rest);
    if (!fonts_is_emoji(ui->frame->fonts, first) || *rest != ' ') {
        return item->text;
    }
    const float size = roundf(room->height * 0.54f);
    const atlas_entry *picture = fonts_emoji(ui->frame->fonts, &ui->frame->atlas, first, (int)size);
    if (picture) {
        const point centre = {room->x + size / 2, rect_centre(*room).y};
        canvas_sprite(ui->frame, picture, rect_snap(rect_around(centre, (float)picture->width, size)), WHITE);
    }
    take_left(room, size + 12 * ui->scale);
    return rest + 1;
}

// The middle of the line that the name and the control share.
static float first_line(const ui_item *item, float scale) {
    return rect_centre(item->box).y - (item->detail[0] ? 11 * scale : 0);
}

static float right_edge(const ui_item *item, float scale) {
    return rect_right(item->box) - roundf(PADDING * scale);
}

rect ui_row_control(const ui_item *item, float scale) {
    const float width = fminf(CONTROL_WIDTH * scale, item->box.width * CONTROL_SHARE);
    const float value = item->kind == UI_SLIDER ? SLIDER_VALUE_WIDTH * scale : 0;
    return (rect){right_edge(item, scale) - width, item->box.y, width - value, item->box.height};
}

// All but the control, which begins at `control_x`.
static void draw_body(const ui_context *ui, const ui_item *item, item_look look, float control_x) {
    ui_glass(ui, item->box, UI_BUTTON_RADIUS * ui->scale, look.focused ? 0.5f : 0);
    const float opacity = ui->frame->pen.opacity;
    ui->frame->pen.opacity *= item->dimmed ? 0.6f : 1;
    const float padding = ui_pixels(ui, PADDING);
    rect room = {item->box.x + padding, item->box.y, item->box.width - 2 * padding, item->box.height};
    const char *text = draw_icon(ui, item, &room);
    const text_style name = {
        .weight = FONT_BOLD, .size = 16 * ui->scale, .colour = UI_TEXT, .align = ALIGN_LEFT};
    const text_style detail = {.size = 13 * ui->scale, .colour = UI_TEXT_SOFT, .align = ALIGN_LEFT};
    text_draw_fitted(ui->frame, name, text, (point){room.x, first_line(item, ui->scale)},
                     control_x - room.x - padding / 2);
    text_draw_fitted(ui->frame, detail, item->detail, (point){room.x, rect_centre(room).y + 12 * ui->scale},
                     room.width);
    ui->frame->pen.opacity = opacity;
}

static text_style value_style(const ui_context *ui, const ui_item *item, item_look look, text_align align) {
    return (text_style){.weight = FONT_BOLD,
                        .size = 16 * ui->scale,
                        .colour = ui_item_colour(item, look.accent),
                        .align = align,
                        .tabular = true};
}

static void draw_row(const ui_context *ui, const ui_item *item, item_look look) {
    const text_style style = text_fitted(ui->frame->fonts, value_style(ui, item, look, ALIGN_RIGHT),
                                         item->value, item->box.width * CONTROL_SHARE, 0.8f);
    const float right = right_edge(item, ui->scale);
    draw_body(ui, item, look,
              right - fminf(text_width(ui->frame->fonts, &style, item->value), style.max_width));
    text_draw(ui->frame, &style, item->value, (point){right, first_line(item, ui->scale)});
}

static void draw_switch(const ui_context *ui, const ui_item *item, item_look look) {
    const float width = ui_pixels(ui, SWITCH_WIDTH);
    const float height = ui_pixels(ui, SWITCH_HEIGHT);
    const point middle = {right_edge(item, ui->scale) - width / 2, first_line(item, ui->scale)};
    const rect track = rect_snap(rect_around(middle, width, height));
    draw_body(ui, item, look, track.x);
    canvas_shape(ui->frame, &(shape){.box = track,
                                     .radius = height,
                                     .fill = item->on ? look.accent : UI_SHADOW,
                                     .border = ui_pixels(ui, 0.9f),
                                     .border_colour = UI_EDGE});
    const point knob = {item->on ? rect_right(track) - height / 2 : track.x + height / 2,
                        rect_centre(track).y};
    canvas_disc(ui->frame, knob, height * 0.34f, item->on ? UI_TEXT_ON_ACCENT : UI_TEXT_QUIET);
}

static void draw_choice(const ui_context *ui, const ui_item *item, item_look look) {
    const rect control = ui_row_control(item, ui->scale);
    const float y = first_line(item, ui->scale);
    const float arrow = ARROW_WIDTH * ui->scale;
    const rgba colour = look.focused ? UI_TEXT : UI_TEXT_QUIET;
    draw_body(ui, item, look, control.x);
    ui_chevron(ui, (point){control.x + arrow / 2, y}, 11 * ui->scale, TAU / 2, colour);
    ui_chevron(ui, (point){rect_right(control) - arrow / 2, y}, 11 * ui->scale, 0, colour);
    text_draw_fitted(ui->frame, value_style(ui, item, look, ALIGN_CENTRE), item->value,
                     (point){rect_centre(control).x, y}, control.width - 2 * arrow);
}

static void draw_slider(const ui_context *ui, const ui_item *item, item_look look) {
    const rect bar = ui_row_control(item, ui->scale);
    const float y = first_line(item, ui->scale);
    const point knob = {bar.x + bar.width * saturate(item->share), y};
    draw_body(ui, item, look, bar.x - 6 * ui->scale);
    canvas_line(ui->frame, (point){bar.x, y}, (point){rect_right(bar), y}, 5 * ui->scale, UI_EDGE);
    canvas_line(ui->frame, (point){bar.x, y}, knob, 5 * ui->scale, look.accent);
    canvas_disc(ui->frame, knob, 7.5f * ui->scale, look.focused ? WHITE : rgba_mix(look.accent, WHITE, 0.5f));
    text_draw_fitted(ui->frame, value_style(ui, item, look, ALIGN_RIGHT), item->value,
                     (point){right_edge(item, ui->scale), y}, (SLIDER_VALUE_WIDTH - 10) * ui->scale);
}

const item_class UI_ROW_CLASS = {8, 16, .radius = 14, .measure = measure, .draw = draw_row};
const item_class UI_SWITCH_CLASS = {8, 16, .radius = 14, .measure = measure, .draw = draw_switch};
const item_class UI_CHOICE_CLASS = {8, 16, .radius = 14, .measure = measure, .draw = draw_choice};
const item_class UI_SLIDER_CLASS = {8, 16, .radius = 14, .measure = measure, .draw = draw_slider};
