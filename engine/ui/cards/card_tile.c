// The card item that is a picture with a caption.
#include "engine/ui/cards/card_items.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

#include <stdio.h>
#include <string.h>

static const float LEAST_WIDTH = 140, PADDING = 10, CAPTION_HEIGHT = 46, DETAIL_LINE = 18,
                   TALLEST_PICTURE = 150;
static const float TALLEST_SHARE = 0.26f; // of the window, so that a low one still holds the card's title

static float caption_height(const ui_context *ui, const ui_item *item) {
    return ui_pixels(ui, CAPTION_HEIGHT + (strchr(item->detail, '\n') ? DETAIL_LINE : 0));
}

static point measure(const ui_context *ui, const ui_item *item, float width) {
    const float gap = ui_pixels(ui, UI_SIDE_GAP);
    const float columns = width >= 4 * (LEAST_WIDTH * ui->scale + gap) ? 4 : 2;
    const float across = floorf((width + gap) / columns - gap);
    const float tallest =
        fminf(ui_pixels(ui, TALLEST_PICTURE + 2 * PADDING), floorf(TALLEST_SHARE * ui->area.height));
    return (point){across, fminf(across, tallest) + caption_height(ui, item)};
}

static void draw_badge(const ui_context *ui, const ui_item *item, item_look look) {
    const float radius = 13 * ui->scale;
    const point centre = {rect_right(item->box) - radius * 1.4f, item->box.y + radius * 1.4f};
    const text_style style = {.weight = FONT_HEAVY, .size = 15 * ui->scale, .colour = UI_TEXT_ON_ACCENT};
    canvas_disc(ui->frame, centre, radius * 1.2f, UI_CARD_BOTTOM);
    canvas_disc(ui->frame, centre, radius, ui_item_colour(item, look.accent));
    text_draw_fitted(ui->frame, style, item->value, centre, 2 * radius);
}

static void draw_detail(const ui_context *ui, const char *detail, point centre, float width) {
    const text_style style = {.size = 12.5f * ui->scale, .colour = UI_TEXT_SOFT, .tabular = true};
    const int length = (int)strcspn(detail, "\n");
    phrase first;
    snprintf(first.text, sizeof first.text, "%.*s", length, detail);
    text_draw_fitted(ui->frame, style, first.text, centre, width);
    if (detail[length]) {
        text_draw_fitted(ui->frame, style, detail + length + 1,
                         (point){centre.x, centre.y + DETAIL_LINE * ui->scale}, width);
    }
}

static void draw(const ui_context *ui, const ui_item *item, item_look look) {
    ui_glass(ui, item->box, UI_BUTTON_RADIUS * ui->scale, look.focused ? 0.5f : 0);
    rect room = rect_grow(item->box, -ui_pixels(ui, PADDING));
    room.height -= caption_height(ui, item);
    if (item->picture) {
        item->picture->paint(item->picture, item->id, ui->frame, room);
    }
    const float x = rect_centre(room).x;
    const text_style name = {.weight = FONT_BOLD, .size = 15.5f * ui->scale, .colour = UI_TEXT};
    text_draw_fitted(ui->frame, name, item->text, (point){x, rect_bottom(room) + 18 * ui->scale}, room.width);
    draw_detail(ui, item->detail, (point){x, rect_bottom(room) + 38 * ui->scale}, room.width);
    if (item->medal != MEDAL_NONE) {
        const float radius = 17 * ui->scale;
        ui_medal_draw(ui->frame, (point){rect_right(item->box) - 1.3f * radius, item->box.y + 1.3f * radius},
                      radius, item->medal);
    } else if (item->value[0]) {
        draw_badge(ui, item, look);
    }
}

const item_class UI_TILE_CLASS = {10,          16, .shares_line = true, .radius = 14, .measure = measure,
                                  .draw = draw};
