// Points: the wait of a player who is knocked out, and the news of a medal or of a multiplier that is lost.
#include "engine/gfx/draw/easing.h"
#include "engine/ui/callout.h"
#include "engine/ui/medal.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/maze/view/mechanic_view.h"
#include "game/maze/view/neon.h"

static const float MEDAL_SECONDS = 3, MEDAL_DELAY = 0.25f,
                   LOSS_SECONDS = 1.4f; // the delay is a share of the time

typedef struct {
    int medals, multiplier; // as last seen
    const char *cause;      // of the latest knock-out; a phrase key
    int lost_multiplier;
    point lost_at;
    float medal_left, loss_left; // from 1 down to 0
} score_view;
MECHANIC_VIEW_STATE(score_view);

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    (void)ctx;
    (void)fx;
    if (event->kind == EVENT_KNOCKED_OUT) {
        ((score_view *)self)->cause = event->detail ? "loss.wall" : "score.caught";
    }
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    score_view *view = self;
    const maze_state *state = ctx->state;
    const int medals = score_medals_earned(&maze_current_level(state)->score, state->score);
    view->medal_left = medals > view->medals ? 1 : motion_toward(view->medal_left, 0, MEDAL_SECONDS, seconds);
    view->loss_left = motion_toward(view->loss_left, 0, LOSS_SECONDS, seconds);
    if (state->motion.score.multiplier < view->multiplier) {
        view->lost_multiplier = view->multiplier;
        view->lost_at = cell_centre(state->player);
        view->loss_left = 1;
    }
    view->medals = medals;
    view->multiplier = state->motion.score.multiplier;
}

// A ring that fills, where the player will be back.
static void draw_over(const void *self, const view_context *ctx) {
    (void)self;
    const maze_state *state = ctx->state;
    if (state->knocked_out == 0 || state->phase != MAZE_PLAYING) {
        return;
    }
    const float share = 1 - ((float)state->knocked_out - ctx->between) /
                                (float)maze_current_level(state)->score.respawn_ticks;
    const point centre = view_point(ctx, cell_centre(state->player));
    const rgba colour = rgba_fade(view_colour(ctx, THEME_PLAYER), saturate(5 * share - 1));
    canvas_ring(ctx->frame, centre, 0.36f * ctx->size, 0.03f * ctx->size, rgba_fade(colour, 0.35f));
    neon_arc(ctx->frame, centre, 0.36f * ctx->size, TAU * (share - 0.25f), -TAU * share, 0.12f * ctx->size,
             colour);
    view_light(ctx, cell_centre(state->player), colour, PLAYER_LIGHT, 0.5f * share);
}

// On the board's lower border, once the crush that earned it has been seen.
static void draw_medal(const score_view *view, const view_context *ctx, const ui_context *ui) {
    const float age = 1 - view->medal_left - MEDAL_DELAY;
    const medal earned = (medal)view->medals;
    const phrase text = PHRASE(ui->phrases, "score.earned", ui_medal_name(ui->phrases, earned));
    const text_style style = {.weight = FONT_HEAVY,
                              .size = 24 * ui->scale,
                              .colour = neon_hot(ui_medal_colour(earned), 0.5f),
                              .align = ALIGN_LEFT};
    const float height = ui_pixels(ui, 46);
    const point centre = {rect_centre(ctx->window).x, rect_bottom(ctx->window) - height / 2};
    const rect box =
        rect_around(centre, text_width(ui->frame->fonts, &style, text.text) + 1.6f * height, height);
    canvas_pen *pen = &ui->frame->pen;
    const canvas_pen before = *pen;
    pen->opacity *= saturate(fminf(20 * age, 8 * view->medal_left));
    pen->pivot = centre;
    pen->scale = ctx->options.reduced_motion ? 1 : mix(0.6f, 1, ease_overshoot(10 * age));
    ui_tube_frame(ui, box, height / 2, ui_medal_colour(earned), 0);
    ui_medal_draw(ui->frame, (point){box.x + 0.6f * height, centre.y}, 0.36f * height, earned);
    text_draw(ui->frame, &style, text.text, (point){box.x + 1.15f * height, centre.y});
    *pen = before;
}

static void draw_loss(const score_view *view, const view_context *ctx, const ui_context *ui) {
    const phrase text = PHRASE(ui->phrases, "score.lost_multiplier", NUMERAL(view->lost_multiplier));
    point at = view_point(ctx, view->lost_at);
    at.y -= 0.9f * ctx->size + ui_pixels(ui, 16);
    ui_callout_draw(ui, &(ui_callout){text.text, UI_RED, saturate(4 * view->loss_left), at},
                    ctx->options.area);
}

static void draw_cause(const score_view *view, const view_context *ctx, const ui_context *ui) {
    const int left = ctx->state->knocked_out,
              gone = maze_current_level(ctx->state)->score.respawn_ticks - left;
    ui_callout_draw(
        ui,
        &(ui_callout){.text = phrase_text(ui->phrases, view->cause),
                      .colour = UI_RED,
                      .presence = saturate((float)min_int(gone, left) / TICKS_PER_SECOND / APPEAR_SECONDS),
                      .at = view_point(ctx, cell_centre(ctx->state->player)),
                      .radius = 0.6f * ctx->size,
                      .below = true},
        ctx->options.area);
}

static void draw_hud(const void *self, const view_context *ctx, ui_context *ui, hud_buttons buttons) {
    (void)buttons;
    const score_view *view = self;
    if (view->medal_left > 0) {
        draw_medal(view, ctx, ui);
    }
    if (view->cause && ctx->state->knocked_out > 0 && ctx->state->phase == MAZE_PLAYING) {
        draw_cause(view, ctx, ui);
    }
    if (view->loss_left > 0) {
        draw_loss(view, ctx, ui);
    }
}

const mechanic_view SCORE_MECHANIC_VIEW = {
    .title = "score.title",
    .title_only_alone = true,
    .depth = DEPTH_PLAYER,
    .observe = observe,
    .advance = advance,
    .draw_over = draw_over,
    .draw_hud = draw_hud,
};
