// The powers: a shock wave for a slam, a streak with afterimages for a dash, and around the player the dash's
// charges and a sign of what a slam would crush.
#include "game/maze/mechanics/powers/view_parts.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "game/maze/view/neon.h"

static const float STREAK_SECONDS = 0.45f, REFUSAL_SECONDS = 1.1f, SLAM_SHAKE = 0.17f;
enum { STREAK_STEPS = 12 };

typedef struct {
    point from, to;
    float left; // from 1 down to 0
} streak_step;

typedef struct {
    spring player; // as the player's disc glides
    cell last_cell;
    bool is_dashing;
    streak_step streak[STREAK_STEPS];
    unsigned steps_made;
    float dashing, slam_ready; // from 0 to 1
    int victims;               // of the slam that was last there to be had
    const char *refusal;       // a phrase key
    float refusal_left;        // from 1 down to 0
} powers_view;
MECHANIC_VIEW_STATE(powers_view);

static void observe_slam(const view_context *ctx, point at, effects *fx) {
    const rgba colour = view_colour(ctx, THEME_WARNING);
    effects_add_ring(fx, at, 2.2f, 0.25f, neon_hot(colour, 0.6f));
    effects_add_ring(fx, at, 7, 0.42f, colour);
    effects_add_sparks(fx, at, 26, 15, colour);
    effects_add_flash(fx, (flash_effect){at, .life = 0.3f, .light = {2 * view_shift_light(ctx), 7},
                                         .rays = 1.8f, .colour = colour});
    fx->shake = fmaxf(fx->shake, SLAM_SHAKE);
}

static void refuse(powers_view *view, const char *why) {
    view->refusal = why;
    view->refusal_left = 1;
}

static void observe_power(powers_view *view, const view_context *ctx, const maze_event *event, effects *fx) {
    const point at = cell_centre(event->at);
    switch ((powers_news)event->detail) {
    case POWERS_SLAMMED:
        view->refusal_left = 0;
        observe_slam(ctx, at, fx);
        break;
    case POWERS_DASH_BEGAN:
        view->is_dashing = true;
        effects_add_ring(fx, at, 1.3f, 0.3f, DASH_COLOUR);
        effects_add_sparks(fx, at, 14, 6, DASH_COLOUR);
        break;
    case POWERS_DASH_ENDED:
        view->is_dashing = false;
        break;
    case POWERS_RECHARGED:
        effects_add_ring(fx, at, 0.9f, 0.35f, rgba_fade(DASH_COLOUR, 0.6f));
        break;
    case POWERS_SLAM_TOO_EARLY:
        refuse(view, "powers.too_early");
        break;
    case POWERS_SLAM_ON_MARK:
        refuse(view, "powers.on_mark");
        break;
    case POWERS_NO_DASH:
        refuse(view, "powers.no_dash");
        break;
    }
}

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    powers_view *view = self;
    if (event->kind == EVENT_LEVEL_BEGAN) {
        view->last_cell = ctx->state->player;
        view->player.at = cell_centre(view->last_cell);
    } else if (event->kind == EVENT_STEP || event->kind == EVENT_MOVED) {
        if (view->is_dashing && (event->kind == EVENT_STEP || event->mechanic == MECHANIC_POWERS)) {
            view->streak[view->steps_made++ % STREAK_STEPS] =
                (streak_step){cell_centre(view->last_cell), cell_centre(event->at), 1};
        }
        view->last_cell = event->at;
    } else if (event->kind == EVENT_MECHANIC && event->mechanic == MECHANIC_POWERS) {
        observe_power(view, ctx, event, fx);
    }
}

static int count_victims(const maze_state *state) {
    int count = 0;
    for (int i = 0; i < state->actors.count; i++) {
        count += maze_closes_in(state, state->actors.items[i].at) > 0;
    }
    return count;
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    powers_view *view = self;
    const powers_state *powers = &ctx->state->motion.powers;
    spring_follow(&view->player, cell_centre(view->last_cell), GLIDE_LAG, seconds);
    for (streak_step *step = view->streak; step < view->streak + STREAK_STEPS; step++) {
        step->left = motion_toward(step->left, 0, STREAK_SECONDS, seconds);
    }
    const bool is_protected = powers->steps_left > 0 || powers->protected_ticks > 0;
    view->dashing = motion_toward(view->dashing, is_protected ? 1 : 0, is_protected ? 0.04f : 0.12f, seconds);
    const int victims = maze_can_slam(ctx->state) ? count_victims(ctx->state) : 0;
    view->victims = victims > 0 ? victims : view->victims;
    view->slam_ready = motion_toward(view->slam_ready, victims > 0 ? 1 : 0, 0.08f, seconds);
    view->refusal_left = motion_toward(view->refusal_left, 0, REFUSAL_SECONDS, seconds);
}

static void draw_streak_step(const view_context *ctx, const streak_step *step) {
    const point from = view_point(ctx, step->from), to = view_point(ctx, step->to);
    const point middle = point_mix(from, to, 0.5f);
    const float life = step->left, size = ctx->size;
    const float length = point_distance(from, to), angle = atan2f(to.y - from.y, to.x - from.x);
    for (int core = 0; core < 2; core++) {
        const float width = size * (core ? 0.16f : 0.56f) * life;
        canvas_shape(ctx->frame,
                     &(shape){.box = rect_around(middle, length + width, width),
                              .radius = width,
                              .angle = angle,
                              .fill = core ? rgba_fade(WHITE, life) : rgba_fade(DASH_COLOUR, 0.5f * life),
                              .softness = (core ? 0.02f : 0.1f) * size,
                              .additive = !core});
    }
    neon_ring(ctx->frame, from, PLAYER_RADIUS * size, 0.05f * size, rgba_fade(DASH_COLOUR, life));
    canvas_glow_disc(ctx->frame, middle, 0.3f * size, DASH_COLOUR, 2.2f * life);
}

// How full the charge with this index is, from 0 to 1.
static float charge_share(const powers_state *powers, int index) {
    return saturate((float)(powers->charges - index) +
                    (float)powers->recharged / (float)powers->now.recharge_ticks);
}

// Under the player, where the eye already is.
static void draw_charges(const view_context *ctx, point centre) {
    const powers_state *powers = &ctx->state->motion.powers;
    for (int i = 0; i < powers->now.dashes; i++) {
        const float angle = TAU / 4 + 0.5f * ((float)(powers->now.dashes - 1) / 2 - (float)i);
        const point at = point_toward(centre, angle, 0.56f * ctx->size);
        canvas_disc(ctx->frame, at, 0.1f * ctx->size, rgba_fade(UI_CARD_BOTTOM, 0.85f));
        canvas_disc(ctx->frame, at,
                    0.07f * ctx->size * (i < powers->charges ? 1 : 0.7f * charge_share(powers, i)),
                    i < powers->charges ? neon_hot(DASH_COLOUR, 0.5f) : rgba_fade(DASH_COLOUR, 0.5f));
    }
}

// A ring with a bead for each actor that a slam would crush now.
static void draw_slam_sign(const powers_view *view, const view_context *ctx, point centre) {
    const float radius = mix(1.1f, 0.72f, ease_out(view->slam_ready)) * ctx->size;
    const rgba gold = rgba_fade(view_colour(ctx, THEME_SHIFT_RING), view->slam_ready);
    neon_ring(ctx->frame, centre, radius, 0.06f * ctx->size, gold);
    for (int i = 0; i < view->victims; i++) {
        const point at =
            point_toward(centre, 0.42f * ((float)i - (float)(view->victims - 1) / 2) - TAU / 4, radius);
        canvas_disc(ctx->frame, at, 0.16f * ctx->size, rgba_fade(UI_CARD_BOTTOM, view->slam_ready));
        canvas_disc(ctx->frame, at, 0.115f * ctx->size, neon_hot(gold, 0.5f));
        canvas_glow_disc(ctx->frame, at, 0.12f * ctx->size, gold, 2 * view->slam_ready);
    }
}

static void draw_over(const void *self, const view_context *ctx) {
    const powers_view *view = self;
    const point centre = view_point(ctx, view->player.at);
    for (const streak_step *step = view->streak; step < view->streak + STREAK_STEPS; step++) {
        if (step->left > 0) {
            draw_streak_step(ctx, step);
        }
    }
    if (ctx->state->phase != MAZE_PLAYING || ctx->state->knocked_out > 0) {
        return;
    }
    if (view->dashing > 0) {
        neon_ring(ctx->frame, centre, 0.5f * ctx->size, 0.06f * ctx->size, rgba_fade(WHITE, view->dashing));
        view_light(ctx, view->player.at, DASH_COLOUR, PLAYER_LIGHT, view->dashing);
    }
    if (view->slam_ready > 0) {
        draw_slam_sign(view, ctx, centre);
    }
    draw_charges(ctx, centre);
}

static int prompts(const view_context *ctx, const phrasebook *phrases, ui_prompt out[MECHANIC_MOST_PROMPTS]) {
    const powers_desc *now = &ctx->state->motion.powers.now;
    int count = 0;
    if (now->slam) {
        out[count++] = (ui_prompt){ACTION_SLAM, phrase_text(phrases, "action.slam")};
    }
    if (now->dashes > 0) {
        out[count++] = (ui_prompt){ACTION_DASH, phrase_text(phrases, "action.dash")};
    }
    return count;
}

static void draw_hud(const void *self, const view_context *ctx, ui_context *ui, hud_buttons buttons) {
    const powers_view *view = self;
    powers_draw_buttons(ui, ctx, buttons);
    if (view->refusal_left > 0) {
        const float presence = saturate(4 * view->refusal_left);
        const text_style style = {.weight = FONT_BOLD,
                                  .size = 15 * ui->scale,
                                  .colour = rgba_fade(UI_TEXT, presence),
                                  .halo = rgba_fade(BLACK, presence)};
        point at = view_point(ctx, view->player.at);
        at.y += 0.7f * ctx->size + style.size;
        text_draw(ui->frame, &style, phrase_text(ui->phrases, view->refusal), at);
    }
}

const mechanic_view POWERS_MECHANIC_VIEW = {
    .title = "powers.title",
    .title_only_alone = true,
    .depth = DEPTH_PLAYER,
    .observe = observe,
    .advance = advance,
    .draw_over = draw_over,
    .prompts = prompts,
    .fit_buttons = powers_fit_buttons,
    .draw_hud = draw_hud,
};
