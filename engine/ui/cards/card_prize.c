// The card items for things to win and to own. Three prizes stand side by side like playing cards, or lie
// one over another where the card is too narrow for that.
#include "engine/ui/cards/card_items.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/badge.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

// In pixels at 720p.
static const float RADIUS = 18, PADDING = 16, LEAST_UPRIGHT_WIDTH = 200, BADGE_SIDE = 30;
static const float UPRIGHT_BADGE = 33, UPRIGHT_NAME = 102, UPRIGHT_DETAIL = 119, UPRIGHT_FOOT = 42;
static const float LYING_BADGE = 25, LYING_NAME = 23, LYING_DETAIL = 37, LYING_FOOT = 12;

static text_style detail_style(const ui_context *ui, text_align align) {
    return (text_style){
        .size = 14.5f * ui->scale, .colour = rgba_mix(UI_TEXT_SOFT, UI_TEXT, 0.5f), .align = align};
}

static float lying_indent(const ui_context *ui) {
    return ui_pixels(ui, 2 * LYING_BADGE + 1.8f * PADDING);
}

static point measure_prize(const ui_context *ui, const ui_item *item, float width) {
    const float third = floorf((width - 2 * ui_pixels(ui, UI_SIDE_GAP)) / 3);
    const bool is_upright = third >= LEAST_UPRIGHT_WIDTH * ui->scale;
    const text_style style = detail_style(ui, ALIGN_LEFT);
    const float padding = ui_pixels(ui, PADDING);
    const float room = is_upright ? third - 2 * padding : width - lying_indent(ui) - padding;
    // Room for two lines at least, so that a new draw seldom moves the buttons.
    const float words = fmaxf(text_paragraph_height(ui->frame->fonts, &style, item->detail, fmaxf(room, 1)),
                              text_paragraph_height(ui->frame->fonts, &style, "-\n-", fmaxf(room, 1)));
    const float rest = is_upright ? UPRIGHT_DETAIL + UPRIGHT_FOOT : LYING_DETAIL + LYING_FOOT;
    return (point){is_upright ? third : width, roundf(rest * ui->scale + words)};
}

static void draw_plate(const ui_context *ui, rect box, rgba colour, float lift) {
    const float radius = RADIUS * ui->scale;
    ui_shadow(ui, box, radius, 14);
    canvas_shape(ui->frame, &(shape){.box = rect_grow(box, 2 * ui->scale),
                                     .radius = radius,
                                     .fill = rgba_fade(colour, 0.4f * lift),
                                     .softness = 16 * ui->scale,
                                     .additive = true});
    canvas_shape(ui->frame,
                 &(shape){.box = box,
                          .radius = radius,
                          .fill = rgba_fade(rgba_mix(UI_CARD_BOTTOM, colour, 0.14f + 0.12f * lift), 0.96f),
                          .fill_bottom = rgba_fade(UI_CARD_BOTTOM, 0.96f),
                          .border = ui_pixels(ui, 1.2f),
                          .border_colour = rgba_fade(colour, 0.55f + 0.45f * lift)});
}

static void draw_prize(const ui_context *ui, const ui_item *item, item_look look) {
    const rect box = item->box;
    const rgba colour = ui_item_colour(item, look.accent);
    const float padding = ui_pixels(ui, PADDING);
    const bool is_upright = box.height > UPRIGHT_DETAIL * ui->scale + UPRIGHT_FOOT * ui->scale;
    const text_align align = is_upright ? ALIGN_CENTRE : ALIGN_LEFT;
    const float indent = is_upright ? padding : lying_indent(ui);
    const rect room = {box.x + indent, box.y, fmaxf(1, box.width - indent - padding), box.height};
    const float middle = rect_centre(box).x;
    draw_plate(ui, box, item->dimmed ? rgba_mix(colour, UI_CARD_TOP, 0.6f) : colour,
               look.focused || item->on ? 1 : 0);

    const text_style value = {FONT_BOLD, 16 * ui->scale, item->second_colour,
                              is_upright ? ALIGN_CENTRE : ALIGN_RIGHT, .tabular = true};
    const point name = {is_upright ? middle : room.x,
                        box.y + (is_upright ? UPRIGHT_NAME : LYING_NAME) * ui->scale};
    text_draw(ui->frame, &value, item->value,
              is_upright ? (point){middle, rect_bottom(box) - 22 * ui->scale}
                         : (point){rect_right(room), name.y});

    const float opacity = ui->frame->pen.opacity;
    ui->frame->pen.opacity *= item->dimmed ? 0.62f : 1;
    const float radius = ui_pixels(ui, is_upright ? UPRIGHT_BADGE : LYING_BADGE);
    const float breath = ui->reduced_flashes ? 0.5f : motion_pulse(ui->time, 2.4f);
    ui_badge_draw(ui->frame, &(ui_badge){is_upright ? (point){middle, box.y + padding + radius}
                                                    : (point){box.x + padding + radius, rect_centre(box).y},
                                         radius, colour, item->emoji, item->figure,
                                         look.focused ? 0.45f + 0.3f * breath : 0});
    const float taken = is_upright ? 0 : text_width(ui->frame->fonts, &value, item->value) + padding / 2;
    text_draw_fitted(ui->frame,
                     (text_style){FONT_HEAVY, (is_upright ? 20.0f : 18.0f) * ui->scale,
                                  rgba_mix(WHITE, colour, 0.2f), align},
                     item->text, name, room.width - taken);
    const text_style detail = detail_style(ui, align);
    text_draw_paragraph(ui->frame, &detail, item->detail,
                        rect_move(room, 0, (is_upright ? UPRIGHT_DETAIL : LYING_DETAIL) * ui->scale));
    ui->frame->pen.opacity = opacity;
}

static point measure_badge(const ui_context *ui, const ui_item *item, float width) {
    (void)item, (void)width;
    return (point){ui_pixels(ui, BADGE_SIDE), ui_pixels(ui, BADGE_SIDE)};
}

static void draw_badge(const ui_context *ui, const ui_item *item, item_look look) {
    ui_badge_draw(ui->frame,
                  &(ui_badge){rect_centre(item->box), item->box.width / 2, ui_item_colour(item, look.accent),
                              item->emoji, item->figure, look.focused ? 0.6f : 0});
}

const item_class UI_PRIZE_CLASS = {8, 14, true, 18, measure_prize, draw_prize};
const item_class UI_BADGE_CLASS = {6, 12, true, 15, measure_badge, draw_badge};
