#include "game/tower/view/board/towers.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "game/tower/view/board/board.h"
#include "game/tower/view/look.h"

// A level's badge has a colour of its own, so that twins can be spotted at a glance.
static const uint32_t LEVEL_COLOURS[] = {0xc9d6ea, 0x6ff0a8, 0x5cc8ff, 0xd49bff,
                                         0xffd34d, 0xff9a56, 0xff7fb5};

// How one tower stands in this frame.
typedef struct {
    int kind, level;
    point centre, kick; // in pixels
    float scale, heat, quiet, opacity;
    tower_bonus bonus;
} stance;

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

static stance stance_of(const towers_view *towers, const tower_stage *on, const placed_tower *tower,
                        uint32_t lifted) {
    const tower_course *course = on->state->course;
    const int slot = slot_of(towers, tower->id);
    const bool still = slot == TOWER_MAX_TOWERS || on->options.reduced_motion;
    const tower_motion motion =
        still ? (tower_motion){.place = tower_cell_place(tower->cell)} : towers->motions[slot];
    const point centre = tower_stage_pixel(on, motion.place), aim = tower_stage_pixel(on, motion.aim);
    return (stance){
        .kind = tower->kind,
        .level = tower->level,
        .centre = centre,
        .kick = point_toward((point){0}, atan2f(aim.y - centre.y, aim.x - centre.x),
                             -0.11f * on->layout->cell * motion.recoil * motion.recoil),
        .scale = 1 + 0.35f * motion.pop * sinf((1 - motion.pop) * TAU * 1.25f + 0.6f),
        .heat = on->options.reduced_flashes ? 0 : fmaxf(motion.recoil, motion.pop),
        .quiet = saturate((float)tower->quiet_ticks / (float)max_int(1, course->balance.quiet_ticks)),
        .opacity = tower->id == lifted ? 0.28f : 1,
        .bonus = tower_bonus_of(on, tower_terrain_at(&course->map, tower->cell)),
    };
}

static void draw_plinth(const tower_stage *on, const stance *one) {
    const float size = on->layout->cell, side = PLINTH_SIDE * size * one->scale;
    const rgba own = tower_kind_colour(on, one->kind);
    const rgba colour = one->quiet > 0 ? rgba_shade(rgba_grey(own), 0.55f) : own;
    const float rank = saturate((float)(one->level - 1) / 6);
    const rect box = rect_around(one->centre, side, side);
    canvas_glow_disc(on->frame, one->centre, side / 2, colour, PLINTH_GLOW * (1 + rank + one->heat));
    canvas_shape(on->frame, &(shape){.box = rect_move(box, 0, 0.045f * size),
                                     .radius = 0.27f * size,
                                     .fill = rgba_mix(LOOK_INK, colour, 0.3f)});
    canvas_shape(on->frame, &(shape){.box = box,
                                     .radius = 0.27f * size,
                                     .fill = rgba_mix(LOOK_INK, colour, 0.12f + 0.15f * one->heat),
                                     .fill_bottom = rgba_mix(LOOK_INK, colour, 0.42f + 0.15f * rank),
                                     .border = fmaxf(1.2f, (0.028f + 0.026f * rank) * size),
                                     .border_colour = rgba_mix(colour, WHITE, 0.15f + 0.5f * one->heat)});
    tower_halo_draw(on->frame, one->centre, 0.44f * size,
                    rgba_fade(rgba_mix(colour, WHITE, 0.3f), 0.42f + 0.25f * one->heat));
}

static void draw_figure(const tower_stage *on, const stance *one) {
    const float size = on->layout->cell;
    const point centre = point_add(one->centre, (point){one->kick.x, one->kick.y - 0.03f * size});
    tower_figure_draw(on->frame, &(tower_figure){on->scenery->kinds[one->kind].emoji,
                                                 centre,
                                                 TOWER_SIDE * size,
                                                 {one->scale, one->scale},
                                                 rgba_shade(WHITE, one->quiet > 0 ? 0.45f : 1)});
    if (one->bonus.emoji) {
        tower_figure_draw(on->frame,
                          &(tower_figure){one->bonus.emoji,
                                          point_add(one->centre, (point){-0.33f * size, -0.33f * size}),
                                          0.28f * size});
    }
    if (one->quiet > 0) {
        const point above = {0.24f * size, (-0.28f + 0.04f * tower_stage_sway(on, 1.2f, 0)) * size};
        tower_figure_draw(on->frame,
                          &(tower_figure){EMOJI_SLEEP, point_add(one->centre, above), 0.4f * size});
    }
}

static point badge_centre(const tower_stage *on, const stance *one) {
    const float offset = 0.3f * on->layout->cell * one->scale;
    return (point){roundf(one->centre.x + offset), roundf(one->centre.y + offset)};
}

static void draw_badge(const tower_stage *on, const stance *one) {
    const float size = on->layout->cell, height = 0.37f * size;
    const float width = height * (one->level > 99 ? 1.6f : one->level > 9 ? 1.25f : 1);
    canvas_shape(on->frame,
                 &(shape){.box = rect_around(badge_centre(on, one), width, height),
                          .radius = height,
                          .fill = rgba_from_hex(LEVEL_COLOURS[(one->level - 1) % COUNT_OF(LEVEL_COLOURS)]),
                          .border = fmaxf(1, 0.03f * size),
                          .border_colour = LOOK_INK});
    if (one->quiet > 0) {
        const point start = point_add(one->centre, (point){-0.3f * size, 0.31f * size});
        canvas_line(on->frame, start, (point){start.x + 0.38f * size * one->quiet, start.y}, 0.06f * size,
                    UI_TEXT_SOFT);
    }
}

static void draw_level(const tower_stage *on, const stance *one) {
    text_draw(on->frame, &(text_style){FONT_HEAVY, 0.25f * on->layout->cell, LOOK_INK}, NUMERAL(one->level),
              badge_centre(on, one));
}

// Shapes and sprites by turns, so that any number of towers is four draw calls.
static void draw_stances(const tower_stage *on, const stance *stances, int count) {
    static void (*const PASSES[])(const tower_stage *, const stance *) = {draw_plinth, draw_figure,
                                                                          draw_badge, draw_level};
    const float opacity = on->frame->pen.opacity;
    for (int pass = 0; pass < COUNT_OF(PASSES); pass++) {
        for (int i = 0; i < count; i++) {
            on->frame->pen.opacity = opacity * stances[i].opacity;
            PASSES[pass](on, &stances[i]);
        }
    }
    on->frame->pen.opacity = opacity;
}

void towers_view_draw(const towers_view *towers, const tower_stage *on, uint32_t lifted) {
    stance stances[TOWER_MAX_TOWERS];
    const int count = on->state->tower_count;
    for (int i = 0; i < count; i++) {
        stances[i] = stance_of(towers, on, &on->state->towers[i], lifted);
    }
    draw_stances(on, stances, count);
}

void towers_view_draw_loose(const tower_stage *on, int kind, int level, point centre) {
    draw_stances(on, &(stance){kind, level, centre, .scale = 1.1f, .heat = 0.6f, .opacity = 1}, 1);
}
