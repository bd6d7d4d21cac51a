#include "game/maze/view/board/drift.h"

#include "engine/base/rng.h"
#include "engine/gfx/draw/easing.h"
#include "game/maze/view/neon.h"

// Lengths are in pixels at 720p.
static const float MARGIN = 40, BOARD_FADE = 26;

typedef struct {
    point at;       // in pixels
    float size;     // in pixels
    float nearness; // from 0, far away, to 1
    float cycle;    // from 0 to 1 and round again, for its own twinkle or tumble
    float heading;
    rgba colour;
} mote;

typedef struct {
    void (*draw)(canvas *frame, const mote *one);
    int count;      // on a 1280x720 screen
    point velocity; // of the nearest, in a second
    float sway, size, period;
    uint32_t colours[2]; // each mote is between the two; 0 stands for the theme's wall highlight
} drift_style;

static float twinkle(const mote *one) {
    return motion_pulse((double)one->cycle, 1);
}

// The nearest are out of focus: large and faint.
static void draw_dust(canvas *frame, const mote *one) {
    const float blur = saturate(one->nearness * 5 - 4);
    const float size = one->size * mix(1, 5, blur);
    canvas_shape(frame,
                 &(shape){.box = rect_around(one->at, size, size),
                          .radius = size,
                          .fill = rgba_fade(one->colour, mix(0.25f, 0.7f, twinkle(one)) * mix(1, 0.2f, blur)),
                          .softness = 0.15f * size,
                          .additive = true});
}

static void draw_ember(canvas *frame, const mote *one) {
    const float heat = mix(0.3f, 1, twinkle(one));
    neon_halo(frame, one->at, 3.2f * one->size, rgba_fade(one->colour, 0.4f * heat));
    canvas_line(frame, one->at, point_toward(one->at, one->heading, -1.4f * one->size), 0.75f * one->size,
                rgba_fade(neon_hot(one->colour, 0.45f * heat), heat));
}

static void draw_snow(canvas *frame, const mote *one) {
    if (one->nearness < 0.9f) {
        canvas_shape(frame, &(shape){.box = rect_around(one->at, one->size, one->size),
                                     .radius = one->size,
                                     .fill = rgba_fade(one->colour, 0.8f),
                                     .softness = 0.25f * one->size});
        return;
    }
    for (int arm = 0; arm < 3; arm++) {
        const float angle = TAU * (one->cycle + (float)arm) / 6;
        canvas_line(frame, point_toward(one->at, angle, -1.3f * one->size),
                    point_toward(one->at, angle, 1.3f * one->size), 0.26f * one->size, one->colour);
    }
    neon_halo(frame, one->at, 2 * one->size, rgba_fade(one->colour, 0.3f));
}

static void draw_rain(canvas *frame, const mote *one) {
    neon_ray(frame, one->at, one->heading + TAU / 2, 16 * one->size, 0.7f * one->size,
             rgba_fade(one->colour, 0.6f));
}

static void draw_bubble(canvas *frame, const mote *one) {
    const float wobble = 0.1f * (twinkle(one) - 0.5f);
    canvas_shape(frame,
                 &(shape){.box = rect_around(one->at, one->size * (1 + wobble), one->size * (1 - wobble)),
                          .radius = one->size,
                          .fill = rgba_fade(one->colour, 0.02f),
                          .fill_bottom = rgba_fade(one->colour, 0.22f),
                          .border = fmaxf(1, 0.07f * one->size),
                          .border_colour = rgba_fade(one->colour, 0.55f),
                          .additive = true});
    canvas_disc(frame, point_toward(one->at, -TAU * 3 / 8, 0.26f * one->size), 0.09f * one->size,
                rgba_fade(neon_hot(one->colour, 0.8f), 0.9f));
}

static void draw_spore(canvas *frame, const mote *one) {
    const float life = mix(0.15f, 1, twinkle(one));
    neon_halo(frame, one->at, 4.5f * one->size, rgba_fade(one->colour, 0.38f * life));
    canvas_disc(frame, one->at, 0.45f * one->size, rgba_fade(neon_hot(one->colour, 0.6f), life));
}

static void draw_star(canvas *frame, const mote *one) {
    const float life = mix(0.35f, 1, twinkle(one));
    if (one->nearness > 0.8f) {
        neon_glint(frame, one->at, 5.5f * one->size * life, 0, rgba_fade(one->colour, 0.8f));
    }
    canvas_disc(frame, one->at, 0.42f * one->size, rgba_fade(neon_hot(one->colour, 0.5f), life));
}

static void draw_petal(canvas *frame, const mote *one) {
    canvas_shape(frame, &(shape){.box = rect_around(one->at, 0.85f * one->size, 1.25f * one->size),
                                 .radius = one->size,
                                 .taper = 0.45f,
                                 .flatten = 0.75f * motion_pulse((double)one->cycle, 0.5f),
                                 .angle = TAU * one->cycle,
                                 .fill = rgba_fade(one->colour, 0.85f),
                                 .fill_bottom = rgba_fade(neon_hot(one->colour, 0.5f), 0.85f)});
}

static void draw_spark(canvas *frame, const mote *one) {
    const rgba colour = rgba_fade(one->colour, twinkle(one));
    neon_ray(frame, one->at, one->heading + TAU / 2, 11 * one->size, one->size, colour);
    neon_halo(frame, one->at, 2.4f * one->size, rgba_fade(colour, 0.5f));
    canvas_disc(frame, one->at, 0.45f * one->size, neon_hot(colour, 0.7f));
}

static const drift_style STYLES[DRIFT_COUNT] = {
    [DRIFT_DUST] = {draw_dust, 90, {7, -4}, 14, 3.2f, 6, {0, 0}},
    [DRIFT_EMBERS] = {draw_ember, 120, {16, -62}, 22, 3.6f, 2.2f, {0xff5a14, 0xffb640}},
    [DRIFT_SNOW] = {draw_snow, 190, {-18, 48}, 18, 5, 5, {0xcfe8ff, 0xffffff}},
    [DRIFT_RAIN] = {draw_rain, 150, {-130, 620}, 0, 2.6f, 1, {0x8fb8ff, 0}},
    [DRIFT_BUBBLES] = {draw_bubble, 70, {0, -46}, 12, 19, 2.6f, {0x7fe8ff, 0}},
    [DRIFT_SPORES] = {draw_spore, 80, {5, -11}, 30, 3.8f, 4.5f, {0, 0}},
    [DRIFT_STARS] = {draw_star, 150, {-5, 1}, 0, 3, 4, {0x9cc4ff, 0xffd9c0}},
    [DRIFT_PETALS] = {draw_petal, 70, {34, 30}, 26, 11, 7, {0xff86b8, 0xffc9c0}},
    [DRIFT_SPARKS] = {draw_spark, 70, {-30, -130}, 26, 2.8f, 2, {0xffc04a, 0}},
};

static float random_share(rng *random) {
    return (float)rng_below(random, 4096) / 4096;
}

// Along one axis of `length` pixels, at whose end it starts again.
static float travelled(float start, float speed, double time, float length) {
    return length * motion_cycle((double)start + time * (double)(speed / length), 1);
}

static mote place_mote(const view_context *ctx, const drift_style *style, int index, rect field, float unit) {
    rng random = rng_seeded(1, (uint64_t)index);
    const double time = view_idle_time(ctx);
    const float nearness = random_share(&random);
    const float scale = unit * mix(0.35f, 1, nearness * nearness);
    const point velocity = point_scale(style->velocity, scale);
    const float period = style->period * mix(0.75f, 1.5f, random_share(&random));
    const double own_time = time + (double)(100 * random_share(&random));
    const float swing = TAU * motion_cycle(own_time, 1.7f * period);
    mote one = {.size = style->size * scale, .nearness = nearness, .cycle = motion_cycle(own_time, period)};
    one.at.x = field.x + travelled(random_share(&random), velocity.x, time, field.width) +
               sinf(swing) * style->sway * scale;
    one.at.y = field.y + travelled(random_share(&random), velocity.y, time, field.height);
    one.heading = atan2f(velocity.y, velocity.x + cosf(swing) * style->sway * scale * TAU / (1.7f * period));
    rgba ends[2];
    for (int i = 0; i < 2; i++) {
        ends[i] =
            style->colours[i] ? rgba_from_hex(style->colours[i]) : view_colour(ctx, THEME_WALL_HIGHLIGHT);
    }
    one.colour = rgba_fade(rgba_mix(ends[0], ends[1], random_share(&random)), mix(0.45f, 1, nearness));
    return one;
}

void drift_draw(const view_context *ctx) {
    const drift_style *style = &STYLES[ctx->theme.particles];
    if (!style->draw || ctx->frame->quality == QUALITY_LOW ||
        ctx->frame->background.kind != BACKGROUND_SCENE) {
        return;
    }
    const rect area = ctx->options.area;
    const float unit = sqrtf(area.width * area.height / (1280 * 720));
    const rect field = rect_grow(area, MARGIN * unit);
    for (int i = 0; i < style->count; i++) {
        mote one = place_mote(ctx, style, i, field, unit);
        const float outside = fmaxf(fmaxf(ctx->window.x - one.at.x, one.at.x - rect_right(ctx->window)),
                                    fmaxf(ctx->window.y - one.at.y, one.at.y - rect_bottom(ctx->window)));
        one.colour.a *= saturate((outside - one.size) / (BOARD_FADE * unit));
        if (one.colour.a > 0) {
            style->draw(ctx->frame, &one);
        }
    }
}
