// The card item for something on sale: a picture, a name with its price, and a description under them.
#include "engine/ui/cards/card_items.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

// In pixels at 720p.
static const float PADDING = 14, ICON_SIDE = 34, NAME_DROP = 20, DETAIL_TOP = 33, FOOT = 10;
static const float LEAST_HEIGHT = 48, LEAST_PAIRED_WIDTH = 300;

static text_style detail_style(const ui_context *ui) {
    return (text_style){.size = 13 * ui->scale, .colour = UI_TEXT_SOFT, .align = ALIGN_LEFT};
}

static rect text_room(const ui_context *ui, rect box) {
    const float indent = ui_pixels(ui, PADDING + ICON_SIDE + 12);
    return (rect){box.x + indent, box.y, fmaxf(1, box.width - indent - ui_pixels(ui, PADDING)), box.height};
}

static float needed_height(const ui_context *ui, const ui_item *item, float width) {
    const text_style style = detail_style(ui);
    const float room = text_room(ui, (rect){.width = width}).width;
    return item->detail[0] ? roundf((DETAIL_TOP + FOOT) * ui->scale +
                                    text_paragraph_height(ui->frame->fonts, &style, item->detail, room))
                           : ui_pixels(ui, LEAST_HEIGHT);
}

static point measure(const ui_context *ui, const ui_item *item, float width) {
    const float half = floorf((width - ui_pixels(ui, UI_SIDE_GAP)) / 2);
    const float taken = half > LEAST_PAIRED_WIDTH * ui->scale ? half : width;
    return (point){taken, needed_height(ui, item, taken)};
}

static void draw_icon(const ui_context *ui, const ui_item *item) {
    const float side = ui_pixels(ui, ICON_SIDE);
    const atlas_entry *picture =
        item->figure  ? canvas_picture(ui->frame, item->figure, (int)side)
        : item->emoji ? fonts_emoji(ui->frame->fonts, &ui->frame->atlas, item->emoji, (int)side)
                      : NULL;
    if (picture) {
        const point centre = {item->box.x + ui_pixels(ui, PADDING) + side / 2, rect_centre(item->box).y};
        canvas_sprite(ui->frame, picture,
                      rect_snap(rect_around(centre, (float)picture->width, (float)picture->height)), WHITE);
    }
}

static void draw(const ui_context *ui, const ui_item *item, item_look look) {
    ui_glass(ui, item->box, UI_BUTTON_RADIUS * ui->scale, look.focused ? 0.5f : 0);
    rect room = text_room(ui, item->box);
    room.y += roundf((room.height - needed_height(ui, item, item->box.width)) / 2); // beside a taller one
    const float line = item->detail[0] ? room.y + NAME_DROP * ui->scale : rect_centre(item->box).y;
    const text_style value = {FONT_BOLD, 16 * ui->scale, ui_item_colour(item, look.accent), ALIGN_RIGHT,
                              .tabular = true};
    text_draw(ui->frame, &value, item->value, (point){rect_right(room), line});

    const float opacity = ui->frame->pen.opacity;
    ui->frame->pen.opacity *= item->dimmed ? 0.6f : 1;
    draw_icon(ui, item);
    text_draw_fitted(ui->frame, (text_style){FONT_BOLD, 16 * ui->scale, UI_TEXT, ALIGN_LEFT}, item->text,
                     (point){room.x, line},
                     room.width - text_width(ui->frame->fonts, &value, item->value) - 7 * ui->scale);
    const text_style detail = detail_style(ui);
    text_draw_paragraph(ui->frame, &detail, item->detail, rect_move(room, 0, DETAIL_TOP * ui->scale));
    ui->frame->pen.opacity = opacity;
}

const item_class UI_OFFER_CLASS = {8,           16, .shares_line = true, .radius = 14, .measure = measure,
                                   .draw = draw};
