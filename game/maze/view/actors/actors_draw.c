// Draws what actors.c moves.
#include "game/maze/view/actors/actors.h"

#include "game/maze/rules/actors/actors.h"
#include "game/maze/view/board/sprites.h"
#include "game/maze/view/glyphs.h"
#include "game/maze/view/neon.h"

static const float ACTOR_GLOW = 1.3f, ALERT_GLOW = 3, FAINT_OPACITY = 0.45f, FAINT_BOSS_OPACITY = 0.75f;
static const float ALARM_SECONDS = 0.7f; // of the exclamation mark
static const lamp ACTOR_LIGHT = {0.45f, 2.6f}, ALERT_LIGHT = {1.2f, 3.6f};

static actor_picture picture_of(const actor_motion *motion, const view_context *ctx) {
    const maze_actor *one = &motion->was;
    const tile_look look = actor_look(&ctx->theme, one->def);
    actor_picture picture = actor_picture_of(&ctx->theme, actor_def_of(ctx->state, one)->kind, &look);
    picture.centre = view_point(ctx, motion->glide.at);
    picture.cell_size = ctx->size * (one->health > 0 ? BOSS_SCALE : 1);
    picture.size = picture.cell_size * ease_overshoot(motion->presence);
    picture.colour = rgba_mix(picture.colour, view_colour(ctx, THEME_DOOR_LOCKED), motion->alert);
    picture.facing = motion->facing;
    picture.time = one->stunned > 0 ? 0 : view_idle_time(ctx);
    picture.alert = motion->alert;
    picture.is_deadly = actor_is_deadly(ctx->state, one);
    picture.loot = one->loot;
    return picture;
}

// An arrow on the cell, which brightens as the step comes near.
static void draw_next_step(const actor_motion *motion, const view_context *ctx) {
    const maze_actor *one = &motion->was;
    if (one->next == NO_STEP || one->stunned > 0 || ctx->state->phase == MAZE_LOST) {
        return;
    }
    const float due = maze_is_turn_based(ctx->state)
                          ? (one->step_in <= MOVE_TICKS ? 1.0f : 0.0f)
                          : saturate(1 - (float)one->step_in / (float)one->step_ticks);
    const float way = direction_angle(one->next);
    const float past_aura = one->health > 0 ? 0.42f : 0;
    const point tip = point_toward(view_point(ctx, cell_centre(one->at)), way,
                                   (mix(0.9f, 1.05f, due) + past_aura) * ctx->size);
    const point arms[2][2] = {{tip, point_toward(tip, way + 0.37f * TAU, 0.24f * ctx->size)},
                              {tip, point_toward(tip, way - 0.37f * TAU, 0.24f * ctx->size)}};
    ctx->frame->pen.opacity = mix(0.55f, 1, due) * motion->presence * mix(1, FAINT_OPACITY, motion->faint);
    neon_lines(ctx->frame, arms, 2, 0.065f * ctx->size, picture_of(motion, ctx).colour);
    ctx->frame->pen.opacity = 1;
}

// A beam from the actor to the player, which shoots out as it locks on.
static void draw_beam(const actor_motion *motion, const view_context *ctx, point player, float strength) {
    const point from = view_point(ctx, motion->glide.at), to = view_point(ctx, player);
    const point end = point_mix(from, to, ease_out(motion->locked_for / 0.18f));
    const rgba red = rgba_fade(view_colour(ctx, THEME_DOOR_LOCKED), strength * motion->alert);
    const float fresh = 1 - saturate(motion->locked_for / ALARM_SECONDS);
    neon_lines(ctx->frame, (const point[1][2]){{from, end}}, 1, mix(0.04f, 0.1f, fresh) * ctx->size,
               rgba_fade(red, mix(0.7f, 1, fresh)));
}

// Four corners that close in on the player.
static void draw_sights(const view_context *ctx, point player, float strength) {
    const point centre = view_point(ctx, player);
    const float half = mix(1.3f, 0.52f, ease_out(strength)) * ctx->size, arm = 0.24f * ctx->size;
    point lines[8][2];
    for (int i = 0; i < 8; i++) {
        const point side = {i & 2 ? 1.0f : -1.0f, i & 4 ? 1.0f : -1.0f};
        lines[i][0] = point_add(centre, point_scale(side, half));
        lines[i][1] = point_add(lines[i][0], i & 1 ? (point){-side.x * arm, 0} : (point){0, -side.y * arm});
    }
    neon_lines(ctx->frame, (const point(*)[2])lines, 8, 0.07f * ctx->size,
               rgba_fade(view_colour(ctx, THEME_DOOR_LOCKED), strength));
}

static void draw_alarm(const actor_motion *motion, const view_context *ctx, float name_height) {
    const float progress = motion->locked_for / ALARM_SECONDS;
    if (progress <= 0 || progress >= 1) {
        return;
    }
    const float size = ctx->size * ease_overshoot(4 * progress);
    const point dot =
        view_point(ctx, point_add(motion->glide.at, (point){0, -0.62f - name_height / ctx->size}));
    const rgba red = rgba_fade(view_colour(ctx, THEME_DOOR_LOCKED), saturate(5 * (1 - progress)));
    const point lines[2][2] = {{dot, dot}, {{dot.x, dot.y - 0.2f * size}, {dot.x, dot.y - 0.52f * size}}};
    canvas_line(ctx->frame, dot, lines[1][1], 0.28f * size, rgba_fade(BLACK, 0.6f * red.a));
    neon_lines(ctx->frame, lines, 2, 0.13f * size, neon_hot(red, 0.15f));
}

// Stars circle one that is stunned. A ring runs down round one that will soon do harm.
static void draw_respite(const actor_motion *motion, const actor_picture *picture, canvas *frame,
                         double time) {
    const maze_actor *one = &motion->was;
    for (int i = 0; i < 3 && one->stunned > 0; i++) {
        const float angle = TAU * (motion_cycle(time, 1.1f) + (float)i / 3);
        neon_glint(
            frame,
            glyph_point(picture->centre, picture->size, 0.3f * cosf(angle), 0.1f * sinf(angle) - 0.38f),
            0.17f * picture->size, angle, picture->coin_colour);
    }
    if (one->harmless > 0 && one->stunned == 0 && picture->is_deadly) {
        neon_arc(frame, picture->centre, 0.47f * picture->size, -TAU / 4,
                 TAU * saturate((float)one->harmless / TICKS_PER_SECOND), 0.06f * picture->size,
                 picture->colour);
    }
}

static void draw_one(const actor_motion *motion, const view_context *ctx, bool has_lamp) {
    const actor_picture picture = picture_of(motion, ctx);
    const tile_look look = actor_look(&ctx->theme, motion->was.def);
    const float opacity = mix(1, motion->was.health > 0 ? FAINT_BOSS_OPACITY : FAINT_OPACITY, motion->faint);
    const float glow =
        (float)look.glow_percent / 100 * opacity * motion->presence * view_edge_fade(ctx, picture.centre);
    if (has_lamp) {
        view_light(ctx, motion->glide.at, picture.colour,
                   (lamp){mix(ACTOR_LIGHT.intensity, ALERT_LIGHT.intensity, motion->alert),
                          mix(ACTOR_LIGHT.reach, ALERT_LIGHT.reach, motion->alert)},
                   glow);
    }
    canvas_glow_disc(ctx->frame, picture.centre, 0.3f * picture.size, picture.colour,
                     glow * mix(ACTOR_GLOW, ALERT_GLOW, motion->alert));
    ctx->frame->pen.opacity = opacity;
    sprite_draw_shadow(ctx, picture.centre, 0.38f * picture.size);
    if (motion->was.health > 0) {
        boss_draw_aura(ctx->frame, &picture);
    }
    actor_draw_figure(ctx->frame, actor_def_of(ctx->state, &motion->was)->kind, &look, &picture);
    ctx->frame->pen.opacity = 1;
    draw_respite(motion, &picture, ctx->frame, view_idle_time(ctx));
    if (motion->was.id == ctx->state->actors.caught_by) {
        neon_ring(ctx->frame, picture.centre,
                  mix(0.7f, 0.8f, motion_pulse(view_idle_time(ctx), 0.9f)) * ctx->size, 0.06f * ctx->size,
                  view_colour(ctx, THEME_DOOR_LOCKED));
    }
}

static bool is_in_window(const actor_motion *motion, const view_context *ctx) {
    return rect_contains(rect_grow(ctx->window, 2 * ctx->size), view_point(ctx, motion->glide.at));
}

// Returns the height that it takes above the actor.
static float draw_name(const actor_motion *motion, const view_context *ctx, name_tags *tags) {
    const actor_picture picture = picture_of(motion, ctx);
    if (!picture.is_deadly || !rect_contains(tags->area, picture.centre) ||
        !view_sees(ctx, motion->glide.at, 0)) {
        return 0;
    }
    const float side = 0.85f * picture.cell_size;
    ctx->frame->pen.opacity = motion->presence;
    const float height = name_tags_draw(tags, actors_view_figure(ctx->state, motion->was.id),
                                        rect_around(picture.centre, side, side), picture.colour);
    ctx->frame->pen.opacity = 1;
    return height;
}

void actors_view_draw(const actors_view *view, const view_context *ctx, point player) {
    const actor_motion *end = view->items + view->count;
    for (const actor_motion *motion = view->items; motion < end; motion++) {
        if (motion->alert > 0) {
            draw_beam(motion, ctx, player, view->targeted);
        }
        if (is_in_window(motion, ctx)) {
            draw_next_step(motion, ctx);
        }
    }
    for (const actor_motion *motion = view->items; motion < end; motion++) {
        if (is_in_window(motion, ctx)) {
            draw_one(motion, ctx, view_can_light(ctx, view->count));
        }
    }
    name_tags tags = {ctx->frame, ctx->options.names, ctx->size,
                      rect_overlap(ctx->window, ctx->options.area)};
    for (const actor_motion *motion = view->items; motion < end; motion++) {
        draw_alarm(motion, ctx, tags.names ? draw_name(motion, ctx, &tags) : 0);
    }
}

void actors_view_draw_sights(const actors_view *view, const view_context *ctx, point player) {
    if (view->targeted > 0) {
        draw_sights(ctx, player, view->targeted);
    }
}
