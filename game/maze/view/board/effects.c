#include "game/maze/view/board/effects.h"

#include "engine/gfx/draw/easing.h"
#include "engine/gfx/text/text.h"

static const float DOOR_SPARK_INTERVAL = 0.11f, COIN_EFFECT_SECONDS = 0.7f;

void effects_add_ring(effects *all, point at, float reach, float life, rgba colour) {
    all->rings[all->rings_made++ % MOST_RINGS] = (ring_effect){at, 0, life, reach, colour};
}

void effects_add_sparks(effects *all, point at, int count, float speed, rgba colour) {
    particles_burst(&all->sparks, &(burst_desc){.count = count,
                                                .at = at,
                                                .scatter = 0.15f,
                                                .speed = speed,
                                                .size = 0.1f,
                                                .life = 0.45f + speed * 0.04f,
                                                .drag = 4,
                                                .colour = colour});
}

static void add_shards(effects *all, point at, int count, rgba colour) {
    particles_burst(&all->sparks, &(burst_desc){.kind = PARTICLE_SHARD,
                                                .count = count,
                                                .at = at,
                                                .scatter = 0.25f,
                                                .speed = 9,
                                                .size = 0.26f,
                                                .life = 1.2f,
                                                .drag = 2.6f,
                                                .gravity = 3,
                                                .colour = colour});
}

static void add_bump(effects *all, point player, point wall, rgba colour) {
    particles_burst(&all->sparks, &(burst_desc){.count = 6,
                                                .at = point_mix(player, wall, 0.48f),
                                                .angle = atan2f(player.y - wall.y, player.x - wall.x),
                                                .spread = TAU / 2,
                                                .speed = 3,
                                                .size = 0.07f,
                                                .life = 0.3f,
                                                .drag = 5,
                                                .colour = colour});
}

static void add_fireworks(effects *all, const maze_state *state, const maze_theme *theme) {
    static const theme_colour COLOURS[] = {THEME_PLAYER, THEME_COIN, THEME_KEY, THEME_DOOR_OPEN};
    // Around the door, but over the board.
    const point door = cell_centre(state->player);
    const rect board = {1, 1, (float)state->walls.now.width - 2, (float)state->walls.now.height - 2};
    const rect sky = rect_overlap(rect_around(door, 18, 16), board);
    for (int i = 0; i < 8; i++) {
        const point at = {particles_random(&all->sparks, sky.x, rect_right(sky)),
                          particles_random(&all->sparks, sky.y, rect_bottom(sky))};
        const rgba colour = theme_rgba(theme, COLOURS[i % COUNT_OF(COLOURS)]);
        particles_burst(&all->sparks, &(burst_desc){.count = 45,
                                                    .at = at,
                                                    .speed = 7,
                                                    .size = 0.15f,
                                                    .life = 2.2f,
                                                    .drag = 2,
                                                    .gravity = 1.6f,
                                                    .colour = colour});
    }
}

void effects_observe(effects *all, const maze_event *event, const view_context *ctx) {
    const maze_state *state = ctx->state;
    const maze_theme *theme = &ctx->theme;
    const point at = cell_centre(event->at);
    const point player = cell_centre(state->player);
    switch (event->kind) {
    case EVENT_LEVEL_BEGAN:
        effects_add_ring(all, player, 1.8f, 0.7f, theme_rgba(theme, THEME_PLAYER));
        break;
    case EVENT_BUMP:
        add_bump(all, player, at, theme_rgba(theme, THEME_WALL_HIGHLIGHT));
        break;
    case EVENT_DOOR_LOCKED:
        add_bump(all, player, at, theme_rgba(theme, THEME_DOOR_LOCKED));
        break;
    case EVENT_COIN:
        effects_add_sparks(all, at, 16, 6.5f, theme_rgba(theme, THEME_COIN));
        effects_add_ring(all, at, 0.8f, 0.3f, rgba_fade(theme_rgba(theme, THEME_COIN), 0.45f));
        all->coins[all->coins_made++ % MOST_COIN_EFFECTS] = (coin_effect){at, 0, COIN_EFFECT_SECONDS};
        break;
    case EVENT_KEY:
        effects_add_sparks(all, at, 50, 9, theme_rgba(theme, THEME_KEY));
        effects_add_ring(all, at, 2.2f, 0.55f, theme_rgba(theme, THEME_KEY));
        break;
    case EVENT_UNLOCKED:
        effects_add_sparks(all, at, 30, 6, theme_rgba(theme, THEME_DOOR_OPEN));
        effects_add_ring(all, at, 2.2f, 0.8f, theme_rgba(theme, THEME_DOOR_OPEN));
        break;
    case EVENT_SHIFT:
        effects_add_ring(all, player, 3.4f, 0.6f,
                         rgba_fade(theme_rgba(theme, THEME_SHIFT_RING), mix(0.2f, 1, view_shift_light(ctx))));
        all->shake = fmaxf(all->shake, SHIFT_SHAKE * view_shift_light(ctx));
        break;
    case EVENT_SHIELD_SAVE:
        add_shards(all, player, 18, theme_rgba(theme, THEME_SHIELD));
        effects_add_ring(all, player, 2, 0.5f, theme_rgba(theme, THEME_SHIELD));
        all->shake = SHIELD_SHAKE;
        break;
    case EVENT_CRUSH:
        add_shards(all, player, 34, theme_rgba(theme, THEME_PLAYER));
        effects_add_sparks(all, player, 50, 13, theme_rgba(theme, THEME_PLAYER));
        effects_add_ring(all, player, 2.4f, 0.5f, theme_rgba(theme, THEME_DOOR_LOCKED));
        all->shake = CRUSH_SHAKE;
        break;
    case EVENT_DOOR_OPENING:
        effects_add_sparks(all, player, 90, 14, theme_rgba(theme, THEME_DOOR_OPEN));
        effects_add_ring(all, player, 3.2f, 0.7f, theme_rgba(theme, THEME_DOOR_OPEN));
        break;
    case EVENT_WON:
        add_fireworks(all, state, theme);
        break;
    default:
        break;
    }
}

// The open door gives off sparks, which draws the eye to it.
static void emit_door_sparks(effects *all, const maze_state *state, const maze_theme *theme, float seconds) {
    all->door_spark_due -= seconds;
    if (all->door_spark_due <= 0 && maze_door_unlocked(state)) {
        all->door_spark_due = DOOR_SPARK_INTERVAL;
        particles_burst(&all->sparks, &(burst_desc){.count = 1,
                                                    .at = cell_centre(maze_current_level(state)->door),
                                                    .scatter = 0.35f,
                                                    .angle = -TAU / 4,
                                                    .spread = 1.2f,
                                                    .speed = 1.1f,
                                                    .size = 0.08f,
                                                    .life = 1.3f,
                                                    .colour = theme_rgba(theme, THEME_DOOR_OPEN)});
    }
}

void effects_advance(effects *all, const view_context *ctx, float seconds) {
    particles_advance(&all->sparks, seconds);
    if (!ctx->options.reduced_motion) {
        emit_door_sparks(all, ctx->state, &ctx->theme, seconds);
    }
    all->shake = motion_follow(all->shake, 0, SHAKE_LAG, seconds);
    for (int i = 0; i < MOST_RINGS; i++) {
        all->rings[i].age += seconds;
    }
    for (int i = 0; i < MOST_COIN_EFFECTS; i++) {
        all->coins[i].age += seconds;
    }
}

static void draw_ring(const ring_effect *ring, const view_context *ctx) {
    const float progress = ring->age / ring->life;
    const float diameter = 2 * mix(0.3f, ring->reach, ease_out(progress)) * ctx->size;
    const point centre = view_point(ctx, ring->at);
    const float strength = (1 - progress * progress) * (ctx->options.reduced_flashes ? 0.4f : 1);
    canvas_shape(ctx->frame, &(shape){.box = rect_around(centre, diameter, diameter),
                                      .radius = diameter,
                                      .fill = rgba_fade(ring->colour, 0.14f * strength * (1 - progress)),
                                      .border = mix(0.15f, 0.03f, progress) * ctx->size,
                                      .border_colour = rgba_fade(ring->colour, strength),
                                      .softness = 0.015f * ctx->size,
                                      .additive = true});
    enum { LAMPS = 28 };
    for (int i = 0; i < LAMPS; i++) {
        canvas_glow_disc(ctx->frame, point_toward(centre, TAU * (float)i / LAMPS, diameter / 2),
                         0.16f * ctx->size, ring->colour, 0.6f * strength * diameter / ctx->size);
    }
}

static void draw_coin_effect(const coin_effect *coin, const view_context *ctx) {
    const float progress = coin->age / coin->life;
    const float opacity = saturate(progress * 8) * saturate(3 * (1 - progress));
    const text_style style = {.weight = FONT_HEAVY,
                              .size = 0.42f * ctx->size,
                              .colour =
                                  rgba_fade(rgba_mix(view_colour(ctx, THEME_COIN), WHITE, 0.4f), opacity),
                              .halo = rgba_fade(BLACK, opacity)};
    text_draw(ctx->frame, &style, "+1",
              view_point(ctx, (point){coin->at.x, coin->at.y - 0.3f - 0.6f * ease_out(progress)}));
}

void effects_draw(const effects *all, const view_context *ctx) {
    for (int i = 0; i < MOST_RINGS; i++) {
        if (all->rings[i].age < all->rings[i].life) {
            draw_ring(&all->rings[i], ctx);
        }
    }
    ctx->frame->pen.opacity = ctx->options.reduced_flashes ? 0.4f : 1;
    particles_draw(&all->sparks, ctx->frame, ctx->origin, ctx->size);
    ctx->frame->pen.opacity = 1;
    for (int i = 0; i < MOST_COIN_EFFECTS; i++) {
        if (all->coins[i].age < all->coins[i].life) {
            draw_coin_effect(&all->coins[i], ctx);
        }
    }
}

point effects_shake(const effects *all, const view_context *ctx) {
    const float reach = ctx->options.reduced_motion ? 0 : all->shake;
    return (point){reach * sinf(TAU * motion_cycle(ctx->time, 0.071f)),
                   reach * cosf(TAU * motion_cycle(ctx->time, 0.093f))};
}
