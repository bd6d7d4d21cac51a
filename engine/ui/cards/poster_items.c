// The items that are made for a poster: its sign, its tabs and the tiles under them.
#include "engine/ui/cards/card_items.h"

#include "engine/ui/neon/neon.h"
#include "engine/ui/style.h"

// As shares of the sign's height.
static const float BLOCK_HEIGHT = 0.3f, SCRIPT_HEIGHT = 0.3f, BLOCK_MIDDLE = 0.8f, SCRIPT_MIDDLE = 0.18f;

static point measure_sign(const ui_context *ui, const ui_item *item, float width) {
    (void)ui, (void)item;
    return (point){width, 0}; // the poster gives it what height there is
}

// The light that a line of the sign throws on what is behind it.
static void draw_wash(const ui_context *ui, rect box, rgba colour) {
    canvas_shape(ui->frame, &(shape){.box = rect_grow(box, 0.25f * box.height),
                                     .radius = box.height,
                                     .fill = rgba_fade(colour, 0.15f),
                                     .softness = 1.1f * box.height,
                                     .additive = true});
}

static void draw_sign(const ui_context *ui, const ui_item *item, item_look look) {
    const rect box = item->box;
    const neon_style block = neon_fitted(
        ui, (neon_style){BLOCK_HEIGHT * box.height, ui_item_colour(item, look.accent), NEON_OUTLINE},
        item->text, box.width * 0.98f);
    const neon_style script = neon_fitted(
        ui, (neon_style){SCRIPT_HEIGHT * box.height, item->second_colour, NEON_SCRIPT, .flickers = true},
        item->detail, box.width * 0.64f);
    const neon_style emblem = {roundf(1.12f * script.height), UI_GOLD};
    const float script_width = neon_text_width(ui, &script, item->detail);
    const float gap = 0.5f * script.height;
    const point top = {rect_centre(box).x - (gap + emblem.height) / 2, box.y + SCRIPT_MIDDLE * box.height};
    const point bottom = {rect_centre(box).x, box.y + BLOCK_MIDDLE * box.height};
    const point emblem_at = {top.x + script_width / 2 + gap + emblem.height / 2,
                             top.y + 0.08f * emblem.height};
    draw_wash(ui, rect_around(bottom, neon_text_width(ui, &block, item->text), block.height), block.colour);
    draw_wash(ui, rect_around(top, script_width, script.height), script.colour);
    neon_draw_text(ui, &block, item->text, bottom);
    neon_draw_text(ui, &script, item->detail, top);
    neon_draw_icon(ui, &emblem, item->icon, emblem_at);
}

static point measure_tab(const ui_context *ui, const ui_item *item, float width) {
    (void)item;
    return (point){width, ui_pixels(ui, 34)};
}

static void draw_tab(const ui_context *ui, const ui_item *item, item_look look) {
    const rect box = item->box;
    const text_style style = {.weight = FONT_BOLD,
                              .size = 15 * ui->scale,
                              .colour = item->on || look.focused ? UI_TEXT : UI_TEXT_QUIET,
                              .tracking = 0.03f};
    text_draw_fitted(ui->frame, style, item->text, rect_centre(box), box.width * 0.92f);
    const rect rule = {box.x, rect_bottom(box), box.width, ui_pixels(ui, 1)};
    canvas_shape(ui->frame, &(shape){.box = rule, .fill = rgba_fade(UI_EDGE, 0.55f)});
    if (item->on) {
        const rect tube = rect_snap(rect_around(rect_centre(rule), box.width * 0.72f, ui_pixels(ui, 3)));
        canvas_shape(ui->frame, &(shape){.box = rect_grow(tube, 2 * ui->scale),
                                         .radius = tube.width,
                                         .fill = rgba_fade(look.accent, 0.6f),
                                         .softness = 9 * ui->scale,
                                         .additive = true});
        canvas_shape(ui->frame,
                     &(shape){.box = tube, .radius = tube.width, .fill = rgba_mix(look.accent, WHITE, 0.6f)});
    }
}

static point measure_icon_tile(const ui_context *ui, const ui_item *item, float width) {
    (void)item;
    return (point){width, ui_pixels(ui, 92)};
}

static void draw_icon_tile(const ui_context *ui, const ui_item *item, item_look look) {
    const rect box = item->box;
    const rgba colour = ui_item_colour(item, look.accent);
    canvas_shape(ui->frame, &(shape){.box = box,
                                     .radius = UI_BUTTON_RADIUS * ui->scale,
                                     .fill = rgba_mix(UI_CARD_BOTTOM, colour, look.focused ? 0.3f : 0.12f),
                                     .fill_bottom = UI_CARD_BOTTOM,
                                     .border = ui_pixels(ui, 0.9f),
                                     .border_colour = rgba_fade(colour, look.focused ? 0.9f : 0.5f)});
    const float x = rect_centre(box).x;
    neon_draw_icon(ui, &(neon_style){ui_pixels(ui, 38), colour}, item->icon,
                   (point){x, box.y + 0.37f * box.height});
    const text_style style = {.weight = FONT_BOLD, .size = 15.5f * ui->scale, .colour = UI_TEXT};
    text_draw_fitted(ui->frame, style, item->text, (point){x, box.y + 0.79f * box.height}, box.width * 0.92f);
}

const item_class UI_SIGN_CLASS = {0, 0, .measure = measure_sign, .draw = draw_sign};
const item_class UI_TAB_CLASS = {0, 16, true, 9, measure_tab, draw_tab};
const item_class UI_ICON_TILE_CLASS = {0, 12, true, 14, measure_icon_tile, draw_icon_tile};
