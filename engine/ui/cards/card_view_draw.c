#include "engine/ui/cards/card_view.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/cards/card_items.h"
#include "engine/ui/cards/card_layout.h"
#include "engine/ui/cards/poster.h"
#include "engine/ui/prompt.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

static const float FOOT_SHADE_BLUR = 36; // at 720p

static void draw_panel(const ui_context *ui, const ui_card *card) {
    const float radius = UI_CARD_RADIUS * ui->scale;
    const rect box = card->box;
    ui_shadow(ui, box, radius, 34);
    canvas_shape(ui->frame, &(shape){.box = box,
                                     .radius = radius,
                                     .fill = UI_CARD_TOP,
                                     .fill_bottom = UI_CARD_BOTTOM,
                                     .border = ui_pixels(ui, 0.9f),
                                     .border_colour = UI_EDGE});
    // A neon tube on the top edge, in the card's own colour.
    const rect tube =
        rect_snap(rect_around((point){rect_centre(box).x, box.y}, box.width * 0.3f, ui_pixels(ui, 3)));
    canvas_shape(ui->frame, &(shape){.box = rect_grow(tube, 4 * ui->scale),
                                     .radius = radius,
                                     .fill = rgba_fade(card->desc.accent, 0.5f),
                                     .softness = 14 * ui->scale,
                                     .additive = true});
    canvas_shape(ui->frame,
                 &(shape){.box = tube, .radius = radius, .fill = rgba_mix(card->desc.accent, WHITE, 0.45f)});
}

// The world darkens toward the foot of the screen, so that words can be read on it.
static void draw_foot_shade(const ui_context *ui, const ui_card *card) {
    const float blur = FOOT_SHADE_BLUR * ui->scale;
    const rect screen = rect_grow(ui->area, 3 * blur);
    const float top = card->box.y - blur / 4;
    canvas_shape(ui->frame, &(shape){.box = {screen.x, top, screen.width, rect_bottom(screen) - top},
                                     .fill = rgba_fade(UI_SHADOW, 1.05f),
                                     .softness = blur});
}

static void draw_scroll_bar(const ui_context *ui, const ui_card *card, float scroll) {
    const float track = card->box.height - 2 * UI_CARD_RADIUS * ui->scale;
    const float length = track * card->box.height / (card->box.height + card->overflow);
    const float top = card->box.y + UI_CARD_RADIUS * ui->scale + (track - length) * scroll / card->overflow;
    const float x = rect_right(card->box) - 9 * ui->scale;
    canvas_line(ui->frame, (point){x, top}, (point){x, top + length}, 4 * ui->scale, UI_EDGE);
}

static void draw_focus_ring(const ui_context *ui, const ui_card_view *card_view, const ui_item *item) {
    const rect to = item->box;
    const rect from = card_view->ring_from;
    const float lag = card_view->ring_lag;
    const rect box = {mix(to.x, from.x, lag), mix(to.y, from.y, lag), mix(to.width, from.width, lag),
                      mix(to.height, from.height, lag)};
    const float margin = ui_pixels(ui, item->primary ? 5 : 2);
    canvas_shape(ui->frame,
                 &(shape){.box = rect_grow(box, margin),
                          .radius = ui_item_class(item->kind)->radius * ui->scale + margin,
                          .border = ui_pixels(ui, 1.6f),
                          .border_colour = rgba_fade(UI_TEXT, 0.95f - 0.3f * motion_pulse(ui->time, 1.8f))});
}

// `card_view` is NULL for a card that is leaving. `presence` runs from 0, unseen, to 1.
static void draw_card(const ui_context *outer, const ui_card *card, const ui_card_view *card_view,
                      float scroll, float presence) {
    ui_context ui = *outer;
    ui.scale = card->scale;
    canvas_pen *pen = &ui.frame->pen;
    const canvas_pen before = *pen;
    pen->opacity = presence;
    pen->pivot = rect_centre(card->box);
    const float travel = ui.reduced_motion ? 0 : 1 - presence;
    pen->scale = mix(1, 0.94f, travel);
    pen->offset.y = travel * 16 * ui.scale;
    if (card->desc.poster) {
        pen->clip = ui.area; // the sign's halo must not fall on a stream's camera
        ui_poster_draw_backing(&ui, card);
    } else if (card->desc.at_foot) {
        pen->clip = ui.area;
        draw_foot_shade(&ui, card);
    } else {
        draw_panel(&ui, card);
    }
    if (card->overflow > 0) {
        draw_scroll_bar(&ui, card, scroll);
        pen->clip = rect_grow(card->box, -ui_pixels(&ui, 6));
        pen->offset.y -= roundf(scroll);
    }
    for (int i = 0; i < card->count; i++) {
        const ui_item *item = &card->items[i];
        if (!rect_is_empty(rect_overlap(rect_move(item->box, 0, -scroll), card->box))) {
            ui_item_class(item->kind)
                ->draw(&ui, item,
                       (item_look){card->desc.accent, card_view && card_view->focus == i, card->desc.poster});
        }
    }
    // A poster's main button shows the focus by its own tube.
    if (card_view && card_view->focus >= 0 && !(card->desc.poster && card->items[card_view->focus].primary)) {
        draw_focus_ring(&ui, card_view, &card->items[card_view->focus]);
    }
    *pen = before;
}

static void draw_prompts(const ui_context *ui, const ui_card *card, float presence) {
    const ui_prompt prompts[] = {
        {ACTION_CONFIRM, phrase_text(ui->phrases, "prompt.select")},
        {ui_back_action(ui), phrase_text(ui->phrases, "prompt.back")},
    };
    const float gap = card->desc.poster || card->desc.at_foot ? 3 : UI_MARGIN;
    const point centre = {rect_centre(card->box).x,
                          rect_bottom(card->box) + ui_pixels(ui, gap + UI_PROMPT_HEIGHT / 2)};
    if (ui->touched && centre.y + ui_pixels(ui, UI_PROMPT_HEIGHT / 2) > rect_bottom(ui->area)) {
        return; // the card has taken their room
    }
    ui->frame->pen.opacity = presence;
    ui_prompt_row(ui, prompts, card->desc.dismissible ? 2 : 1, centre);
    ui->frame->pen.opacity = 1;
}

void ui_card_view_draw(ui_card_view *card_view, ui_context *ui) {
    ui->frame->pen.layer = LAYER_OVERLAY;
    if (card_view->leaving > 0) {
        ui_card *leaving = &card_view->cards[1 - card_view->front];
        ui_card_layout(leaving, ui);
        draw_card(ui, leaving, NULL, card_view->leaving_scroll, card_view->leaving);
    }
    if (!card_view->showing) {
        return;
    }
    ui->target_count = 0; // nothing behind a card can be pressed
    if (card_view->age < 0) {
        return;
    }
    const ui_card *card = ui_card_view_settle(card_view, ui);
    const float presence = ease_out(card_view->age / UI_CARD_ENTER);
    draw_card(ui, card, card_view, card_view->scroll, presence);
    if (ui->device != DEVICE_POINTER && !card->desc.inert) {
        draw_prompts(ui, card, presence);
    }
    for (int i = 0; i < card->count; i++) {
        const ui_item *item = &card->items[i];
        if (item->target[0]) {
            ui_add_target(ui, item->target,
                          rect_overlap(rect_move(item->box, 0, -card_view->scroll), card->box), ACTION_COUNT);
        }
    }
}
