#include "game/tower/view/board/effects.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "game/tower/view/board/enemies.h"
#include "game/tower/view/look.h"

static const float GOLD_REACH = 0.9f; // cells; gold won this close together floats up as one sum

static void add(tower_effects *effects, tower_flare flare) {
    flare.left = flare.life;
    effects->flares[effects->next_flare] = flare;
    effects->next_flare = (effects->next_flare + 1) % TOWER_FLARES;
}

static void float_up(tower_effects *effects, flare_kind kind, point place, big amount, rgba colour) {
    for (tower_flare *near = effects->flares; near < effects->flares + TOWER_FLARES; near++) {
        if (near->kind == kind && near->left > 0.5f * FLOATER_SECONDS &&
            point_distance(near->place, place) < GOLD_REACH) {
            near->amount = big_add(near->amount, amount);
            return;
        }
    }
    if (!big_is_zero(amount)) {
        add(effects, (tower_flare){kind, place, .colour = colour, .amount = amount, .life = FLOATER_SECONDS});
    }
}

// `force` is about how many cells they fly.
static void burst(tower_effects *effects, const tower_stage *on, particle_kind kind, point place, int count,
                  float force, rgba colour) {
    if (!on->options.reduced_motion) {
        particles_burst(&effects->sparks, &(burst_desc){.kind = kind,
                                                        .count = count,
                                                        .at = tower_layout_turn(on->layout, place),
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
    add(effects, (tower_flare){FLARE_RING, place, .radius = radius, .colour = colour, .life = life});
}

static void observe_hit(tower_effects *effects, const tower_stage *on, const tower_event *event,
                        point place) {
    const rgba colour = tower_kind_colour(on, event->kind);
    const int style = on->scenery->kinds[event->kind].shot;
    const placed_tower *tower = style == SHOT_BEAM ? tower_with_id(on->state, event->tower_id) : NULL;
    if (tower) {
        add(effects,
            (tower_flare){FLARE_BEAM, place, tower_cell_place(tower->cell), .colour = colour, .life = 0.3f});
    }
    const float radius = (float)event->radius / TOWER_CELL_UNITS;
    if (radius > 0) {
        add(effects, (tower_flare){FLARE_BLAST, place, .radius = radius, .colour = colour, .life = 0.42f});
    }
    burst(effects, on, style == SHOT_FROST ? PARTICLE_SHARD : PARTICLE_SPARK, place,
          style == SHOT_ARROW ? 3 : 9, fmaxf(0.5f, 0.8f * radius), colour);
}

static void observe_kill(tower_effects *effects, const tower_stage *on, const tower_event *event,
                         point place) {
    const tower_age_look *age = &on->scenery->ages[event->age];
    const bool boss = event->breed == TOWER_BOSS;
    add(effects, (tower_flare){FLARE_GHOST, place,
                               .radius = enemies_view_side(on->state->course, event->age, event->breed),
                               .emoji = age->breeds[event->breed].emoji, .life = boss ? 0.6f : 0.26f});
    ring(effects, place, boss ? 2.6f : 0.55f, boss ? 0.8f : 0.3f, rgba_from_hex(age->colour));
    burst(effects, on, PARTICLE_SHARD, place, boss ? 40 : 6, boss ? 2 : 0.8f, rgba_from_hex(age->colour));
    burst(effects, on, PARTICLE_SPARK, place, boss ? 60 : 6, boss ? 2.4f : 0.7f, UI_GOLD);
    float_up(effects, FLARE_GOLD, place, event->amount, UI_GOLD);
    effects->quake = fmaxf(effects->quake, boss ? LEAK_QUAKE : 0);
}

static void observe_work(tower_effects *effects, const tower_stage *on, const tower_event *event,
                         point place) {
    const rgba colour = tower_kind_colour(on, event->kind);
    const bool sold = event->type == TOWER_EVENT_SELL;
    ring(effects, place, 0.85f, 0.4f, colour);
    burst(effects, on, PARTICLE_SPARK, place, 14, 0.9f, sold ? UI_GOLD : colour);
    float_up(effects, sold ? FLARE_GOLD : FLARE_COST, place, event->amount, sold ? UI_GOLD : UI_TEXT_SOFT);
    if (event->type == TOWER_EVENT_MERGE) {
        add(effects, (tower_flare){FLARE_BLAST, place, .radius = 1.2f, .colour = LOOK_MERGE, .life = 0.5f});
        ring(effects, place, 2, 0.7f, colour);
        burst(effects, on, PARTICLE_SPARK, place, 36, 1.8f, LOOK_MERGE);
        burst(effects, on, PARTICLE_SHARD, place, 14, 1.4f, colour);
    }
}

static void observe_loss(tower_effects *effects, const tower_stage *on, const tower_event *event) {
    const tower_map *map = &on->state->course->map;
    const point home = tower_cell_place(map->path[map->path_length - 1]);
    const bool last = event->type == TOWER_EVENT_LOST;
    effects->wound = 1;
    effects->quake = last ? 2 * BOSS_QUAKE : LEAK_QUAKE;
    ring(effects, home, last ? 5 : 1.3f, last ? 1.1f : 0.5f, tower_stage_bad(on));
    burst(effects, on, PARTICLE_SHARD, home, last ? 90 : 14, last ? 3 : 1.1f, tower_stage_bad(on));
    float_up(effects, FLARE_LIVES, home, big_of(event->lives), tower_stage_bad(on));
}

void tower_effects_observe(tower_effects *effects, const tower_stage *on, const tower_event *event) {
    const point place = tower_place_of(event->at);
    const point portal = tower_cell_place(on->state->course->map.path[0]);
    switch (event->type) {
    case TOWER_EVENT_HIT:
        observe_hit(effects, on, event, place);
        break;
    case TOWER_EVENT_KILL:
        observe_kill(effects, on, event, place);
        break;
    case TOWER_EVENT_BUILD:
    case TOWER_EVENT_MERGE:
    case TOWER_EVENT_MOVE:
    case TOWER_EVENT_SELL:
        observe_work(effects, on, event, place);
        break;
    case TOWER_EVENT_LEAK:
    case TOWER_EVENT_LOST:
        observe_loss(effects, on, event);
        break;
    case TOWER_EVENT_WAVE_START:
        ring(effects, portal, 1.8f, 0.8f, rgba_from_hex(on->scenery->ages[event->age].colour));
        break;
    case TOWER_EVENT_BOSS:
        effects->quake = BOSS_QUAKE;
        add(effects,
            (tower_flare){FLARE_BLAST, portal, .radius = 1.8f, .colour = tower_stage_bad(on), .life = 0.7f});
        ring(effects, portal, 3.6f, 1, tower_stage_bad(on));
        burst(effects, on, PARTICLE_SPARK, portal, 50, 2.4f, tower_stage_bad(on));
        break;
    default:
        break;
    }
}

void tower_effects_advance(tower_effects *effects, float seconds) {
    particles_advance(&effects->sparks, seconds);
    for (int i = 0; i < TOWER_FLARES; i++) {
        effects->flares[i].left = fmaxf(0, effects->flares[i].left - seconds);
    }
    effects->quake = motion_follow(effects->quake, 0, QUAKE_LAG, seconds);
    effects->wound = motion_toward(effects->wound, 0, WOUND_SECONDS, seconds);
}

static void draw_beam(const tower_stage *on, const tower_flare *flare, float left) {
    const float size = on->layout->cell;
    const point to = tower_stage_pixel(on, flare->place), from = tower_stage_pixel(on, flare->from);
    const int lamps = min_int(24, 1 + (int)(3 * point_distance(flare->place, flare->from)));
    canvas_line(on->frame, from, to, 0.16f * size * left, rgba_fade(flare->colour, 0.55f * left));
    if (!on->options.reduced_flashes) {
        canvas_line(on->frame, from, to, 0.055f * size * left, rgba_fade(WHITE, left));
        for (int i = 1; i <= lamps; i++) {
            canvas_glow_disc(on->frame, point_mix(from, to, (float)i / (float)lamps), 0.08f * size,
                             flare->colour, SHOT_GLOW * left);
        }
    }
}

static void draw_shape(const tower_stage *on, const tower_flare *flare, float left) {
    const float size = on->layout->cell;
    const point at = tower_stage_pixel(on, flare->place);
    const float radius =
        flare->radius * size * (on->options.reduced_motion ? 1 : mix(0.25f, 1, ease_out(1 - left)));
    if (flare->kind == FLARE_BEAM) {
        draw_beam(on, flare, left);
    } else if (flare->kind == FLARE_RING || flare->kind == FLARE_BLAST) {
        const float strength = on->options.reduced_flashes ? 0.35f * left : left;
        canvas_ring(on->frame, at, radius, (0.015f + 0.06f * left) * size,
                    rgba_fade(flare->colour, strength));
    }
    if (flare->kind == FLARE_BLAST && !on->options.reduced_flashes) {
        tower_halo_draw(on->frame, at, radius, rgba_fade(flare->colour, 0.5f * left * left));
        canvas_glow_disc(on->frame, at, 0.5f * radius, flare->colour, 1.4f * left * left);
    }
}

static void draw_sprite(const tower_stage *on, const tower_flare *flare, float left) {
    const float size = on->layout->cell, travel = on->options.reduced_motion ? 0 : ease_out(1 - left);
    const point at = tower_stage_pixel(on, flare->place);
    if (flare->kind == FLARE_GHOST) {
        const float swell = 1 + 0.5f * travel;
        tower_figure_draw(
            on->frame,
            &(tower_figure){
                flare->emoji, at, flare->radius * size, {swell, swell}, rgba_fade(WHITE, 0.7f * left)});
    } else if (flare->kind >= FLARE_GOLD) {
        const char *key = flare->kind == FLARE_GOLD   ? "tower_hud.gain"
                          : flare->kind == FLARE_COST ? "tower_hud.cost"
                                                      : "tower_hud.leak";
        const float opacity = saturate(3 * left);
        const text_style style = {FONT_HEAVY, fmaxf(15 * on->ui->scale, 0.32f * size),
                                  rgba_fade(rgba_mix(flare->colour, WHITE, 0.25f), opacity),
                                  .halo = rgba_fade(BLACK, opacity)};
        const phrasebook *phrases = on->ui->phrases;
        const phrase text = PHRASE(phrases, key, big_text(flare->amount, phrases).text);
        const point anchor = {at.x, at.y - (0.3f + 0.55f * travel) * size};
        text_style shadow = style; // so that it reads over a tower
        shadow.colour = style.halo;
        text_draw(on->frame, &shadow, text.text, (point){anchor.x, anchor.y + 0.08f * style.size});
        text_draw(on->frame, &style, text.text, anchor);
    }
}

static void each_flare(const tower_effects *effects, const tower_stage *on,
                       void (*draw)(const tower_stage *on, const tower_flare *flare, float left)) {
    for (const tower_flare *flare = effects->flares; flare < effects->flares + TOWER_FLARES; flare++) {
        if (flare->left > 0) {
            draw(on, flare, flare->left / flare->life);
        }
    }
}

void tower_effects_draw(const tower_effects *effects, const tower_stage *on) {
    each_flare(effects, on, draw_shape);
    particles_draw(&effects->sparks, on->frame, tower_stage_pixel(on, (point){0}), on->layout->cell);
    each_flare(effects, on, draw_sprite);
}

point tower_effects_shake(const tower_effects *effects, const tower_stage *on) {
    const float reach = effects->quake * on->layout->cell;
    return (point){roundf(reach * tower_stage_sway(on, 0.071f, 0)),
                   roundf(reach * tower_stage_sway(on, 0.093f, 0.3f))};
}
