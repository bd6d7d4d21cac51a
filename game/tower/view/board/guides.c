#include "game/tower/view/board/guides.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/tower/view/board/towers.h"
#include "game/tower/view/style.h"

// The held tower, or else the one that the details describe. Its level is 0 for none.
static placed_tower focused_tower(const tower_input *input, const tower_view_context *ctx) {
    const tower_subject subject = tower_input_subject(input, tower_input_context_of(ctx));
    if (subject.type == SUBJECT_TRAY_ITEM) {
        return (placed_tower){.kind = subject.kind, .level = subject.level};
    }
    return subject.tower ? *subject.tower : (placed_tower){0};
}

static void draw_range(const tower_view_context *ctx, int kind, int level, tower_cell cell, rgba colour) {
    const tower_course *course = ctx->state->course;
    const int range = tower_range(course, kind, level, tower_terrain_at(&course->map, cell));
    const float diameter = 2 * ctx->layout->cell * (float)range / TOWER_CELL_UNITS;
    const rect clip = ctx->frame->pen.clip;
    ctx->frame->pen.clip = rect_overlap(clip, ctx->layout->board);
    canvas_shape(ctx->frame, &(shape){.box = rect_around(tower_view_pixel(ctx, tower_cell_place(cell)),
                                                         diameter, diameter),
                                      .radius = diameter,
                                      .fill = rgba_fade(colour, 0.09f),
                                      .border = fmaxf(1.5f, 0.03f * ctx->layout->cell),
                                      .border_colour = rgba_fade(rgba_mix(colour, WHITE, 0.3f), 0.85f)});
    ctx->frame->pen.clip = clip;
}

static void draw_merge_hints(const tower_view_context *ctx, const placed_tower *focused) {
    const float size = ctx->layout->cell, pulse = tower_view_pulse(ctx, HINT_PERIOD);
    for (const placed_tower *other = ctx->state->towers; other < ctx->state->towers + ctx->state->tower_count;
         other++) {
        if (tower_can_merge(other, focused)) {
            const rect box = rect_grow(tower_layout_cell(ctx->layout, other->cell), 0.05f * pulse * size);
            canvas_glow_box(ctx->frame, box, TOWER_MERGE_COLOUR, 0.5f + 0.5f * pulse);
            canvas_shape(ctx->frame, &(shape){box, 0.32f * size, .fill = rgba_fade(TOWER_MERGE_COLOUR, 0.25f),
                                              .border = 0.045f * size, .border_colour = TOWER_MERGE_COLOUR});
        }
    }
}

void tower_guides_draw_under(const tower_input *input, const tower_view_context *ctx) {
    const placed_tower focused = focused_tower(input, ctx);
    tower_action action;
    if (focused.level == 0) {
        return;
    }
    const rgba colour = tower_kind_colour(ctx, focused.kind);
    if (tower_input_drop_action(input, tower_input_context_of(ctx), &action) && action.verb != TOWER_SELL) {
        const tower_cell cell = action.verb == TOWER_MOVE ? action.to : action.cell;
        const tower_quote quote = tower_ask(ctx->state, action);
        if (quote.refusal == TOWER_ALLOWED || quote.refusal == REFUSED_NO_GOLD) {
            draw_range(ctx, focused.kind, focused.level + quote.merges, cell, colour);
        }
    } else if (focused.id) {
        draw_range(ctx, focused.kind, focused.level, focused.cell, colour);
    }
    draw_merge_hints(ctx, &focused);
}

// Between waves, each tower that has a twin wears a small arrow.
static void draw_twin_marks(const tower_view_context *ctx) {
    const float size = ctx->layout->cell;
    for (const placed_tower *tower = ctx->state->towers; tower < ctx->state->towers + ctx->state->tower_count;
         tower++) {
        if (tower_twin_of(ctx->state, tower, NULL)) {
            const point at =
                point_add(tower_view_pixel(ctx, tower_cell_place(tower->cell)),
                          (point){0.33f * size, (-0.33f + 0.03f * tower_view_sway(ctx, 1.1f, 0)) * size});
            canvas_disc(ctx->frame, at, 0.145f * size, TOWER_MERGE_COLOUR);
            ui_chevron(ctx->ui, at, 0.17f * size, -TAU / 4, TOWER_INK_COLOUR);
        }
    }
}

static void draw_brackets(const tower_view_context *ctx, tower_cell cell, rgba colour) {
    const float size = ctx->layout->cell, reach = (0.47f + 0.035f * tower_view_pulse(ctx, 1.3f)) * size;
    const point centre = tower_view_pixel(ctx, tower_cell_place(cell));
    const float width = fmaxf(2, 0.055f * size), arm = 0.22f * size;
    for (int i = 0; i < 4; i++) {
        const point way = {i % 2 ? 1 : -1, i / 2 ? 1 : -1};
        const point corner = point_add(centre, point_scale(way, reach));
        canvas_line(ctx->frame, corner, (point){corner.x - way.x * arm, corner.y}, width, colour);
        canvas_line(ctx->frame, corner, (point){corner.x, corner.y - way.y * arm}, width, colour);
    }
}

// What dropping the held tower would cost or do, or why it cannot. Empty where there is nothing to say.
static phrase drop_label_of(const tower_view_context *ctx, tower_action action, const tower_quote *quote,
                            int level) {
    const phrasebook *phrases = ctx->ui->phrases;
    if (quote->refusal != TOWER_ALLOWED) {
        return PHRASE(phrases, tower_refusal_phrase(quote->refusal), "");
    }
    const int seconds = (quote->quiet_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const phrase price = PHRASE(phrases, seconds > 0 ? "tower_hud.move_price" : "tower_hud.gold",
                                big_text(quote->cost, phrases).text, NUMERAL(seconds));
    const bool free = action.verb == TOWER_MOVE && big_is_zero(quote->cost) && seconds == 0;
    if (quote->merges) {
        return PHRASE(phrases, free ? "tower_hud.merge" : "tower_hud.merge_price", NUMERAL(level + 1),
                      price.text);
    }
    return free ? (phrase){""} : price;
}

static void draw_held(const tower_input *input, const tower_view_context *ctx, const placed_tower *held) {
    const float size = ctx->layout->cell;
    tower_cell cell;
    tower_action action;
    const bool over = tower_input_hovered_cell(input, tower_input_context_of(ctx), &cell);
    const bool acts = over && tower_input_drop_action(input, tower_input_context_of(ctx), &action);
    const tower_quote quote = acts ? tower_ask(ctx->state, action) : (tower_quote){0};
    const rgba colour = quote.refusal != TOWER_ALLOWED ? tower_view_bad_colour(ctx)
                        : quote.merges                 ? TOWER_MERGE_COLOUR
                                                       : WHITE;
    if (!over && !input->dragging) {
        return;
    }
    if (over) {
        draw_brackets(ctx, cell, colour);
    }
    point at = input->dragging ? input->pointer : tower_view_pixel(ctx, tower_cell_place(cell));
    at.y -= input->dragging || input->holding == HOLDING_TOWER ? 0.42f * size : 0;
    ui_shadow(ctx->ui, rect_around(at, size, size), 0.3f * size, 12);
    const float opacity = ctx->frame->pen.opacity;
    ctx->frame->pen.opacity *= quote.refusal != TOWER_ALLOWED ? 0.55f : input->dragging ? 1 : 0.85f;
    towers_view_draw_loose(ctx, held->kind, held->level, at);
    ctx->frame->pen.opacity = opacity;
    const phrase drop_label = acts ? drop_label_of(ctx, action, &quote, held->level) : (phrase){""};
    if (drop_label.text[0]) {
        tower_tag_draw(ctx, drop_label.text, (point){at.x, at.y - 0.5f * size - 18 * ctx->ui->scale},
                       14 * ctx->ui->scale, quote.refusal == TOWER_ALLOWED ? TOWER_MERGE_COLOUR : colour);
    }
}

void tower_guides_draw_over(const tower_input *input, const tower_view_context *ctx) {
    const placed_tower focused = focused_tower(input, ctx);
    tower_cell cell;
    if (focused.level > 0 && (input->holding == HOLDING_NEW || tower_guides_lifted(input))) {
        draw_held(input, ctx, &focused);
        return;
    }
    if (ctx->state->phase == TOWER_PREPARING) {
        draw_twin_marks(ctx);
    }
    if (input->by_cursor || input->cell_picked) {
        draw_brackets(ctx, input->cursor, rgba_shade(WHITE, input->on_control ? 0.45f : 1));
    } else if (input->selected && focused.id) {
        draw_brackets(ctx, focused.cell, WHITE);
    } else if (!ctx->layout->tall && tower_input_hovered_cell(input, tower_input_context_of(ctx), &cell) &&
               tower_can_stand(&ctx->state->course->map, cell)) {
        draw_brackets(ctx, cell, rgba_shade(UI_TEXT_SOFT, 0.6f));
    }
}
