#include "engine/ui/notice.h"

#include "engine/base/utf8.h"
#include "engine/gfx/motion.h"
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

void ui_notice_draw(const ui_notice *notice, const ui_context *ui, float *bottom) {
    if (notice->presence <= 0) {
        return;
    }
    canvas *frame = ui->frame;
    const char *text = notice->text.text;
    const text_style style = {.weight = FONT_BOLD, .size = 15 * ui->scale, .colour = UI_TEXT};
    const float margin = ui_pixels(ui, UI_MARGIN);
    const point padding = {ui_pixels(ui, PADDING_X), ui_pixels(ui, PADDING_Y)};
    const float room = fmaxf(1, fminf(WIDEST * ui->scale, ui->area.width - 2 * (margin + padding.x)));
    const float width = fminf(room, text_width(frame->fonts, &style, text) + margin);
    const float height = text_paragraph_height(frame->fonts, &style, text, width);
    const rect words = {rect_centre(ui->area).x - width / 2, *bottom - margin - padding.y - height, width,
                        height};
    const rect box =
        rect_snap(rect_around(rect_centre(words), width + 2 * padding.x, height + 2 * padding.y));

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
    text_draw_paragraph(frame, &style, text, words);
    frame->pen = before;
    *bottom -= (box.height + margin / 2) * presence;
}
