#include "game/tower/view/hud/banner.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "game/tower/view/look.h"

static float life_of(const tower_event *herald) {
    return herald->type == TOWER_EVENT_WAVE_CLEARED ? NOTE_SECONDS : BANNER_SECONDS;
}

void tower_banner_observe(tower_banner *banner, const tower_event *event) {
    const bool first_boss = event->type == TOWER_EVENT_BOSS && event->wave != banner->boss_wave;
    if (first_boss || event->type == TOWER_EVENT_NEW_AGE || event->type == TOWER_EVENT_WAVE_CLEARED) {
        banner->herald = *event;
        banner->herald_left = life_of(event);
        banner->boss_wave = first_boss ? event->wave : banner->boss_wave;
    } else if (event->type == TOWER_EVENT_REFUSED) {
        banner->refusal = *event;
        banner->refusal_left = REFUSAL_SECONDS;
    } else if (event->type >= TOWER_EVENT_BUILD && event->type <= TOWER_EVENT_SELL) {
        banner->refusal_left = 0;
    }
}

void tower_banner_advance(tower_banner *banner, float seconds) {
    banner->herald_left = fmaxf(0, banner->herald_left - seconds);
    banner->refusal_left = fmaxf(0, banner->refusal_left - seconds);
}

static void draw_band(const tower_stage *on, rect band, rgba colour) {
    const float line = ui_pixels(on->ui, 2);
    canvas_shape(on->frame, &(shape){band, .fill = rgba_fade(LOOK_INK, 0.86f),
                                     .fill_bottom = rgba_fade(rgba_mix(LOOK_INK, colour, 0.3f), 0.86f)});
    for (int side = 0; side <= 1; side++) {
        const rect edge = {band.x, side ? rect_bottom(band) - line : band.y, band.width, line};
        canvas_shape(on->frame, &(shape){edge, .fill = colour});
        canvas_glow_box(on->frame, edge, colour, on->options.reduced_flashes ? 0 : 7);
    }
}

static void draw_herald(const tower_stage *on, const tower_event *herald, float entered) {
    const tower_age_look *age = &on->scenery->ages[herald->age];
    const bool boss = herald->type == TOWER_EVENT_BOSS;
    const rgba colour = boss ? tower_stage_bad(on) : rgba_from_hex(age->colour);
    const rect board = on->layout->board;
    const float unit = fminf(on->ui->scale, board.width / 520), side = 68 * unit, gap = 18 * unit;
    const point middle = {rect_centre(board).x, board.y + 0.5f * board.height};
    draw_band(on, rect_snap(rect_around(middle, board.width, 104 * unit * entered)), colour);

    const char *title = boss ? age->breeds[TOWER_BOSS].name : age->name;
    const char *eyebrow = tower_stage_words(on, boss ? "tower_hud.boss_comes" : "tower_hud.new_age");
    const text_style small = {FONT_BOLD, fmaxf(15 * unit, 12 * on->ui->scale), colour, ALIGN_LEFT,
                              .tracking = 0.14f};
    const text_style large =
        text_fitted(on->frame->fonts, (text_style){FONT_HEAVY, 40 * unit, WHITE, ALIGN_LEFT, .halo = colour},
                    title, board.width - side - 3 * gap, 0.5f);
    const float width = side + gap +
                        fmaxf(fminf(text_width(on->frame->fonts, &large, title), large.max_width),
                              text_width(on->frame->fonts, &small, eyebrow));
    const float x = middle.x - width / 2 + 60 * unit * (1 - entered);
    tower_figure_draw(
        on->frame, &(tower_figure){age->breeds[boss ? TOWER_BOSS : 0].emoji, {x + side / 2, middle.y}, side});
    text_draw(on->frame, &small, eyebrow, (point){x + side + gap, middle.y - 25 * unit});
    text_draw(on->frame, &large, title, (point){x + side + gap, middle.y + 12 * unit});
}

void tower_banner_draw(const tower_banner *banner, const tower_stage *on) {
    const tower_event *herald = &banner->herald;
    if (banner->herald_left <= 0) {
        return;
    }
    const float age = life_of(herald) - banner->herald_left, opacity = on->frame->pen.opacity;
    const float entered = on->options.reduced_motion ? 1 : ease_out(age / 0.35f);
    on->frame->pen.opacity *= saturate(age / 0.15f) * saturate(banner->herald_left / 0.4f);
    if (herald->type == TOWER_EVENT_WAVE_CLEARED) {
        const phrasebook *phrases = on->ui->phrases;
        const rect board = on->layout->board;
        tower_tag_draw(on,
                       PHRASE(phrases, "tower_hud.cleared", NUMERAL(herald->wave),
                              big_text(herald->amount, phrases).text)
                           .text,
                       (point){rect_centre(board).x, board.y + (1.2f - 0.6f * entered) * on->layout->cell},
                       19 * on->ui->scale, tower_stage_good(on));
    } else {
        draw_herald(on, herald, entered);
    }
    on->frame->pen.opacity = opacity;
}

void tower_banner_draw_refusal(const tower_banner *banner, const tower_stage *on) {
    if (banner->refusal_left > 0) {
        const float opacity = on->frame->pen.opacity, age = REFUSAL_SECONDS - banner->refusal_left;
        point at = tower_stage_pixel(on, tower_place_of(banner->refusal.at));
        at.x += 6 * on->ui->scale * saturate(1 - age / 0.3f) * tower_stage_sway(on, 0.1f, 0);
        at.y -= 0.5f * on->layout->cell + 18 * on->ui->scale;
        on->frame->pen.opacity *= saturate(banner->refusal_left / 0.3f);
        tower_tag_draw(on, tower_stage_words(on, tower_refusal_phrase(banner->refusal.reason)), at,
                       14 * on->ui->scale, tower_stage_bad(on));
        on->frame->pen.opacity = opacity;
    }
}
