#include "game/tower/view/board/effects.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "game/tower/view/board/enemies.h"
#include "game/tower/view/board/turret.h"
#include "game/tower/view/style.h"

static const float GOLD_REACH = 0.9f; // cells; gold won this close together floats up as one sum

static void add(tower_effects *effects, tower_effect effect) {
    effect.left = effect.life;
    effects->list[effects->next] = effect;
    effects->next = (effects->next + 1) % TOWER_MAX_EFFECTS;
}

static void float_up(tower_effects *effects, tower_effect_kind kind, point place, big amount, rgba colour) {
    for (tower_effect *near = effects->list; near < effects->list + TOWER_MAX_EFFECTS; near++) {
        if (near->kind == kind && near->left > 0.5f * FLOATER_SECONDS &&
            point_distance(near->place, place) < GOLD_REACH) {
            near->amount = big_add(near->amount, amount);
            return;
        }
    }
    if (!big_is_zero(amount)) {
        add(effects,
            (tower_effect){kind, place, .colour = colour, .amount = amount, .life = FLOATER_SECONDS});
    }
}

// `force` is about how many cells they fly.
static void burst(tower_effects *effects, const tower_view_context *ctx, particle_kind kind, point place,
                  int count, float force, rgba colour) {
    if (!ctx->options.reduced_motion) {
        particles_burst(&effects->sparks, &(burst_desc){.kind = kind,
                                                        .count = count,
                                                        .at = tower_layout_turn(ctx->layout, place),
                                                        .scatter = 0.12f,
                                                        .speed = 5.5f * force,
                                                        .size = kind == PARTICLE_SHARD ? 0.13f : 0.075f,
                                                        .life = 0.3f + 0.3f * force,
                                                        .drag = 5,
                                                        .gravity = kind == PARTICLE_SHARD ? 3 : 0,
                                                        .colour = colour});
    }
}

static void ring(tower_effects *effects, point place, float radius, float life, rgba colour) {
    add(effects, (tower_effect){TOWER_EFFECT_RING, place, .radius = radius, .colour = colour, .life = life});
}

// It takes the place of the wave that is nearest to its end.
static void shock(tower_effects *effects, const tower_view_context *ctx, point place, float reach,
                  rgba colour) {
    tower_shock_wave *slot = effects->shock_waves;
    for (int i = 1; i < TOWER_MAX_SHOCK_WAVES; i++) {
        slot = effects->shock_waves[i].left < slot->left ? &effects->shock_waves[i] : slot;
    }
    if (!ctx->options.reduced_motion && !ctx->options.reduced_flashes) {
        const float life = 0.5f + 0.08f * reach;
        *slot = (tower_shock_wave){place, reach, colour, life, life};
        ring(effects, place, fminf(reach, 5), life * fminf(1, 5 / reach), colour);
    }
}

static void nova(tower_effects *effects, point place, float radius, rgba colour) {
    add(effects, (tower_effect){TOWER_EFFECT_NOVA, place, .radius = radius, .colour = colour, .life = 0.9f});
}

static void observe_hit(tower_effects *effects, const tower_view_context *ctx, const tower_event *event,
                        point place) {
    const rgba colour = tower_kind_colour(ctx, event->kind);
    const int style = ctx->scenery->kinds[event->kind].shot;
    const placed_tower *tower = style == SHOT_BEAM ? tower_with_id(ctx->state, event->tower_id) : NULL;
    const float scale = 1 + tower_turret_growth(event->level);
    if (tower) {
        add(effects, (tower_effect){TOWER_EFFECT_BEAM, place, tower_cell_place(tower->cell), scale,
                                    .colour = colour, .life = 0.4f});
    }
    const float radius = (float)event->radius / TOWER_CELL_UNITS;
    if (radius > 0) {
        add(effects,
            (tower_effect){TOWER_EFFECT_BLAST, place, .radius = radius, .colour = colour, .life = 0.42f});
    } else {
        add(effects, (tower_effect){TOWER_EFFECT_FLASH, place, .radius = 0.4f * scale, .colour = colour,
                                    .life = 0.26f});
    }
    burst(effects, ctx, style == SHOT_FROST ? PARTICLE_SHARD : PARTICLE_SPARK, place, radius > 0 ? 9 : 3,
          fmaxf(0.5f, 0.8f * radius), colour);
}

static void observe_kill(tower_effects *effects, const tower_view_context *ctx, const tower_event *event,
                         point place) {
    const tower_age_look *age = &ctx->scenery->ages[event->age];
    const bool boss = event->breed == TOWER_BOSS;
    add(effects, (tower_effect){TOWER_EFFECT_GHOST, place,
                                .radius = enemies_view_side(ctx->state->course, event->age, event->breed),
                                .emoji = age->breeds[event->breed].emoji, .life = boss ? 0.6f : 0.26f});
    // A swarm dies all at once, and would vanish in its own light.
    const int swarm = ctx->state->course->ages[event->age].breeds[event->breed].swarm,
              bits = swarm > 1 ? 2 : 6;
    if (swarm == 1) {
        ring(effects, place, boss ? 2.6f : 0.55f, boss ? 0.8f : 0.3f, rgba_from_hex(age->colour));
    }
    burst(effects, ctx, PARTICLE_SHARD, place, boss ? 40 : bits, boss ? 2 : 0.8f, rgba_from_hex(age->colour));
    burst(effects, ctx, PARTICLE_SPARK, place, boss ? 60 : bits, boss ? 2.4f : 0.7f, UI_GOLD);
    float_up(effects, TOWER_EFFECT_GOLD, place, event->amount, UI_GOLD);
    if (boss) {
        nova(effects, place, 3.4f, UI_GOLD);
        shock(effects, ctx, place, 9, UI_GOLD);
        effects->shake = fmaxf(effects->shake, LEAK_SHAKE);
    }
}

static void observe_building(tower_effects *effects, const tower_view_context *ctx, const tower_event *event,
                             point place) {
    const rgba colour = tower_kind_colour(ctx, event->kind);
    const bool sold = event->type == TOWER_EVENT_SELL;
    ring(effects, place, 0.85f, 0.4f, colour);
    burst(effects, ctx, PARTICLE_SPARK, place, 14, 0.9f, sold ? UI_GOLD : colour);
    float_up(effects, sold ? TOWER_EFFECT_GOLD : TOWER_EFFECT_COST, place, event->amount,
             sold ? UI_GOLD : UI_TEXT_SOFT);
    if (event->type == TOWER_EVENT_MERGE) {
        const float growth = tower_turret_growth(event->level);
        if (event->from.x != event->at.x || event->from.y != event->at.y) {
            add(effects, (tower_effect){TOWER_EFFECT_BEAM, place, tower_place_of(event->from), 1.6f,
                                        TOWER_MERGE_COLOUR, .life = 0.4f});
        }
        nova(effects, place, mix(1.6f, 3, growth), TOWER_MERGE_COLOUR);
        shock(effects, ctx, place, mix(2.5f, 6, growth), colour);
        burst(effects, ctx, PARTICLE_SPARK, place, 36, 1.8f, TOWER_MERGE_COLOUR);
        burst(effects, ctx, PARTICLE_SHARD, place, 14, 1.4f, colour);
    }
}

static void observe_loss(tower_effects *effects, const tower_view_context *ctx, const tower_event *event) {
    const tower_map *map = &ctx->state->course->map;
    const point home = tower_cell_place(map->path[map->path_length - 1]);
    const bool last = event->type == TOWER_EVENT_LOST;
    effects->leak_flash = 1;
    effects->shake = last ? 2 * BOSS_SHAKE : LEAK_SHAKE;
    ring(effects, home, last ? 5 : 1.3f, last ? 1.1f : 0.5f, tower_view_bad_colour(ctx));
    burst(effects, ctx, PARTICLE_SHARD, home, last ? 90 : 14, last ? 3 : 1.1f, tower_view_bad_colour(ctx));
    float_up(effects, TOWER_EFFECT_LIVES, home, big_of(event->lives), tower_view_bad_colour(ctx));
}

void tower_effects_observe(tower_effects *effects, const tower_view_context *ctx, const tower_event *event) {
    const point place = tower_place_of(event->at);
    const point portal = tower_cell_place(ctx->state->course->map.path[0]);
    switch (event->type) {
    case TOWER_EVENT_HIT:
        observe_hit(effects, ctx, event, place);
        break;
    case TOWER_EVENT_KILL:
        observe_kill(effects, ctx, event, place);
        break;
    case TOWER_EVENT_BUILD:
    case TOWER_EVENT_MERGE:
    case TOWER_EVENT_MOVE:
    case TOWER_EVENT_SELL:
        observe_building(effects, ctx, event, place);
        break;
    case TOWER_EVENT_LEAK:
    case TOWER_EVENT_LOST:
        observe_loss(effects, ctx, event);
        break;
    case TOWER_EVENT_WAVE_START:
        ring(effects, portal, 1.8f, 0.8f, rgba_from_hex(ctx->scenery->ages[event->age].colour));
        break;
    case TOWER_EVENT_NEW_AGE:
        shock(effects, ctx, portal, 14, rgba_from_hex(ctx->scenery->ages[event->age].colour));
        break;
    case TOWER_EVENT_BOSS:
        effects->shake = BOSS_SHAKE;
        effects->boss_alarm = 1;
        nova(effects, portal, 3, tower_view_bad_colour(ctx));
        shock(effects, ctx, portal, 12, tower_view_bad_colour(ctx));
        burst(effects, ctx, PARTICLE_SPARK, portal, 50, 2.4f, tower_view_bad_colour(ctx));
        break;
    default:
        break;
    }
}

void tower_effects_advance(tower_effects *effects, float seconds) {
    particles_advance(&effects->sparks, seconds);
    for (int i = 0; i < TOWER_MAX_EFFECTS; i++) {
        effects->list[i].left = fmaxf(0, effects->list[i].left - seconds);
    }
    for (int i = 0; i < TOWER_MAX_SHOCK_WAVES; i++) {
        effects->shock_waves[i].left = fmaxf(0, effects->shock_waves[i].left - seconds);
    }
    effects->boss_alarm = motion_toward(effects->boss_alarm, 0, ALARM_SECONDS, seconds);
    effects->shake = motion_follow(effects->shake, 0, SHAKE_LAG, seconds);
    effects->leak_flash = motion_toward(effects->leak_flash, 0, LEAK_FLASH_SECONDS, seconds);
}

void tower_effects_turn(tower_effects *effects) {
    for (particle *spark = effects->sparks.items; spark < effects->sparks.items + effects->sparks.count;
         spark++) {
        spark->at = (point){spark->at.y, spark->at.x};
        spark->velocity = (point){spark->velocity.y, spark->velocity.x};
    }
}

static void draw_beam(const tower_view_context *ctx, const tower_effect *effect, float left) {
    const float width = 0.06f * effect->radius * ctx->layout->cell * left;
    const point to = tower_view_pixel(ctx, effect->place), from = tower_view_pixel(ctx, effect->from);
    if (ctx->options.reduced_flashes) {
        canvas_line(ctx->frame, from, to, width, rgba_fade(effect->colour, 0.55f * left));
        return;
    }
    const point middle = point_mix(from, to, 0.5f);
    canvas_shape(ctx->frame, &(shape){rect_around(middle, point_distance(from, to), 1.6f * width), width,
                                      .angle = atan2f(to.y - from.y, to.x - from.x),
                                      .fill = rgba_fade(effect->colour, 0.8f * left),
                                      .softness = 1.4f * width, .additive = true});
    canvas_line(ctx->frame, from, to, 0.45f * width, rgba_fade(WHITE, saturate(2 * left)));
    tower_lamp_add(ctx, LAMP_SHOT, middle, 1.5f + 0.6f * point_distance(effect->place, effect->from),
                   effect->colour, 0.4f * left);
}

// The bright part of a hit or a nova, which a player who has turned flashes down does without.
static void draw_flare(const tower_view_context *ctx, const tower_effect *effect, float radius, float left) {
    const point at = tower_view_pixel(ctx, effect->place);
    const rgba hot = rgba_mix(effect->colour, WHITE, 0.25f);
    const float angle = 7 * (effect->place.x + effect->place.y);
    if (effect->kind == TOWER_EFFECT_NOVA) {
        tower_lamp_add(ctx, LAMP_SHOT, at, 2.2f * effect->radius, effect->colour, 3.5f * left);
        tower_rays_draw(ctx->frame, at, 16, angle + (ctx->options.reduced_motion ? 0 : 0.5f * left), radius,
                        0.16f * radius * left, rgba_fade(hot, saturate(1.5f * left)));
        tower_halo_draw(ctx->frame, at, 0.45f * radius, rgba_fade(hot, 0.8f * left * left * left));
    } else if (effect->kind == TOWER_EFFECT_BLAST) {
        tower_lamp_add(ctx, LAMP_HIT, at, 2.8f + 1.6f * fminf(effect->radius, 2), effect->colour,
                       3 * left * left);
        tower_halo_draw(ctx->frame, at, radius, rgba_fade(effect->colour, 0.6f * left * left));
        tower_rays_draw(ctx->frame, at, 12, angle, 1.25f * radius, 0.16f * radius, rgba_fade(hot, left));
    } else {
        tower_lamp_add(ctx, LAMP_HIT, at, 1.7f + 2 * effect->radius, effect->colour, 2.2f * left * left);
        tower_rays_draw(ctx->frame, at, 8, angle, radius, 0.2f * radius, rgba_fade(hot, left));
    }
}

static float radius_of(const tower_view_context *ctx, const tower_effect *effect, float left) {
    return effect->radius * ctx->layout->cell *
           (ctx->options.reduced_motion ? 1 : mix(0.25f, 1, ease_out(1 - left)));
}

// Large flares lie on the ground, where they hide neither tower nor enemy.
static void draw_on_ground(const tower_view_context *ctx, const tower_effect *effect, float left) {
    const bool large = effect->kind == TOWER_EFFECT_NOVA || effect->kind == TOWER_EFFECT_BLAST;
    if (large && !ctx->options.reduced_flashes) {
        draw_flare(ctx, effect, radius_of(ctx, effect, left), left);
    }
}

static void draw_shape(const tower_view_context *ctx, const tower_effect *effect, float left) {
    const tower_effect_kind kind = effect->kind;
    const float size = ctx->layout->cell;
    const float radius = radius_of(ctx, effect, left);
    if (kind == TOWER_EFFECT_BEAM) {
        draw_beam(ctx, effect, left);
    } else if (kind == TOWER_EFFECT_RING || kind == TOWER_EFFECT_BLAST) {
        const rgba colour = rgba_fade(effect->colour, ctx->options.reduced_flashes ? 0.35f * left : left);
        tower_neon_ring_draw(ctx, tower_view_pixel(ctx, effect->place), radius,
                             (0.012f + 0.035f * left) * size, colour);
    }
    if (kind == TOWER_EFFECT_FLASH && !ctx->options.reduced_flashes) {
        draw_flare(ctx, effect, radius, left);
    }
}

static void draw_sprite(const tower_view_context *ctx, const tower_effect *effect, float left) {
    const float size = ctx->layout->cell, travel = ctx->options.reduced_motion ? 0 : ease_out(1 - left);
    const point at = tower_view_pixel(ctx, effect->place);
    if (effect->kind == TOWER_EFFECT_GHOST) {
        const float swell = 1 + 0.5f * travel;
        tower_sprite_draw(ctx->frame, &(tower_sprite){effect->emoji,
                                                      at,
                                                      effect->radius * size,
                                                      {swell, swell},
                                                      rgba_fade(WHITE, 0.5f * left * left)});
    } else if (effect->kind >= TOWER_EFFECT_GOLD) {
        const char *key = effect->kind == TOWER_EFFECT_GOLD   ? "tower_hud.gain"
                          : effect->kind == TOWER_EFFECT_COST ? "tower_hud.cost"
                                                              : "tower_hud.leak";
        const float opacity = saturate(3 * left);
        const text_style style = {FONT_HEAVY, fmaxf(15 * ctx->ui->scale, 0.32f * size),
                                  rgba_fade(rgba_mix(effect->colour, WHITE, 0.25f), opacity),
                                  .halo = rgba_fade(BLACK, opacity)};
        const phrasebook *phrases = ctx->ui->phrases;
        const phrase text = PHRASE(phrases, key, big_text(effect->amount, phrases).text);
        const point anchor = {at.x, at.y - (0.3f + 0.55f * travel) * size};
        text_style shadow = style; // so that it reads over a tower
        shadow.colour = style.halo;
        text_draw(ctx->frame, &shadow, text.text, (point){anchor.x, anchor.y + 0.08f * style.size});
        text_draw(ctx->frame, &style, text.text, anchor);
    }
}

// The newest come first, so that they are the ones to get lamps.
static void each_effect(const tower_effects *effects, const tower_view_context *ctx,
                        void (*draw)(const tower_view_context *ctx, const tower_effect *effect, float left)) {
    for (int back = 1; back <= TOWER_MAX_EFFECTS; back++) {
        const tower_effect *effect =
            &effects->list[(effects->next + TOWER_MAX_EFFECTS - back) % TOWER_MAX_EFFECTS];
        if (effect->left > 0) {
            draw(ctx, effect, effect->left / effect->life);
        }
    }
}

void tower_effects_draw_under(const tower_effects *effects, const tower_view_context *ctx) {
    each_effect(effects, ctx, draw_on_ground);
}

void tower_effects_draw(const tower_effects *effects, const tower_view_context *ctx) {
    each_effect(effects, ctx, draw_shape);
    particles_draw(&effects->sparks, ctx->frame, tower_view_pixel(ctx, (point){0}), ctx->layout->cell);
}

void tower_effects_draw_sprites(const tower_effects *effects, const tower_view_context *ctx) {
    each_effect(effects, ctx, draw_sprite);
}

float tower_effects_alarm(const tower_effects *effects, const tower_view_context *ctx) {
    const float alarm = fmaxf(0.7f * effects->leak_flash, saturate(2 * effects->boss_alarm));
    return ctx->state->phase == TOWER_LOST ? 1 : ctx->options.reduced_flashes ? 0.25f * alarm : alarm;
}

point tower_effects_shake(const tower_effects *effects, const tower_view_context *ctx) {
    const float reach = effects->shake * ctx->layout->cell;
    return (point){roundf(reach * tower_view_sway(ctx, 0.071f, 0)),
                   roundf(reach * tower_view_sway(ctx, 0.093f, 0.3f))};
}
