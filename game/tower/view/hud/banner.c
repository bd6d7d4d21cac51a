#include "game/tower/view/hud/banner.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "game/tower/view/style.h"

static float life_of(const tower_event *announcement) {
    return announcement->type == TOWER_EVENT_WAVE_CLEARED ? NOTE_SECONDS : BANNER_SECONDS;
}

void tower_banner_observe(tower_banner *banner, const tower_event *event) {
    const bool first_boss = event->type == TOWER_EVENT_BOSS && event->wave != banner->boss_wave;
    if (first_boss || event->type == TOWER_EVENT_NEW_AGE || event->type == TOWER_EVENT_WAVE_CLEARED) {
        banner->announcement = *event;
        banner->announcement_left = life_of(event);
        banner->boss_wave = first_boss ? event->wave : banner->boss_wave;
    } else if (event->type == TOWER_EVENT_REFUSED) {
        banner->refusal = *event;
        banner->refusal_left = REFUSAL_SECONDS;
    } else if (event->type >= TOWER_EVENT_BUILD && event->type <= TOWER_EVENT_SELL) {
        banner->refusal_left = 0;
    }
}

void tower_banner_advance(tower_banner *banner, float seconds) {
    banner->announcement_left = fmaxf(0, banner->announcement_left - seconds);
    banner->refusal_left = fmaxf(0, banner->refusal_left - seconds);
}

static void draw_band(const tower_view_context *ctx, rect band, rgba colour) {
    const float line = ui_pixels(ctx->ui, 2);
    canvas_shape(ctx->frame,
                 &(shape){band, .fill = rgba_fade(TOWER_INK_COLOUR, 0.86f),
                          .fill_bottom = rgba_fade(rgba_mix(TOWER_INK_COLOUR, colour, 0.3f), 0.86f)});
    for (int side = 0; side <= 1; side++) {
        const rect edge = {band.x, side ? rect_bottom(band) - line : band.y, band.width, line};
        canvas_shape(ctx->frame, &(shape){edge, .fill = colour});
        canvas_glow_box(ctx->frame, edge, colour, ctx->options.reduced_flashes ? 0 : 7);
    }
}

static void draw_announcement(const tower_view_context *ctx, const tower_event *announcement, float entered) {
    const tower_age_look *age = &ctx->scenery->ages[announcement->age];
    const bool boss = announcement->type == TOWER_EVENT_BOSS;
    const rgba colour = boss ? tower_view_bad_colour(ctx) : rgba_from_hex(age->colour);
    const rect board = ctx->layout->board;
    const float unit = fminf(ctx->ui->scale, board.width / 520), side = 68 * unit, gap = 18 * unit;
    const point middle = {rect_centre(board).x, board.y + 0.5f * board.height};
    draw_band(ctx, rect_snap(rect_around(middle, board.width, 104 * unit * entered)), colour);

    const char *title = boss ? age->breeds[TOWER_BOSS].name : age->name;
    const char *eyebrow = tower_view_text(ctx, boss ? "tower_hud.boss_comes" : "tower_hud.new_age");
    const text_style small = {FONT_BOLD, fmaxf(15 * unit, 12 * ctx->ui->scale), colour, ALIGN_LEFT,
                              .tracking = 0.14f};
    const text_style large =
        text_fitted(ctx->frame->fonts, (text_style){FONT_HEAVY, 40 * unit, WHITE, ALIGN_LEFT, .halo = colour},
                    title, board.width - side - 3 * gap, 0.5f);
    const float width = side + gap +
                        fmaxf(fminf(text_width(ctx->frame->fonts, &large, title), large.max_width),
                              text_width(ctx->frame->fonts, &small, eyebrow));
    const float x = middle.x - width / 2 + 60 * unit * (1 - entered);
    tower_sprite_draw(
        ctx->frame,
        &(tower_sprite){age->breeds[boss ? TOWER_BOSS : 0].emoji, {x + side / 2, middle.y}, side});
    text_draw(ctx->frame, &small, eyebrow, (point){x + side + gap, middle.y - 25 * unit});
    text_draw(ctx->frame, &large, title, (point){x + side + gap, middle.y + 12 * unit});
}

void tower_banner_draw(const tower_banner *banner, const tower_view_context *ctx) {
    const tower_event *announcement = &banner->announcement;
    if (banner->announcement_left <= 0) {
        return;
    }
    const float age = life_of(announcement) - banner->announcement_left, opacity = ctx->frame->pen.opacity;
    const float entered = ctx->options.reduced_motion ? 1 : ease_out(age / 0.35f);
    ctx->frame->pen.opacity *= saturate(age / 0.15f) * saturate(banner->announcement_left / 0.4f);
    if (announcement->type == TOWER_EVENT_WAVE_CLEARED) {
        const phrasebook *phrases = ctx->ui->phrases;
        const rect board = ctx->layout->board;
        tower_tag_draw(ctx,
                       PHRASE(phrases, "tower_hud.cleared", NUMERAL(announcement->wave),
                              big_text(announcement->amount, phrases).text)
                           .text,
                       (point){rect_centre(board).x, board.y + (1.2f - 0.6f * entered) * ctx->layout->cell},
                       19 * ctx->ui->scale, tower_view_good_colour(ctx));
    } else {
        draw_announcement(ctx, announcement, entered);
    }
    ctx->frame->pen.opacity = opacity;
}

void tower_banner_draw_refusal(const tower_banner *banner, const tower_view_context *ctx) {
    if (banner->refusal_left > 0) {
        const float opacity = ctx->frame->pen.opacity, age = REFUSAL_SECONDS - banner->refusal_left;
        point at = tower_view_pixel(ctx, tower_place_of(banner->refusal.at));
        at.x += 6 * ctx->ui->scale * saturate(1 - age / 0.3f) * tower_view_sway(ctx, 0.1f, 0);
        at.y -= 0.5f * ctx->layout->cell + 18 * ctx->ui->scale;
        ctx->frame->pen.opacity *= saturate(banner->refusal_left / 0.3f);
        tower_tag_draw(ctx, tower_view_text(ctx, tower_refusal_phrase(banner->refusal.reason)), at,
                       14 * ctx->ui->scale, tower_view_bad_colour(ctx));
        ctx->frame->pen.opacity = opacity;
    }
}
