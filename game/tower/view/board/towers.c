#include "game/tower/view/board/towers.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "game/tower/view/board/board.h"
#include "game/tower/view/board/turret.h"
#include "game/tower/view/style.h"

// A level's badge has a colour of its own, so that twins can be spotted at a glance.
static const uint32_t LEVEL_COLOURS[] = {0xc9d6ea, 0x6ff0a8, 0x5cc8ff, 0xd49bff,
                                         0xffd34d, 0xff9a56, 0xff7fb5};

// How one tower stands in this frame.
typedef struct {
    int kind, level;
    point centre, kick; // in pixels
    float scale, heat, quiet, opacity;
    float aim, muzzle_flash; // the angle of its last shot, and from 1 to 0 after it
    float spin;
    tower_bonus bonus;
} drawn_tower;

// Its own slot, or TOWER_MAX_TOWERS for none.
static int slot_of(const towers_view *towers, uint32_t id) {
    int slot = 0;
    while (slot < TOWER_MAX_TOWERS && towers->motions[slot].id != id) {
        slot++;
    }
    return slot;
}

static tower_motion *motion_of(towers_view *towers, const tower_state *state, const placed_tower *tower) {
    int slot = slot_of(towers, tower->id);
    if (slot == TOWER_MAX_TOWERS) {
        slot = 0;
        while (slot < TOWER_MAX_TOWERS - 1 && tower_with_id(state, towers->motions[slot].id)) {
            slot++;
        }
        towers->motions[slot] = (tower_motion){tower->id, tower_cell_place(tower->cell)};
    }
    return &towers->motions[slot];
}

void towers_view_observe(towers_view *towers, const tower_state *state, const tower_event *event) {
    const placed_tower *tower = event->tower_id ? tower_with_id(state, event->tower_id) : NULL;
    if (!tower || event->type == TOWER_EVENT_HIT) {
        return;
    }
    tower_motion *motion = motion_of(towers, state, tower);
    if (event->type == TOWER_EVENT_SHOT) {
        motion->recoil = 1;
        motion->aim = tower_place_of(event->to);
    } else {
        motion->pop = event->type == TOWER_EVENT_AIM ? 0.5f : 1;
    }
}

void towers_view_advance(towers_view *towers, const tower_state *state, float seconds) {
    for (int i = 0; i < state->tower_count; i++) {
        tower_motion *motion = motion_of(towers, state, &state->towers[i]);
        motion->place = point_mix(motion->place, tower_cell_place(state->towers[i].cell),
                                  motion_follow(0, 1, SLIDE_LAG, seconds));
        motion->recoil = motion_toward(motion->recoil, 0, RECOIL_SECONDS, seconds);
        motion->pop = motion_toward(motion->pop, 0, POP_SECONDS, seconds);
    }
}

static drawn_tower drawn_tower_of(const towers_view *towers, const tower_view_context *ctx,
                                  const placed_tower *tower, uint32_t lifted) {
    const tower_course *course = ctx->state->course;
    const int slot = slot_of(towers, tower->id);
    const bool still = slot == TOWER_MAX_TOWERS || ctx->options.reduced_motion;
    const tower_motion motion =
        still ? (tower_motion){.place = tower_cell_place(tower->cell)} : towers->motions[slot];
    const point centre = tower_view_pixel(ctx, motion.place), aim = tower_view_pixel(ctx, motion.aim);
    const float angle = atan2f(aim.y - centre.y, aim.x - centre.x);
    return (drawn_tower){
        .kind = tower->kind,
        .level = tower->level,
        .centre = centre,
        .aim = angle,
        .muzzle_flash = ctx->options.reduced_flashes ? 0 : motion.recoil * motion.recoil,
        .spin = (float)(tower->id % 16) + tower_view_spin(ctx, 16),
        .kick = point_toward((point){0}, angle, -0.08f * ctx->layout->cell * motion.recoil * motion.recoil),
        .scale = 1 + 0.35f * motion.pop * sinf((1 - motion.pop) * TAU * 1.25f + 0.6f),
        .heat = ctx->options.reduced_flashes ? 0 : fmaxf(motion.recoil, motion.pop),
        .quiet = saturate((float)tower->quiet_ticks / (float)max_int(1, course->balance.quiet_ticks)),
        .opacity = tower->id == lifted ? 0.28f : 1,
        .bonus = tower_bonus_of(ctx, tower_terrain_at(&course->map, tower->cell)),
    };
}

static tower_turret turret_of(const tower_view_context *ctx, const drawn_tower *one) {
    const rgba own = tower_kind_colour(ctx, one->kind);
    return (tower_turret){one->centre,
                          ctx->layout->cell * one->scale,
                          one->level,
                          (tower_shot_style)ctx->scenery->kinds[one->kind].shot,
                          one->quiet > 0 ? rgba_shade(rgba_grey(own), 0.55f) : own,
                          one->spin,
                          one->heat};
}

static void draw_foot(const tower_view_context *ctx, const drawn_tower *one) {
    const tower_turret turret = turret_of(ctx, one);
    const float growth = tower_turret_growth(one->level);
    tower_lamp_add(ctx, LAMP_TOWER, one->centre, mix(1.5f, 2.5f, growth), turret.colour,
                   (mix(0.6f, 1.2f, growth) + 0.4f * one->heat) * one->opacity);
    if (ctx->options.quality == QUALITY_HIGH) {
        tower_turret_draw_foot(ctx, &turret);
    }
}

static void draw_blades(const tower_view_context *ctx, const drawn_tower *one) {
    const tower_turret turret = turret_of(ctx, one);
    tower_turret_draw_blades(ctx, &turret);
}

static void draw_body(const tower_view_context *ctx, const drawn_tower *one) {
    const tower_turret turret = turret_of(ctx, one);
    tower_turret_draw_body(ctx, &turret);
    if (one->muzzle_flash > 0) {
        const point muzzle =
            point_toward(one->centre, one->aim, tower_turret_radius(one->level) * turret.size);
        tower_rays_draw(ctx->frame, muzzle, 4, one->aim, 0.45f * turret.size * one->muzzle_flash,
                        0.12f * turret.size,
                        rgba_fade(rgba_mix(turret.colour, WHITE, 0.6f), one->muzzle_flash));
    }
}

static void draw_sprite(const tower_view_context *ctx, const drawn_tower *one) {
    const float size = ctx->layout->cell;
    const point centre = point_add(one->centre, (point){one->kick.x, one->kick.y - 0.01f * size});
    tower_sprite_draw(ctx->frame, &(tower_sprite){ctx->scenery->kinds[one->kind].emoji,
                                                  centre,
                                                  1.5f * tower_turret_radius(one->level) * size,
                                                  {one->scale, one->scale},
                                                  rgba_shade(WHITE, one->quiet > 0 ? 0.45f : 1)});
    if (one->bonus.emoji) {
        tower_sprite_draw(ctx->frame,
                          &(tower_sprite){one->bonus.emoji,
                                          point_add(one->centre, (point){-0.33f * size, -0.33f * size}),
                                          0.24f * size});
    }
    if (one->quiet > 0) {
        const point above = {0.24f * size, (-0.28f + 0.04f * tower_view_sway(ctx, 1.2f, 0)) * size};
        tower_sprite_draw(ctx->frame,
                          &(tower_sprite){EMOJI_SLEEP, point_add(one->centre, above), 0.4f * size});
    }
}

static point badge_centre(const tower_view_context *ctx, const drawn_tower *one) {
    const float offset = 0.29f * ctx->layout->cell * one->scale;
    return (point){roundf(one->centre.x + offset), roundf(one->centre.y + offset)};
}

static void draw_badge(const tower_view_context *ctx, const drawn_tower *one) {
    const float size = ctx->layout->cell, height = 0.31f * size;
    const float width = height * (one->level > 99 ? 1.6f : one->level > 9 ? 1.25f : 1);
    canvas_shape(ctx->frame,
                 &(shape){.box = rect_around(badge_centre(ctx, one), width, height),
                          .radius = height,
                          .fill = rgba_from_hex(LEVEL_COLOURS[(one->level - 1) % COUNT_OF(LEVEL_COLOURS)]),
                          .border = fmaxf(1, 0.03f * size),
                          .border_colour = TOWER_INK_COLOUR});
    if (one->quiet > 0) {
        const point start = point_add(one->centre, (point){-0.3f * size, 0.31f * size});
        canvas_line(ctx->frame, start, (point){start.x + 0.38f * size * one->quiet, start.y}, 0.06f * size,
                    UI_TEXT_SOFT);
    }
}

static void draw_level(const tower_view_context *ctx, const drawn_tower *one) {
    text_draw(ctx->frame, &(text_style){FONT_HEAVY, 0.215f * ctx->layout->cell, TOWER_INK_COLOUR},
              NUMERAL(one->level), badge_centre(ctx, one));
}

// Shapes and sprites by turns, so that any number of towers is a few draw calls.
static void draw_towers(const tower_view_context *ctx, const drawn_tower *drawn, int count) {
    static void (*const PASSES[])(const tower_view_context *, const drawn_tower *) = {
        draw_foot, draw_blades, draw_body, draw_sprite, draw_badge, draw_level};
    const float opacity = ctx->frame->pen.opacity;
    for (int pass = 0; pass < COUNT_OF(PASSES); pass++) {
        for (int i = 0; i < count; i++) {
            ctx->frame->pen.opacity = opacity * drawn[i].opacity;
            PASSES[pass](ctx, &drawn[i]);
        }
    }
    ctx->frame->pen.opacity = opacity;
}

void towers_view_draw(const towers_view *towers, const tower_view_context *ctx, uint32_t lifted) {
    drawn_tower drawn[TOWER_MAX_TOWERS];
    const int count = ctx->state->tower_count;
    for (int i = 0; i < count; i++) {
        drawn[i] = drawn_tower_of(towers, ctx, &ctx->state->towers[i], lifted);
    }
    draw_towers(ctx, drawn, count);
}

void towers_view_draw_loose(const tower_view_context *ctx, int kind, int level, point centre) {
    draw_towers(ctx, &(drawn_tower){kind, level, centre, .scale = 1.1f, .heat = 0.6f, .opacity = 1}, 1);
}
