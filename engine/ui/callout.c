#include "engine/ui/callout.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

static const float PADDING = 15, WIDEST_TEXT = 270, LINE_LENGTH = 20, RADIUS = 14, TEXT_SIZE = 17;
static const float LEAST_OPACITY = 0.3f;

// The least width at which the text takes no more lines than at `widest`.
static float tight_width(const ui_context *ui, const text_style *style, const char *text, float widest) {
    const float whole = ceilf(text_width(ui->frame->fonts, style, text)) + 2;
    const float height = text_paragraph_height(ui->frame->fonts, style, text, widest);
    float width = fminf(whole, widest);
    while (whole > widest && width > widest / 2 &&
           text_paragraph_height(ui->frame->fonts, style, text, width - style->size) <= height) {
        width -= style->size;
    }
    return width;
}

static rect place_plate(const ui_context *ui, const ui_callout *callout, point size, rect room) {
    rect box = rect_around(callout->at, size.x, size.y);
    if (callout->radius > 0) {
        const float out = callout->radius + fmaxf(callout->distance, LINE_LENGTH * ui->scale);
        const bool fits_above = callout->at.y - out - size.y >= room.y;
        const bool fits_below = callout->at.y + out + size.y <= rect_bottom(room);
        const bool below = fits_above == fits_below ? callout->below : fits_below;
        box.y = below ? callout->at.y + out : callout->at.y - out - size.y;
    }
    box.x = fmaxf(room.x, fminf(box.x, rect_right(room) - size.x));
    box.y = fmaxf(room.y, fminf(box.y, rect_bottom(room) - size.y));
    return rect_snap(box);
}

// It falls as the plate comes to lie over what must stay in view.
static float plate_opacity(rect plate, rect keep_visible) {
    const rect covered = rect_overlap(plate, keep_visible);
    return rect_is_empty(covered)
               ? 1
               : mix(1, LEAST_OPACITY,
                     saturate(3 * fminf(covered.width, covered.height) / keep_visible.height));
}

static void draw_pointer(const ui_context *ui, const ui_callout *callout, rect plate) {
    const float swell = ui->reduced_motion ? 0 : 0.08f * motion_pulse(ui->time, 1.1f);
    const float closing = ui->reduced_motion ? 0 : 1 - ease_out(callout->presence);
    const float radius = callout->radius * (1 + swell + closing);
    const point foot = {
        clamp(callout->at.x, plate.x + RADIUS * ui->scale, rect_right(plate) - RADIUS * ui->scale),
        clamp(callout->at.y, plate.y, rect_bottom(plate))};
    const point tip =
        point_toward(callout->at, atan2f(foot.y - callout->at.y, foot.x - callout->at.x), radius);
    canvas_ring(ui->frame, callout->at, radius + 3.5f * ui->scale, 8 * ui->scale, UI_SHADOW);
    canvas_line(ui->frame, foot, tip, 7 * ui->scale, UI_SHADOW);
    canvas_line(ui->frame, foot, tip, 2.5f * ui->scale, rgba_mix(callout->colour, WHITE, 0.5f));
    ui_tube_ring(ui, callout->at, radius, callout->colour);
}

void ui_callout_draw(const ui_context *ui, const ui_callout *callout, rect room) {
    if (callout->presence <= 0) {
        return;
    }
    const bool has_keys = callout->keys && ui->device != DEVICE_POINTER;
    const float keys_width = has_keys ? ui_prompt_width(ui, callout->keys) : 0;
    const float padding = ui_pixels(ui, PADDING);
    const text_style style = {.weight = FONT_BOLD, .size = TEXT_SIZE * ui->scale, .colour = UI_TEXT};
    const float widest =
        fmaxf(style.size, fminf(WIDEST_TEXT * ui->scale, room.width - 2 * padding - keys_width));
    const float width = tight_width(ui, &style, callout->text, widest);
    const float height = text_paragraph_height(ui->frame->fonts, &style, callout->text, width);
    const rect plate =
        place_plate(ui, callout, (point){keys_width + width + 2 * padding, height + 1.3f * padding}, room);

    canvas_pen *pen = &ui->frame->pen;
    const canvas_pen before = *pen;
    pen->opacity *= ease_out(callout->presence);
    if (callout->radius > 0) {
        draw_pointer(ui, callout, plate);
    }
    pen->opacity *= plate_opacity(plate, callout->keep_visible);
    pen->pivot = rect_centre(plate);
    pen->scale = ui->reduced_motion ? 1 : mix(0.8f, 1, ease_overshoot(callout->presence));
    ui_shadow(ui, plate, RADIUS * ui->scale, 7);
    ui_tube_frame(ui, plate, RADIUS * ui->scale, callout->colour, 0);
    if (callout->progress > 0) {
        const point start = {plate.x + padding, rect_bottom(plate) - 7 * ui->scale};
        const float length = saturate(callout->progress) * (plate.width - 2 * padding);
        canvas_line(ui->frame, start, (point){start.x + length, start.y}, 4 * ui->scale, callout->colour);
    }
    if (has_keys) {
        ui_prompt_draw(ui, callout->keys, (point){plate.x + padding, rect_centre(plate).y});
    }
    text_draw_paragraph(
        ui->frame, &style, callout->text,
        (rect){plate.x + padding + keys_width, rect_centre(plate).y - height / 2, width, height});
    *pen = before;
}
