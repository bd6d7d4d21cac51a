#include "game/campfire/fire.h"

#include "engine/gfx/draw/easing.h"
#include "game/campfire/layout.h"
#include "game/campfire/palette.h"
#include "game/campfire/random.h"

static const float FIRST_STRENGTH = 0.65f;
static const float LOG_STRENGTH = 0.22f;
static const float BURN_SECONDS = 240; // in which it loses most of what it has to lose
static const float FLARE_SECONDS = 7;
static const float SHADOW_REACH = 6;

enum { WAVE_FLICKER, WAVE_BREATH, WAVE_X, WAVE_Z, WAVE_EMBERS, WAVE_TONGUES = 100 };

fire fire_start(void) {
    return (fire){.fuel = FIRST_STRENGTH, .strength = FIRST_STRENGTH, .since_log = FLARE_SECONDS};
}

void fire_tick(fire *blaze) {
    blaze->fuel -= (blaze->fuel - FIRE_WEAKEST) * TICK_SECONDS / BURN_SECONDS;
    blaze->strength = motion_follow(blaze->strength, blaze->fuel, 0.5f, TICK_SECONDS);
    blaze->since_log = fminf(blaze->since_log + TICK_SECONDS, FLARE_SECONDS);
    const float leap = 1 - glm_smoothstep(0, FLARE_SECONDS, blaze->since_log);
    blaze->flare = motion_toward(blaze->flare, leap, 0.25f, TICK_SECONDS);
    blaze->slow_flare = motion_toward(blaze->slow_flare, 0.4f * leap, 9, TICK_SECONDS);
}

void fire_add_log(fire *blaze) {
    blaze->logs_added++;
    blaze->fuel = fminf(1, blaze->fuel + LOG_STRENGTH);
    blaze->since_log = 0;
}

static float flare_shown(const fire *blaze, const camp_draw_context *ctx) {
    return ctx->reduced_flashes ? blaze->slow_flare : blaze->flare;
}

static float size_of(const fire *blaze, float flare) {
    return mix(0.5f, 1.25f, blaze->strength) + 0.6f * flare;
}

float fire_height(const fire *blaze) {
    return CAMP_FLAME_HEIGHT * size_of(blaze, blaze->slow_flare);
}

static float wobble(const camp_draw_context *ctx, double rate, int stream) {
    return 2 * camp_noise_1d(ctx->time * rate, stream) - 1;
}

scene3d_lamp fire_light(const fire *blaze, const camp_draw_context *ctx) {
    const float flare = flare_shown(blaze, ctx);
    const float flicker = 0.09f * wobble(ctx, 9, WAVE_FLICKER) + 0.11f * wobble(ctx, 2.3, WAVE_BREATH);
    const float power =
        (mix(0.42f, 1.3f, blaze->strength) + 2 * flare) * (ctx->reduced_flashes ? 1 : 1 + flicker);
    const float dance = ctx->reduced_motion || ctx->reduced_flashes ? 0 : 0.035f;
    rgba colour = rgba_shade(CAMP_FIRELIGHT, power);
    colour.g *= mix(0.8f, 1.05f, blaze->strength) + 0.1f * flare; // a low fire is redder
    return (scene3d_lamp){
        .at = {{dance * wobble(ctx, 4.1, WAVE_X), 0.5f + 0.2f * size_of(blaze, flare),
                dance * wobble(ctx, 3.7, WAVE_Z)}},
        .colour = colour,
        .reach = mix(7, 12, blaze->strength) + 6 * flare,
        .shadow_reach = SHADOW_REACH,
    };
}

static void draw_embers(const fire *blaze, const camp_draw_context *ctx, solid_list *list) {
    enum { EMBERS = 26 };
    rng random = rng_seeded(5, 0);
    for (int i = 0; i < EMBERS; i++) {
        const vec3s at = camp_random_in_ring(&random, 0.1f, CAMP_FIRE_RADIUS - 0.26f);
        const float heat =
            camp_noise_1d(ctx->time * 0.7 + i * 0.37, WAVE_EMBERS + i) * mix(0.7f, 1, blaze->strength);
        const rgba colour = rgba_mix(rgba_shade(CAMP_FLAMES[5], 0.6f), CAMP_FLAMES[3], heat * heat);
        solid_add(list,
                  &(solid){solid_place(at, glms_vec3_broadcast(camp_random_between(&random, 0.07f, 0.12f)),
                                       at.x * 40),
                           .colour = colour, .emission = 2, .grain = 0.6f, .no_shadow = true});
    }
}

// They lean together, black outside and glowing toward the heart.
static void draw_logs(const fire *blaze, const camp_draw_context *ctx, solid_list *list) {
    enum { LOGS = 5 };
    for (int i = 0; i < LOGS; i++) {
        const vec3s way = camp_facing(0.75f + TAU * (float)i / LOGS);
        const vec3s foot = {{0.44f * way.x, 0.05f, 0.44f * way.z}};
        const vec3s head = {{0.06f * way.z, mix(0.16f, 0.36f, blaze->strength), -0.06f * way.x}};
        const float heat = camp_noise_1d(ctx->time * 1.1, WAVE_EMBERS + i);
        solid_add(list, &(solid){solid_span(foot, head, 0.11f), .colour = CAMP_CHARCOAL, .emission = 0.3f,
                                 .grain = 1, .no_shadow = true});
        solid_add(list, &(solid){solid_span(glms_vec3_lerp(foot, head, 0.5f), head, 0.118f),
                                 .colour = rgba_mix(CAMP_FLAMES[5], CAMP_FLAMES[4], heat), .emission = 1.8f,
                                 .grain = 1, .no_shadow = true});
    }
}

// A stream of cubes that rise, narrow to a tip and cool.
typedef struct {
    int cubes;
    float width, height, cube; // as shares of a middling fire's height
    float first_coolness, last_coolness;
    float forward; // toward the eye, so that the hot heart shows in front from every side
} flame_layer;

static const flame_layer LAYERS[] = {
    {64, 0.31f, 1.15f, 0.125f, 0.55f, 0.9f, 0},
    {38, 0.19f, 0.85f, 0.115f, 0.22f, 0.58f, 0.16f},
    {20, 0.1f, 0.52f, 0.09f, 0.08f, 0.32f, 0.28f},
};

static solid flame_cube(const flame_layer *layer, int index, float size, const camp_draw_context *ctx) {
    enum { TONGUES = 5 };
    const double lives = ctx->time * (ctx->reduced_motion ? 0.6 : 1) * (1.15 + 0.013 * index) + index * 0.618;
    const float age = (float)(lives - floor(lives));
    rng random = rng_seeded((uint64_t)lives, (uint64_t)layer->cubes << 8 | (uint64_t)index);
    const int tongue = index % TONGUES;
    const float reach = mix(0.55f, 1.1f, camp_noise_1d(ctx->time * 1.9, WAVE_TONGUES + tongue));
    const float height = age * layer->height * reach * size;
    const float width = layer->width * sqrtf(size * CAMP_FLAME_HEIGHT);

    vec3s at = glms_vec3_scale(camp_random_in_ring(&random, 0, width), (1 - age) * (1 - 0.4f * age));
    at = glms_vec3_add(at, glms_vec3_scale(camp_facing(TAU * (float)tongue / TONGUES), 0.4f * width * age));
    at = glms_vec3_add(
        at, glms_vec3_scale_as((vec3s){{ctx->eye.x, 0, ctx->eye.z}}, layer->forward * (1 - 0.4f * age)));
    at.x += 0.16f * height * (2 * camp_noise_1d(ctx->time * 2.2 - height * 2, WAVE_X) - 0.8f);
    at.z += 0.16f * height * (2 * camp_noise_1d(ctx->time * 2.2 - height * 2, WAVE_Z) - 1);
    at.y = 0.16f + height;
    const float side = layer->cube * sqrtf(size) * fminf(1, 0.4f + 5 * age) * (1 - 0.8f * age);
    return (solid){solid_place(at, (vec3s){{side, 1.35f * side, side}}, 0),
                   .colour = camp_flame_colour(mix(layer->first_coolness, layer->last_coolness, age)),
                   .emission = 2.25f, .no_shadow = true};
}

void fire_draw(const fire *blaze, const camp_draw_context *ctx, solid_list *list) {
    draw_embers(blaze, ctx, list);
    draw_logs(blaze, ctx, list);
    const float size = CAMP_FLAME_HEIGHT * size_of(blaze, flare_shown(blaze, ctx));
    for (int layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        for (int i = 0; i < LAYERS[layer].cubes; i++) {
            const solid cube = flame_cube(&LAYERS[layer], i, size, ctx);
            solid_add(list, &cube);
        }
    }
}
