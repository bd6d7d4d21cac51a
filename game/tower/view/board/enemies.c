#include "game/tower/view/board/enemies.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "game/tower/view/board/lights.h"
#include "game/tower/view/style.h"

enum { CROWD = 250, SHARE_STEPS = 1000 }; // a crowd goes without lights, shadows and streaks

// One enemy in this frame.
typedef struct {
    const tower_enemy *enemy;
    const tower_squad *squad;
    const tower_breed *breed;
    const enemy_motion *motion;
    point feet, body;
    float side, presence, stride;
} drawn_enemy;

static enemy_motion *motion_of(enemies_view *enemies, const tower_enemy *enemy) {
    return &enemies->motions[enemy->id % (uint32_t)COUNT_OF(enemies->motions)];
}

float enemies_view_side(const tower_course *course, int age, int breed) {
    return breed == TOWER_BOSS                         ? BOSS_SIDE
           : course->ages[age].breeds[breed].swarm > 1 ? SWARMER_SIDE
                                                       : ENEMY_SIDE;
}

void enemies_view_advance(enemies_view *enemies, const tower_state *state, float seconds) {
    for (const tower_enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count; enemy++) {
        enemy_motion *motion = motion_of(enemies, enemy);
        const big full = tower_enemy_squad(state, enemy)->health;
        const float health = (float)big_share(enemy->health, full, SHARE_STEPS) / SHARE_STEPS;
        if (motion->id != enemy->id) {
            *motion = (enemy_motion){enemy->id, health, health};
        }
        motion->hit_flash =
            health < motion->health ? 1 : motion_toward(motion->hit_flash, 0, HIT_FLASH_SECONDS, seconds);
        motion->health = health;
        motion->trailing = motion_follow(motion->trailing, health, 2 * HIT_FLASH_SECONDS, seconds);
    }
}

static float along_of(const tower_view_context *ctx, const tower_enemy *enemy) {
    return ((float)enemy->progress - (float)enemy->stride * (1 - ctx->between)) / TOWER_CELL_FINE;
}

// Swarmers spread across the road, or they would hide each other.
static void locate(enemy_motion *motion, const tower_view_context *ctx, const tower_enemy *enemy) {
    const float along = along_of(ctx, enemy);
    const point at = tower_view_road_pixel(ctx, along), ahead = tower_view_road_pixel(ctx, along + 0.1f);
    const float angle = atan2f(ahead.y - at.y, ahead.x - at.x);
    const bool swarms =
        tower_squad_breed(ctx->state->course, tower_enemy_squad(ctx->state, enemy))->swarm > 1;
    const float lane = swarms ? 0.17f * ((float)(enemy->id % 3) - 1) : 0;
    motion->pixel = point_toward(at, angle + TAU / 4, lane * ctx->layout->cell);
    motion->heading = point_toward((point){0}, angle, 1);
    motion->faces_right = fabsf(motion->heading.x) > 0.5f ? motion->heading.x > 0 : motion->faces_right;
}

static drawn_enemy drawn_enemy_of(const enemy_motion *motion, const tower_view_context *ctx,
                                  const tower_enemy *enemy) {
    const tower_squad *squad = tower_enemy_squad(ctx->state, enemy);
    const tower_breed *breed = tower_squad_breed(ctx->state->course, squad);
    const float size = ctx->layout->cell, along = along_of(ctx, enemy);
    const float stride = ctx->options.reduced_motion ? 0 : sinf(along * TAU * 1.1f + (float)(enemy->id % 7));
    const float lift = breed->flies ? FLYING_HEIGHT + 0.05f * stride : 0.02f + 0.07f * fabsf(stride);
    return (drawn_enemy){enemy,
                         squad,
                         breed,
                         motion,
                         motion->pixel,
                         {motion->pixel.x, motion->pixel.y - lift * size},
                         enemies_view_side(ctx->state->course, squad->age, squad->breed) * size,
                         ctx->options.reduced_motion ? 1 : mix(0.2f, 1, ease_out(along / 0.6f)),
                         stride};
}

static void draw_streaks(const tower_view_context *ctx, const drawn_enemy *one) {
    const point way = one->motion->heading;
    for (int i = -1; i <= 1; i++) {
        const float length = (i ? 0.5f : 0.8f) * one->side * one->presence;
        const point middle = point_add(point_add(one->body, point_scale(way, -0.3f * one->side - length / 2)),
                                       point_scale((point){-way.y, way.x}, 0.22f * one->side * (float)i));
        canvas_shape(ctx->frame, &(shape){.box = rect_around(middle, 0.06f * one->side, length),
                                          .angle = atan2f(way.y, way.x) + TAU / 4,
                                          .fill = rgba_fade(TOWER_MERGE_COLOUR, 0.8f),
                                          .fill_bottom = rgba_fade(TOWER_MERGE_COLOUR, 0),
                                          .additive = true});
    }
}

// A boss walks in a wheel of spikes, and throws the towers' shadows across the field.
static void draw_boss_aura(const tower_view_context *ctx, const drawn_enemy *one) {
    const float side = one->side * one->presence;
    const rgba colour = tower_view_bad_colour(ctx);
    tower_lamp_add(ctx, LAMP_LANDMARK, one->feet, 5.5f, colour,
                   (1.4f + 0.6f * tower_view_pulse(ctx, 1.2f)) * one->presence);
    tower_rays_draw(ctx->frame, one->body, 20, tower_view_spin(ctx, 9), 1.05f * side, 0.26f * side, colour);
    canvas_disc(ctx->frame, one->body, 0.56f * side,
                rgba_fade(rgba_mix(TOWER_INK_COLOUR, colour, 0.25f), 0.85f));
    tower_neon_ring_draw(ctx, one->body, 0.56f * side, 0.035f * side, colour);
}

static void draw_under(const tower_view_context *ctx, const drawn_enemy *one) {
    const float side = one->side * one->presence;
    const bool boss = one->squad->breed == TOWER_BOSS;
    const bool crowded = ctx->state->enemy_count >= CROWD;
    if (boss && !crowded) {
        draw_boss_aura(ctx, one);
    } else if (!crowded) {
        const rgba colour = rgba_from_hex(ctx->scenery->ages[one->squad->age].colour);
        tower_lamp_add(ctx, LAMP_ENEMY, one->feet, 1.5f, colour, 0.25f * one->presence);
        // Its shadow sets it off from the road's light. A swarmer's has a bright edge, since it is small.
        const bool swarms = one->breed->swarm > 1;
        const point ground = {one->feet.x, one->feet.y + (swarms ? 0 : 0.12f * side)};
        canvas_shape(ctx->frame, &(shape){.box = rect_around(ground, side, swarms ? side : 0.8f * side),
                                          .radius = side,
                                          .fill = rgba_fade(BLACK, swarms ? 0.75f : 0.55f),
                                          .border = swarms ? 0.06f * side : 0,
                                          .border_colour = colour,
                                          .softness = (swarms ? 0.035f : 0.16f) * side});
        if (tower_breed_is_fast(one->breed) && one->enemy->slow_ticks == 0) {
            draw_streaks(ctx, one);
        }
    }
    if (one->enemy->slow_ticks > 0) {
        canvas_shape(ctx->frame, &(shape){.box = rect_around(one->body, 0.92f * side, 0.92f * side),
                                          .radius = 0.16f * side,
                                          .angle = TAU / 8,
                                          .fill = rgba_fade(TOWER_ICE_COLOUR, 0.2f),
                                          .border = 0.035f * side,
                                          .border_colour = rgba_fade(TOWER_ICE_COLOUR, 0.7f)});
    }
}

static void draw_body(const tower_view_context *ctx, const drawn_enemy *one) {
    const float squash =
        ctx->options.reduced_motion ? 0 : 0.16f * one->motion->hit_flash - 0.04f * fabsf(one->stride);
    const float facing = one->motion->faces_right ? -1 : 1; // emoji look left
    const rgba tint = one->enemy->slow_ticks > 0 ? rgba_mix(WHITE, TOWER_ICE_COLOUR, 0.85f) : WHITE;
    tower_sprite_draw(ctx->frame,
                      &(tower_sprite){ctx->scenery->ages[one->squad->age].breeds[one->squad->breed].emoji,
                                      one->body,
                                      one->side,
                                      {facing * (1 + squash) * one->presence, (1 - squash) * one->presence},
                                      tint});
}

static rect bar_of(const tower_view_context *ctx, const drawn_enemy *one) {
    const float height =
        fmaxf(4, roundf((one->squad->breed == TOWER_BOSS ? 0.15f : 0.105f) * ctx->layout->cell));
    const float lift = one->breed->flies ? FLYING_HEIGHT * ctx->layout->cell : 0;
    return rect_around((point){one->feet.x, one->feet.y - lift - 0.5f * one->side - height / 2},
                       0.9f * one->side, height);
}

static void draw_bar(const tower_view_context *ctx, const drawn_enemy *one) {
    const enemy_motion *motion = one->motion;
    if (motion->hit_flash > 0 && !ctx->options.reduced_flashes) {
        tower_halo_draw(ctx->frame, one->body, 0.55f * one->side,
                        rgba_fade(WHITE, 0.25f * motion->hit_flash / (float)one->breed->swarm));
    }
    if (one->presence < 0.9f || (motion->health >= 1 && one->breed->swarm > 1)) {
        return;
    }
    const rect bar = bar_of(ctx, one), inner = rect_grow(bar, -fmaxf(1, 0.22f * bar.height));
    const rgba colour = motion->health > 0.5f
                            ? rgba_mix(UI_GOLD, tower_view_good_colour(ctx), saturate(4 * motion->health - 2))
                            : rgba_mix(tower_view_bad_colour(ctx), UI_GOLD, saturate(4 * motion->health - 1));
    canvas_shape(ctx->frame, &(shape){bar, bar.height, .fill = TOWER_INK_COLOUR});
    if (motion->trailing > motion->health + 0.01f) {
        canvas_shape(ctx->frame, &(shape){{inner.x, inner.y, inner.width * motion->trailing, inner.height},
                                          bar.height,
                                          .fill = rgba_fade(WHITE, 0.8f)});
    }
    canvas_shape(ctx->frame,
                 &(shape){{inner.x, inner.y, fmaxf(1, inner.width * motion->health), inner.height},
                          bar.height,
                          .fill = colour});
}

static void draw_badges(const tower_view_context *ctx, const drawn_enemy *one) {
    const float size = ctx->layout->cell;
    const rect bar = bar_of(ctx, one);
    if (one->presence < 0.9f) {
        return;
    }
    if (one->breed->armour_percent > 0) {
        const point corner = {one->body.x + 0.36f * one->side, one->body.y + 0.3f * one->side};
        tower_sprite_draw(ctx->frame, &(tower_sprite){EMOJI_SHIELD, corner, 0.28f * size});
    }
    if (one->squad->breed == TOWER_BOSS) {
        tower_sprite_draw(ctx->frame,
                          &(tower_sprite){EMOJI_CROWN, {one->feet.x, bar.y - 0.17f * size}, 0.36f * size});
    }
}

// The leaders come last, and so on top.
static void each_enemy(enemies_view *enemies, const tower_view_context *ctx,
                       void (*draw)(const tower_view_context *ctx, const drawn_enemy *one)) {
    for (int i = ctx->state->enemy_count - 1; i >= 0; i--) {
        const tower_enemy *enemy = &ctx->state->enemies[i];
        const drawn_enemy one = drawn_enemy_of(motion_of(enemies, enemy), ctx, enemy);
        draw(ctx, &one);
    }
}

void enemies_view_draw(enemies_view *enemies, const tower_view_context *ctx) {
    for (int i = 0; i < ctx->state->enemy_count; i++) {
        locate(motion_of(enemies, &ctx->state->enemies[i]), ctx, &ctx->state->enemies[i]);
    }
    each_enemy(enemies, ctx, draw_under);
    each_enemy(enemies, ctx, draw_body);
}

// Swarmers are too small and too many to wear one.
static void draw_names(enemies_view *enemies, const tower_view_context *ctx, name_tags *tags,
                       bool of_bosses) {
    for (int i = 0; tags->names && i < ctx->state->enemy_count && tags->asked < NAME_TAGS_MOST; i++) {
        const tower_enemy *enemy = &ctx->state->enemies[i];
        const drawn_enemy one = drawn_enemy_of(motion_of(enemies, enemy), ctx, enemy);
        if ((one.squad->breed == TOWER_BOSS) == of_bosses && one.breed->swarm <= 1 && one.presence >= 0.9f) {
            const float top = bar_of(ctx, &one).y - (of_bosses ? 0.36f : 0.03f) * ctx->layout->cell;
            name_tags_draw(tags, enemy->id + 1,
                           (rect){one.feet.x, top, 0, one.feet.y + 0.45f * one.side - top},
                           of_bosses ? UI_GOLD : tower_view_bad_colour(ctx));
        }
    }
}

void enemies_view_draw_bars(enemies_view *enemies, const tower_view_context *ctx) {
    each_enemy(enemies, ctx, draw_bar);
    each_enemy(enemies, ctx, draw_badges);
    name_tags tags = {ctx->frame, ctx->options.names, ctx->layout->cell, ctx->frame->bounds};
    draw_names(enemies, ctx, &tags, true);
    draw_names(enemies, ctx, &tags, false);
}
