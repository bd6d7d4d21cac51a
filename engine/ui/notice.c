#include "engine/ui/notice.h"

#include "engine/base/utf8.h"
#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

static const float LEAST_SECONDS = 2, SECONDS_A_BYTE = 0.045f, FADE_SECONDS = 0.18f;
static const float WIDEST = 640, PADDING_X = 20, PADDING_Y = 11;

void ui_notice_show(ui_notice *notice, const char *text, rgba colour) {
    const size_t length = utf8_copy(notice->text.text, sizeof notice->text.text, text);
    notice->colour = colour;
    notice->seconds_left = LEAST_SECONDS + SECONDS_A_BYTE * (float)length;
}

void ui_notice_pin(ui_notice *notice, const char *text, rgba colour) {
    ui_notice_show(notice, text, colour);
    notice->seconds_left = INFINITY;
}

void ui_notice_hide(ui_notice *notice) {
    notice->seconds_left = 0;
}

bool ui_notice_advance(ui_notice *notice, float seconds) {
    const float before = notice->presence;
    notice->seconds_left = fmaxf(0, notice->seconds_left - seconds);
    notice->presence =
        motion_toward(notice->presence, ui_notice_is_up(notice) ? 1 : 0, FADE_SECONDS, seconds);
    return notice->presence != before;
}

static text_style style_of(const ui_context *ui) {
    return (text_style){.weight = FONT_BOLD, .size = 15 * ui->scale, .colour = UI_TEXT};
}

static point size_of_words(const ui_notice *notice, const ui_context *ui) {
    const text_style style = style_of(ui);
    const float room =
        fmaxf(1, fminf(WIDEST * ui->scale, ui->area.width - 2 * ui_pixels(ui, UI_MARGIN + PADDING_X)));
    const float width =
        fminf(room, text_width(ui->frame->fonts, &style, notice->text.text) + ui_pixels(ui, UI_MARGIN));
    return (point){width, text_paragraph_height(ui->frame->fonts, &style, notice->text.text, width)};
}

float ui_notice_height(const ui_notice *notice, const ui_context *ui) {
    return notice->presence > 0
               ? (size_of_words(notice, ui).y + ui_pixels(ui, 2 * PADDING_Y + UI_MARGIN / 2)) *
                     ease_out(notice->presence)
               : 0;
}

void ui_notice_draw(const ui_notice *notice, const ui_context *ui, float *bottom) {
    if (notice->presence <= 0) {
        return;
    }
    canvas *frame = ui->frame;
    const text_style style = style_of(ui);
    const float margin = ui_pixels(ui, UI_MARGIN);
    const point padding = {ui_pixels(ui, PADDING_X), ui_pixels(ui, PADDING_Y)};
    const point size = size_of_words(notice, ui);
    const rect words = {rect_centre(ui->area).x - size.x / 2, *bottom - margin - padding.y - size.y, size.x,
                        size.y};
    const rect box =
        rect_snap(rect_around(rect_centre(words), size.x + 2 * padding.x, size.y + 2 * padding.y));

    const canvas_pen before = frame->pen;
    const float presence = ease_out(notice->presence);
    frame->pen.layer = LAYER_OVERLAY;
    frame->pen.opacity = presence;
    frame->pen.offset.y = roundf((1 - presence) * margin);
    ui_shadow(ui, box, UI_BUTTON_RADIUS * ui->scale, 14);
    canvas_shape(frame, &(shape){.box = box,
                                 .radius = UI_BUTTON_RADIUS * ui->scale,
                                 .fill = rgba_mix(UI_CARD_BOTTOM, notice->colour, 0.22f),
                                 .fill_bottom = rgba_mix(UI_CARD_BOTTOM, notice->colour, 0.08f),
                                 .border = ui_pixels(ui, 1.2f),
                                 .border_colour = notice->colour});
    text_draw_paragraph(frame, &style, notice->text.text, words);
    frame->pen = before;
    *bottom -= ui_notice_height(notice, ui);
}
