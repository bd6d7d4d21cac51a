#include "game/maze/view/actors/crush.h"

#include "engine/gfx/draw/easing.h"
#include "engine/gfx/text/text.h"
#include "game/maze/view/neon.h"

static const float BURN_SECONDS = 1.7f, BANNER_SECONDS = 1.15f;

// Seconds from the crush until a victim bursts.
static float burst_time(int rank) {
    return SQUEEZE_SECONDS + BURST_GAP_SECONDS * (float)min_int(rank, MOST_BURSTS - 1);
}

// From 0 for the first victim to 1.
static float force_of(int rank) {
    return saturate((float)rank / (MOST_BURSTS - 2));
}

void crush_begin(crush_view *view, int count) {
    view->latest.count = count;
    view->latest.placed = 0;
    view->latest.age = 0;
    view->latest.points = 0;
}

void crush_add_victim(crush_view *view, crush_victim victim) {
    victim.rank = view->latest.placed++;
    point *banner = &view->latest.at;
    banner->x = mix(banner->x, victim.at.x, 1 / (float)view->latest.placed);
    banner->y = victim.rank == 0 ? victim.at.y : fminf(banner->y, victim.at.y);
    if (view->victim_count < ACTORS_MOST) {
        view->victims[view->victim_count++] = victim;
    }
}

static actor_picture picture_of(const crush_victim *victim, const view_context *ctx) {
    const tile_look look = actor_look(&ctx->theme, victim->def);
    actor_picture picture =
        actor_picture_of(&ctx->theme, maze_current_level(ctx->state)->actors.items[victim->def].kind, &look);
    picture.centre = view_point(ctx, point_mix(victim->from, victim->at, ease_out(victim->age / 0.08f)));
    picture.size = picture.cell_size = ctx->size;
    picture.colour = rgba_mix(picture.colour, view_colour(ctx, THEME_DOOR_LOCKED), victim->alert);
    picture.facing = victim->facing;
    picture.alert = victim->alert;
    return picture;
}

static void burst(const crush_victim *victim, const view_context *ctx, effects *fx) {
    const rgba own = picture_of(victim, ctx).colour, gold = view_colour(ctx, THEME_SHIFT_RING);
    const float force = force_of(victim->rank);
    particles_burst(&fx->sparks, &(burst_desc){.kind = PARTICLE_SHARD,
                                               .count = 16,
                                               .at = victim->at,
                                               .scatter = 0.25f,
                                               .speed = mix(9, 15, force),
                                               .size = 0.3f,
                                               .life = 1.1f,
                                               .drag = 2.8f,
                                               .gravity = 4,
                                               .colour = own});
    if (victim->rank < MOST_BURSTS) {
        effects_add_sparks(fx, victim->at, 26, mix(11, 20, force), gold);
        effects_add_ring(fx, victim->at, mix(1.7f, 2.8f, force), 0.45f, own);
        effects_add_flash(fx, (flash_effect){victim->at, .life = 0.5f, .light = {1.5f, mix(4.5f, 7, force)},
                                             .rays = mix(1.9f, 3.4f, force), .colour = gold});
    }
    fx->shake = fmaxf(fx->shake, mix(0.07f, 0.22f, force));
}

// From the last of several, a wave crosses the board and a fountain of gold rains on it.
static void celebrate(const crush_victim *last, const view_context *ctx, effects *fx) {
    const float force = force_of(last->rank);
    const rgba gold = view_colour(ctx, THEME_SHIFT_RING);
    effects_add_ring(fx, last->at, mix(3, 18, force), mix(0.6f, 1.1f, force), picture_of(last, ctx).colour);
    particles_burst(&fx->sparks, &(burst_desc){.count = (int)(220 * force),
                                               .at = last->at,
                                               .scatter = 0.4f,
                                               .angle = -TAU / 4,
                                               .spread = TAU / 2,
                                               .speed = mix(9, 24, force),
                                               .size = 0.12f,
                                               .life = 1.8f,
                                               .drag = 2.2f,
                                               .gravity = 6,
                                               .colour = gold});
}

static bool passes(float age, float seconds, float moment) {
    return age < moment && moment <= age + seconds;
}

void crush_advance(crush_view *view, const view_context *ctx, effects *fx, float seconds) {
    int kept = 0;
    for (crush_victim *victim = view->victims; victim < view->victims + view->victim_count; victim++) {
        if (passes(victim->age, seconds, burst_time(victim->rank))) {
            burst(victim, ctx, fx);
            if (victim->rank > 0 && victim->rank == view->latest.placed - 1) {
                celebrate(victim, ctx, fx);
            }
        }
        victim->age += seconds;
        if (victim->age < burst_time(victim->rank) + BURN_SECONDS) {
            view->victims[kept++] = *victim;
        }
    }
    view->victim_count = kept;
    if (view->latest.age == 0) {
        view->latest.points = ctx->state->score - view->score;
        view->latest.player = ctx->state->player;
    }
    view->score = ctx->state->score;
    view->latest.age += seconds;
}

// Two jaws of light close on it.
static void draw_pressed(const crush_victim *victim, const view_context *ctx) {
    const float pressed = ease_in_out(victim->age / SQUEEZE_SECONDS);
    const tile_look look = actor_look(&ctx->theme, victim->def);
    const rgba gold = view_colour(ctx, THEME_SHIFT_RING);
    actor_picture picture = picture_of(victim, ctx);
    picture.size *= mix(1.35f, 0.9f, pressed);
    picture.colour = neon_hot(picture.colour, 0.25f * pressed);
    canvas_shape(ctx->frame,
                 &(shape){.box = rect_around(picture.centre, 0.92f * ctx->size, 0.92f * ctx->size),
                          .radius = 0.14f * ctx->size,
                          .fill = rgba_fade(BLACK, 0.9f * pressed)});
    actor_draw_figure(ctx->frame, maze_current_level(ctx->state)->actors.items[victim->def].kind, &look,
                      &picture);
    const float gap = mix(0.95f, 0.33f, pressed) * ctx->size, half = 0.42f * ctx->size;
    const point at = picture.centre;
    const point jaws[2][2] = {{{at.x - half, at.y - gap}, {at.x + half, at.y - gap}},
                              {{at.x - half, at.y + gap}, {at.x + half, at.y + gap}}};
    neon_lines(ctx->frame, jaws, 2, 0.16f * ctx->size, neon_hot(gold, 0.7f));
    canvas_glow_disc(ctx->frame, at, 0.4f * ctx->size, gold, 3 * pressed);
}

// A cross on the wall, which cools.
static void draw_burn(const crush_victim *victim, const view_context *ctx, float progress) {
    const point at = view_point(ctx, victim->at);
    const float reach = 0.24f * ctx->size * mix(1.7f, 1, ease_out(6 * progress));
    const float left = saturate(2.5f * (1 - progress));
    const rgba colour =
        rgba_mix(view_colour(ctx, THEME_SHIFT_RING), picture_of(victim, ctx).colour, saturate(3 * progress));
    const point cross[2][2] = {{{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}},
                               {{at.x - reach, at.y + reach}, {at.x + reach, at.y - reach}}};
    canvas_shape(ctx->frame, &(shape){.box = rect_around(at, 0.8f * ctx->size, 0.8f * ctx->size),
                                      .radius = ctx->size,
                                      .fill = rgba_fade(BLACK, 0.8f * left),
                                      .softness = 0.15f * ctx->size});
    neon_lines(ctx->frame, cross, 2, 0.1f * ctx->size, rgba_fade(colour, left));
    canvas_glow_disc(ctx->frame, at, reach, colour, 2 * left);
}

void crush_draw_victims(const crush_view *view, const view_context *ctx) {
    for (const crush_victim *victim = view->victims; victim < view->victims + view->victim_count; victim++) {
        const float since_burst = victim->age - burst_time(victim->rank);
        if (since_burst < 0) {
            draw_pressed(victim, ctx);
        } else {
            draw_burn(victim, ctx, since_burst / BURN_SECONDS);
        }
    }
}

static float lowest_victim(const crush_view *view) {
    float lowest = view->latest.at.y;
    for (int i = max_int(view->victim_count - view->latest.placed, 0); i < view->victim_count; i++) {
        lowest = fmaxf(lowest, view->victims[i].at.y);
    }
    return lowest;
}

// Beside the victims and within the window, on the side that is away from the player if there is room.
static rect place_banner(const crush_view *view, const view_context *ctx, point size, float progress) {
    const point top = view_point(ctx, view->latest.at),
                player = view_point(ctx, cell_centre(view->latest.player));
    const float bottom = view_point(ctx, (point){0, lowest_victim(view)}).y;
    const rect room = rect_grow(ctx->window, -0.7f * ctx->size);
    const float clear = (0.8f + 0.4f * ease_out(progress)) * ctx->size + size.y / 2;
    const bool fits_above = top.y - 1.2f * ctx->size - size.y > room.y;
    const bool fits_below = bottom + 1.2f * ctx->size + size.y < rect_bottom(room);
    const bool goes_above = fits_above && (player.y >= top.y || !fits_below);
    const point centre = {clamp(top.x, room.x + size.x / 2, rect_right(room) - size.x / 2),
                          clamp(goes_above ? top.y - clear : bottom + clear, room.y + size.y / 2,
                                rect_bottom(room) - size.y / 2)};
    return rect_around(centre, size.x, size.y);
}

// It thins out where the player or a live actor is, so that they stand out from it.
static bool meets_play(const view_context *ctx, rect box) {
    const maze_state *state = ctx->state;
    const rect reach = rect_grow(box, 0.3f * ctx->size);
    bool meets = rect_contains(reach, view_point(ctx, cell_centre(state->player)));
    for (int i = 0; i < state->actors.count; i++) {
        meets |= rect_contains(reach, view_point(ctx, cell_centre(state->actors.items[i].at)));
    }
    return meets;
}

void crush_draw_banner(const crush_view *view, const view_context *ctx, const phrasebook *phrases) {
    const float age = view->latest.age;
    const float progress = (age - burst_time(view->latest.count - 1)) / BANNER_SECONDS;
    if (view->latest.placed == 0 || age < SQUEEZE_SECONDS || progress >= 1 ||
        !view_sees(ctx, view->latest.at, 0)) {
        return;
    }
    const int count =
        progress >= 0 ? view->latest.count : 1 + (int)((age - SQUEEZE_SECONDS) / BURST_GAP_SECONDS);
    const float punch = ctx->options.reduced_motion ? 0 : 1 - ease_out((age - burst_time(count - 1)) / 0.22f);
    const phrase words = PHRASE(phrases, "actors.crushed", NUMERAL(count));
    const float unit = fmaxf(ctx->size, fminf(ctx->window.width, ctx->window.height) / 17);
    text_style style = {.weight = FONT_HEAVY,
                        .size = roundf(mix(0.42f, 0.8f, force_of(count - 1)) * unit),
                        .colour = neon_hot(view_colour(ctx, THEME_SHIFT_RING), 0.3f + 0.7f * punch),
                        .halo = BLACK};
    style = text_fitted(ctx->frame->fonts, style, words.text, 0.7f * ctx->window.width, 0.3f);
    const float line = 1.1f * style.size;
    const point size = {1.1f * text_width(ctx->frame->fonts, &style, words.text),
                        view->latest.points > 0 ? 2 * line : line};
    const rect box = place_banner(view, ctx, size, progress);
    const point first_line = {rect_centre(box).x, box.y + line / 2};

    const canvas_pen pen = ctx->frame->pen;
    ctx->frame->pen.opacity *= saturate(4 * (1 - progress)) * (meets_play(ctx, box) ? 0.6f : 1);
    ctx->frame->pen.pivot = rect_centre(box);
    ctx->frame->pen.scale = 1 + 0.25f * punch;
    canvas_shape(ctx->frame, &(shape){.box = box,
                                      .radius = style.size,
                                      .fill = rgba_fade(BLACK, 0.45f),
                                      .softness = 0.4f * style.size});
    text_draw(ctx->frame, &style, words.text, first_line);
    if (view->latest.points > 0) { // they count up with the bursts
        const float share = (float)(count * count) / (float)(view->latest.count * view->latest.count);
        const int counted = (int)lroundf(share * (float)view->latest.points);
        const phrase points = PHRASE(phrases, "score.gain", numeral_grouped(phrases, counted).text);
        style.colour = WHITE;
        text_draw(ctx->frame, &style, points.text, (point){first_line.x, first_line.y + line});
    }
    ctx->frame->pen = pen;
}
