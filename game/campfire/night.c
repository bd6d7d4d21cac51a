#include "game/campfire/night.h"

#include "engine/gfx/draw/easing.h"
#include "game/campfire/layout.h"
#include "game/campfire/palette.h"
#include "game/campfire/random.h"

// The moon hangs low, where the cameras see it; its light comes from higher, to clear the pines.
static const float MOON_HEADING = 3.36f;
static const float MOON_ELEVATION = 0.215f;
static const vec3s MOONLIGHT_FROM = {{-0.42f, 0.95f, -0.72f}};

static const float SKY_DISTANCE = 150;
static const float FOG_DENSITY = 0.062f;
static const float WIND_PERIOD = 17;
static const float SHOOTING_STAR_PERIOD = 23;

static vec3s direction_of(float heading, float elevation) {
    return (vec3s){{sinf(heading) * cosf(elevation), sinf(elevation), cosf(heading) * cosf(elevation)}};
}

// A space on the sky that faces the eye and moves with it; a unit is a hundredth of a radian.
static mat4s sky_space(const camp_draw_context *ctx, float heading, float elevation, float distance) {
    const vec3s at = glms_vec3_add(ctx->eye, glms_vec3_scale(direction_of(heading, elevation), distance));
    return glms_rotate_x(solid_place(at, glms_vec3_broadcast(distance / 100), heading), -elevation);
}

static void paint(solid_list *list, mat4s space, vec3s centre, point size, rgba colour, float emission) {
    solid_add(list, &(solid){glms_mat4_mul(space, solid_place(centre, (vec3s){{size.x, size.y, 0.1f}}, 0)),
                             .colour = colour, .emission = emission, .no_shadow = true});
}

static void draw_moon(const camp_draw_context *ctx, solid_list *list) {
    static const point DISC[] = {{8, 2.8f}, {7.2f, 4.8f}, {6.2f, 6.2f}, {4.8f, 7.2f}, {2.8f, 8}};
    static const rect CRATERS[] = {{1.3f, 1.3f, 1.9f, 1.5f},   {0.5f, 2.1f, 1.4f, 1},
                                   {-1.7f, -0.5f, 1.4f, 1.4f}, {0.9f, -2, 1.2f, 0.9f},
                                   {-1.3f, 2, 0.7f, 0.7f},     {2.6f, -0.6f, 0.7f, 0.7f}};
    const mat4s space = sky_space(ctx, MOON_HEADING, MOON_ELEVATION, SKY_DISTANCE - 10);
    for (int i = 0; i < COUNT_OF(DISC); i++) {
        paint(list, space, GLMS_VEC3_ZERO, DISC[i], CAMP_MOON, 1.5f);
    }
    for (int i = 0; i < COUNT_OF(CRATERS); i++) {
        const rect crater = CRATERS[i];
        paint(list, space, (vec3s){{crater.x, crater.y, -1}}, (point){crater.width, crater.height},
              CAMP_CRATER, 1.2f);
    }
}

static void draw_stars(const camp_draw_context *ctx, solid_list *list) {
    enum { STARS = 620, ONE_BRIGHT_IN = 22 };
    rng random = rng_seeded(13, 0);
    for (int i = 0; i < STARS; i++) {
        const float heading = camp_random_between(&random, 0, TAU);
        const float elevation = asinf(camp_random_between(&random, 0.12f, 0.95f));
        const float rank = camp_random_between(&random, 0, 1);
        const float twinkle = ctx->reduced_flashes ? 0.6f : camp_noise_1d(ctx->time * (0.7 + rank), i);
        const bool bright = i % ONE_BRIGHT_IN == 0;
        const float brightness = bright ? 1 : mix(0.25f, 0.9f, rank * rank) * mix(0.45f, 1.1f, twinkle);
        const rgba colour = rgba_mix(CAMP_HORIZON, CAMP_STARS[i % COUNT_OF(CAMP_STARS)], brightness);
        const mat4s space = sky_space(ctx, heading, elevation, SKY_DISTANCE);
        const float side = bright ? 0.55f : mix(0.34f, 0.46f, rank);
        solid_add(list, &(solid){glms_scale_uni(space, side), .colour = colour, .emission = bright ? 2.5f : 1,
                                 .no_shadow = true});
        if (bright) {
            const rgba ray = rgba_mix(CAMP_HORIZON, colour, 0.5f * twinkle);
            paint(list, space, GLMS_VEC3_ZERO, (point){1.5f, 0.3f}, ray, 1);
            paint(list, space, GLMS_VEC3_ZERO, (point){0.3f, 1.5f}, ray, 1);
        }
    }
}

static void draw_shooting_star(const camp_draw_context *ctx, solid_list *list) {
    enum { TRAIL = 14 };
    const int64_t which = (int64_t)(ctx->time / SHOOTING_STAR_PERIOD);
    const float flown = motion_cycle(ctx->time, SHOOTING_STAR_PERIOD) * SHOOTING_STAR_PERIOD / 0.9f;
    if (flown >= 1) {
        return;
    }
    const float heading = MOON_HEADING + mix(-0.6f, 0.5f, camp_hash(which, 0));
    const mat4s space = sky_space(ctx, heading, mix(0.42f, 0.55f, camp_hash(which, 1)), SKY_DISTANCE - 5);
    for (int i = 0; i < TRAIL; i++) {
        const float along = 26 * flown - 0.5f * (float)i;
        const float brightness = sinf(flown * TAU / 2) * (1 - (float)i / TRAIL);
        paint(list, space, (vec3s){{along, -0.4f * along, 0}}, (point){0.55f, 0.32f},
              rgba_fade(CAMP_STARS[1], 2 * brightness), 1 + brightness);
    }
}

static void draw_clouds(const camp_draw_context *ctx, solid_list *list) {
    enum { CLOUDS = 11, STREAKS = 4 };
    const float blown = ctx->reduced_motion ? 0 : TAU * motion_cycle(ctx->time, 1500);
    rng random = rng_seeded(17, 0);
    for (int i = 0; i < CLOUDS; i++) {
        const float heading = TAU * ((float)i + camp_random_between(&random, 0, 0.6f)) / CLOUDS - blown;
        const mat4s space =
            sky_space(ctx, heading, camp_random_between(&random, 0.17f, 0.4f), SKY_DISTANCE - 25);
        const float moonlit = glm_smoothstep(0.7f, 1, cosf(heading - MOON_HEADING));
        for (int streak = 0; streak < STREAKS; streak++) {
            const float up = (float)streak;
            const vec3s centre = {{camp_random_between(&random, -4, 4), 0.75f * up, -0.2f * up}};
            const point size = {camp_random_between(&random, 14, 24) - 3.5f * up, 0.8f};
            const rgba colour = rgba_shade(CAMP_CLOUD, mix(0.6f, 1.1f, moonlit) + 0.06f * up);
            paint(list, space, centre, size, rgba_fade(colour, streak == 0 ? 0.5f : 1), 1);
        }
    }
}

static void draw_fireflies(const camp_draw_context *ctx, solid_list *list) {
    enum { FIREFLIES = 44 };
    const double time = ctx->reduced_motion ? 0 : ctx->time * 0.22;
    rng random = rng_seeded(19, 0);
    for (int i = 0; i < FIREFLIES; i++) {
        vec3s at = camp_random_in_ring(&random, 3.6f, 9);
        at.x += 2.2f * (camp_noise_1d(time + i * 0.31, 3 * i) - 0.5f);
        at.y += mix(0.25f, 1.7f, camp_noise_1d(time + i * 0.57, 3 * i + 1));
        at.z += 2.2f * (camp_noise_1d(time + i * 0.83, 3 * i + 2) - 0.5f);
        const float pulse = ctx->reduced_flashes ? 0.6f : camp_noise_1d(ctx->time * 0.5 + i * 0.19, -i);
        const float glow = glm_smoothstep(0.35f, 0.8f, pulse);
        // It is a point of light, as small from near as from far.
        const float size = 0.0042f * glms_vec3_distance(at, ctx->eye) * sqrtf(glow);
        if (size > 0) {
            solid_add(list, &(solid){solid_place(at, glms_vec3_broadcast(size), 0),
                                     .colour = rgba_shade(CAMP_FIREFLY, mix(0.5f, 1, glow)),
                                     .emission = 1 + 4 * glow, .no_shadow = true});
        }
    }
}

void night_draw(const camp_draw_context *ctx, scene3d *scene) {
    scene->sun = (scene3d_sun){MOONLIGHT_FROM, CAMP_MOONLIGHT, .shadow_reach = 14};
    scene->ambient = CAMP_AMBIENT;
    scene->sky = (scene3d_sky){
        .zenith = CAMP_ZENITH,
        .horizon = CAMP_HORIZON,
        .halo = CAMP_HALO,
        .halo_toward = direction_of(MOON_HEADING, MOON_ELEVATION),
        .fog_density = FOG_DENSITY,
        .fog_start = glms_vec3_distance(scene->camera.eye, scene->camera.target),
    };
    scene->wind_phase = ctx->reduced_motion ? 0 : TAU * motion_cycle(ctx->time, WIND_PERIOD);
    draw_moon(ctx, &scene->moving);
    draw_stars(ctx, &scene->moving);
    draw_clouds(ctx, &scene->moving);
    draw_fireflies(ctx, &scene->moving);
    if (!ctx->reduced_motion && !ctx->reduced_flashes) {
        draw_shooting_star(ctx, &scene->moving);
    }
}
