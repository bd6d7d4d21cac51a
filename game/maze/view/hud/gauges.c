#include "game/maze/view/hud/gauges.h"

#include "engine/ui/style.h"

// In pixels at 720p.
static const float HEIGHT = 26, PADDING = 8, GAP = 8, SIGN_WIDTH = 21, PIP_WIDTH = 14, NUMBER_WIDTH = 23;
static const float RESTING_DROP = -4; // from the top of the board, clear of the capsules
enum { MOST_PIPS = 8 };

static text_style words_style(const ui_context *ui, rgba colour) {
    return (text_style){.weight = FONT_HEAVY, .size = 13 * ui->scale, .colour = colour, .tabular = true};
}

static gauge shortened(const ui_context *ui, gauge item, int most_pips) {
    if (item.pips > most_pips) {
        item.words = PHRASE(ui->phrases, "hud.fraction", NUMERAL(item.lit), NUMERAL(item.pips));
        item.pips = 0;
    }
    return item;
}

static float pip_width(const ui_context *ui, const gauge *item) {
    return ui_pixels(ui, item->numbered || item->draw_pip ? NUMBER_WIDTH : PIP_WIDTH);
}

static float words_width(const ui_context *ui, const gauge *item) {
    const text_style style = words_style(ui, WHITE);
    const float gap = item->words.text[0] && item->pips > 0 ? ui_pixels(ui, GAP) : 0;
    return ceilf(text_width(ui->frame->fonts, &style, item->words.text)) + gap;
}

static float width_of(const ui_context *ui, const gauge *item) {
    return 2 * ui_pixels(ui, PADDING) + (item->icon ? ui_pixels(ui, SIGN_WIDTH) : 0) +
           (float)item->pips * pip_width(ui, item) + words_width(ui, item);
}

static void draw_pip(const ui_context *ui, const gauge *item, int index, point centre, rgba bright) {
    if (item->numbered) {
        const bool lit = index + 1 == item->lit;
        const text_style style = words_style(ui, lit ? UI_TEXT_ON_ACCENT : rgba_fade(bright, 0.8f));
        canvas_shape(ui->frame,
                     &(shape){.box = rect_snap(rect_around(centre, 20 * ui->scale, 18 * ui->scale)),
                              .radius = 6 * ui->scale,
                              .fill = rgba_fade(bright, lit ? 1 : 0.13f)});
        text_draw(ui->frame, &style, numeral_of(index + 1).text, centre);
    } else if (index < item->lit) {
        canvas_disc(ui->frame, centre, 5 * ui->scale, bright);
    } else {
        canvas_ring(ui->frame, centre, 3.8f * ui->scale, 1.2f * ui->scale, rgba_fade(bright, 0.5f));
    }
}

static void draw_gauge(const ui_context *ui, const view_context *ctx, const gauge *item, rect box) {
    // The panel is dark whatever the theme, so a dark theme colour is lightened to read on it.
    const rgba bright = rgba_mix(item->colour, WHITE, fmaxf(0.2f, 0.85f - rgba_luma(item->colour)));
    canvas_shape(ui->frame, &(shape){.box = box,
                                     .radius = box.height * 0.42f,
                                     .fill = UI_CARD_BOTTOM,
                                     .border = ui_pixels(ui, 1.3f),
                                     .border_colour = rgba_fade(bright, 0.75f)});
    point at = {box.x + ui_pixels(ui, PADDING), rect_centre(box).y};
    if (item->icon) {
        item->icon(ui->frame, (point){at.x + 8 * ui->scale, at.y}, 15.5f * ui->scale, bright);
        at.x += ui_pixels(ui, SIGN_WIDTH);
    }
    text_style style = words_style(ui, bright);
    style.align = ALIGN_LEFT;
    text_draw(ui->frame, &style, item->words.text, at);
    at.x += words_width(ui, item);
    for (int i = 0; i < item->pips; i++) {
        const point centre = {at.x + ((float)i + 0.5f) * pip_width(ui, item), at.y};
        if (item->draw_pip) {
            item->draw_pip(ctx, i, centre, 19 * ui->scale);
        } else {
            draw_pip(ui, item, i, centre, bright);
        }
    }
}

static float row_width(const ui_context *ui, const gauge *gauges, int count, int most_pips) {
    float width = -ui_pixels(ui, GAP);
    for (int i = 0; i < count; i++) {
        const gauge item = shortened(ui, gauges[i], most_pips);
        width += item.colour.a > 0 ? (width_of(ui, &item) + ui_pixels(ui, GAP)) * item.colour.a : 0;
    }
    return width;
}

void gauges_draw(const ui_context *ui, const view_context *ctx, const gauge *gauges, int count) {
    const int most_pips = row_width(ui, gauges, count, MOST_PIPS) < ctx->options.area.width ? MOST_PIPS : 2;
    const float height = ui_pixels(ui, HEIGHT);
    const float opacity = ui->frame->pen.opacity;
    point at = {rect_centre(ctx->window).x - row_width(ui, gauges, count, most_pips) / 2,
                ctx->window.y + ui_pixels(ui, RESTING_DROP) - height / 2};
    for (int i = 0; i < count; i++) {
        gauge item = shortened(ui, gauges[i], most_pips);
        const float presence = item.colour.a;
        if (presence > 0) {
            const float width = width_of(ui, &item);
            item.colour.a = 1;
            ui->frame->pen.opacity = opacity * presence;
            draw_gauge(ui, ctx, &item, rect_snap((rect){at.x, at.y, width, height}));
            at.x += (width + ui_pixels(ui, GAP)) * presence;
        }
    }
    ui->frame->pen.opacity = opacity;
}
