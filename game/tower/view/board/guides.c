#include "game/tower/view/board/guides.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/tower/view/board/towers.h"
#include "game/tower/view/look.h"

// The tower in the hand, or else the one that is looked at. Its level is 0 for none.
static placed_tower tower_in_mind(const tower_hands *hands, const tower_stage *on) {
    const tower_subject subject = tower_hands_subject(hands, tower_stage_reach(on));
    if (subject.type == SUBJECT_WARE) {
        return (placed_tower){.kind = subject.kind, .level = subject.level};
    }
    return subject.tower ? *subject.tower : (placed_tower){0};
}

static void draw_range(const tower_stage *on, int kind, int level, tower_cell cell, rgba colour) {
    const tower_course *course = on->state->course;
    const int range = tower_range(course, kind, level, tower_terrain_at(&course->map, cell));
    const float diameter = 2 * on->layout->cell * (float)range / TOWER_CELL_UNITS;
    const rect clip = on->frame->pen.clip;
    on->frame->pen.clip = rect_overlap(clip, on->layout->board);
    canvas_shape(on->frame, &(shape){.box = rect_around(tower_stage_pixel(on, tower_cell_place(cell)),
                                                        diameter, diameter),
                                     .radius = diameter,
                                     .fill = rgba_fade(colour, 0.13f),
                                     .border = fmaxf(1.5f, 0.03f * on->layout->cell),
                                     .border_colour = rgba_fade(rgba_mix(colour, WHITE, 0.3f), 0.85f)});
    on->frame->pen.clip = clip;
}

static void draw_merge_hints(const tower_stage *on, const placed_tower *mind) {
    const float size = on->layout->cell, pulse = tower_stage_pulse(on, HINT_PERIOD);
    for (const placed_tower *other = on->state->towers; other < on->state->towers + on->state->tower_count;
         other++) {
        if (other->id != mind->id && other->kind == mind->kind && other->level == mind->level &&
            other->level < TOWER_MAX_LEVEL) {
            const rect box = rect_grow(tower_layout_cell(on->layout, other->cell), 0.05f * pulse * size);
            canvas_glow_box(on->frame, box, LOOK_MERGE, 0.5f + 0.5f * pulse);
            canvas_shape(on->frame, &(shape){box, 0.32f * size, .fill = rgba_fade(LOOK_MERGE, 0.25f),
                                             .border = 0.045f * size, .border_colour = LOOK_MERGE});
        }
    }
}

void tower_guides_draw_under(const tower_hands *hands, const tower_stage *on) {
    const placed_tower mind = tower_in_mind(hands, on);
    tower_action action;
    if (mind.level == 0) {
        return;
    }
    const rgba colour = tower_kind_colour(on, mind.kind);
    if (tower_hands_intent(hands, tower_stage_reach(on), &action) && action.verb != TOWER_SELL) {
        const tower_cell cell = action.verb == TOWER_MOVE ? action.to : action.cell;
        const tower_quote quote = tower_ask(on->state, action);
        if (quote.refusal == TOWER_ALLOWED || quote.refusal == REFUSED_NO_GOLD) {
            draw_range(on, mind.kind, mind.level + quote.merges, cell, colour);
        }
    } else if (mind.id) {
        draw_range(on, mind.kind, mind.level, mind.cell, colour);
    }
    draw_merge_hints(on, &mind);
}

// Between waves, each tower that has a twin wears a small arrow.
static void draw_twin_marks(const tower_stage *on) {
    const float size = on->layout->cell;
    for (const placed_tower *tower = on->state->towers; tower < on->state->towers + on->state->tower_count;
         tower++) {
        if (tower_twin_of(on->state, tower, NULL)) {
            const point at =
                point_add(tower_stage_pixel(on, tower_cell_place(tower->cell)),
                          (point){0.33f * size, (-0.33f + 0.03f * tower_stage_sway(on, 1.1f, 0)) * size});
            canvas_disc(on->frame, at, 0.145f * size, LOOK_MERGE);
            ui_chevron(on->ui, at, 0.17f * size, -TAU / 4, LOOK_INK);
        }
    }
}

static void draw_brackets(const tower_stage *on, tower_cell cell, rgba colour) {
    const float size = on->layout->cell, reach = (0.47f + 0.035f * tower_stage_pulse(on, 1.3f)) * size;
    const point centre = tower_stage_pixel(on, tower_cell_place(cell));
    const float width = fmaxf(2, 0.055f * size), arm = 0.22f * size;
    for (int i = 0; i < 4; i++) {
        const point way = {i % 2 ? 1 : -1, i / 2 ? 1 : -1};
        const point corner = point_add(centre, point_scale(way, reach));
        canvas_line(on->frame, corner, (point){corner.x - way.x * arm, corner.y}, width, colour);
        canvas_line(on->frame, corner, (point){corner.x, corner.y - way.y * arm}, width, colour);
    }
}

// Empty where a drop needs no word.
static phrase verdict_of(const tower_stage *on, tower_action action, const tower_quote *quote, int level) {
    const phrasebook *phrases = on->ui->phrases;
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

static void draw_held(const tower_hands *hands, const tower_stage *on, const placed_tower *held) {
    const float size = on->layout->cell;
    tower_cell cell;
    tower_action action;
    const bool over = tower_hands_cell(hands, tower_stage_reach(on), &cell);
    const bool acts = over && tower_hands_intent(hands, tower_stage_reach(on), &action);
    const tower_quote quote = acts ? tower_ask(on->state, action) : (tower_quote){0};
    const rgba colour = quote.refusal != TOWER_ALLOWED ? tower_stage_bad(on)
                        : quote.merges                 ? LOOK_MERGE
                                                       : WHITE;
    if (!over && !hands->dragging) {
        return;
    }
    if (over) {
        draw_brackets(on, cell, colour);
    }
    point at = hands->dragging ? hands->pointer : tower_stage_pixel(on, tower_cell_place(cell));
    at.y -= hands->dragging || hands->grip == GRIP_TOWER ? 0.42f * size : 0;
    ui_shadow(on->ui, rect_around(at, size, size), 0.3f * size, 12);
    const float opacity = on->frame->pen.opacity;
    on->frame->pen.opacity *= quote.refusal != TOWER_ALLOWED ? 0.55f : hands->dragging ? 1 : 0.85f;
    towers_view_draw_loose(on, held->kind, held->level, at);
    on->frame->pen.opacity = opacity;
    const phrase verdict = acts ? verdict_of(on, action, &quote, held->level) : (phrase){""};
    if (verdict.text[0]) {
        tower_tag_draw(on, verdict.text, (point){at.x, at.y - 0.5f * size - 18 * on->ui->scale},
                       14 * on->ui->scale, quote.refusal == TOWER_ALLOWED ? LOOK_MERGE : colour);
    }
}

void tower_guides_draw_over(const tower_hands *hands, const tower_stage *on) {
    const placed_tower mind = tower_in_mind(hands, on);
    tower_cell cell;
    if (mind.level > 0 && (hands->grip == GRIP_NEW || tower_guides_lifted(hands))) {
        draw_held(hands, on, &mind);
        return;
    }
    if (on->state->phase == TOWER_PREPARING) {
        draw_twin_marks(on);
    }
    if (hands->by_cursor || hands->has_site) {
        draw_brackets(on, hands->cursor, rgba_shade(WHITE, hands->on_control ? 0.45f : 1));
    } else if (hands->chosen && mind.id) {
        draw_brackets(on, mind.cell, WHITE);
    } else if (!on->layout->tall && tower_hands_cell(hands, tower_stage_reach(on), &cell) &&
               tower_can_stand(&on->state->course->map, cell)) {
        draw_brackets(on, cell, rgba_shade(UI_TEXT_SOFT, 0.6f));
    }
}
