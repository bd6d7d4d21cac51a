#include "game/campfire/particles.h"

#include "game/campfire/palette.h"
#include "game/campfire/random.h"

typedef struct {
    float scatter, spread, lift; // where it starts, and how fast it leaves sideways and upward
    float rise, swirl;           // of the air that then takes it
    float life;
    float first_size, last_size;
    float opacity;
    const rgba *colour; // NULL for what glows
} behaviour;

static const behaviour BEHAVIOURS[CAMP_PARTICLE_KINDS] = {
    [CAMP_PARTICLE_SPARK] = {0.2f, 0.3f, 1.4f, 0.75f, 0.7f, 3.2f, 0.022f, 0.012f},
    [CAMP_PARTICLE_BURST] = {0.25f, 1.9f, 4.6f, 0.5f, 0.8f, 2.8f, 0.034f, 0.014f},
    [CAMP_PARTICLE_SMOKE] = {0.1f, 0.05f, 0.7f, 0.5f, 0.2f, 6.5f, 0.06f, 0.34f, 0.6f, &CAMP_SMOKE},
    [CAMP_PARTICLE_WISP] = {0.04f, 0.05f, 0.4f, 0.38f, 0.12f, 2.8f, 0.04f, 0.13f, 0.9f, &CAMP_STEAM},
};

static const vec3s BREEZE = {{0.11f, 0, -0.05f}}; // for each metre of height
static const float DRAG = 1.7f;

void camp_particles_emit(camp_particles *pool, camp_particle_kind kind, vec3s at, int count) {
    const behaviour *way = &BEHAVIOURS[kind];
    for (int i = 0; i < count && pool->count < CAMP_PARTICLES_MAX; i++) {
        camp_particle *one = &pool->list[pool->count++];
        *one = (camp_particle){kind, glms_vec3_add(at, camp_random_in_ring(&pool->random, 0, way->scatter))};
        one->velocity = camp_random_in_ring(&pool->random, 0, way->spread);
        one->velocity.y = way->lift * camp_random_between(&pool->random, 0.35f, 1);
        one->life = way->life * camp_random_between(&pool->random, 0.45f, 1);
        one->variation = camp_random_between(&pool->random, 0, 1);
    }
}

void camp_particles_emit_at_rate(camp_particles *pool, camp_particle_kind kind, vec3s at, float rate) {
    if (camp_random_between(&pool->random, 0, 1) < rate * TICK_SECONDS) {
        camp_particles_emit(pool, kind, at, 1);
    }
}

void camp_particles_tick(camp_particles *pool) {
    for (int i = pool->count - 1; i >= 0; i--) {
        camp_particle *one = &pool->list[i];
        const behaviour *way = &BEHAVIOURS[one->kind];
        const float turn = one->variation * 50 + one->age * mix(1.5f, 4, one->variation);
        const vec3s eddy = {{way->swirl * sinf(turn), way->rise, way->swirl * cosf(turn * 0.8f)}};
        const vec3s wind = glms_vec3_add(eddy, glms_vec3_scale(BREEZE, one->at.y));
        one->velocity = glms_vec3_lerp(one->velocity, wind, DRAG * TICK_SECONDS);
        one->at = glms_vec3_add(one->at, glms_vec3_scale(one->velocity, TICK_SECONDS));
        one->age += TICK_SECONDS;
        if (one->age >= one->life) {
            *one = pool->list[--pool->count];
        }
    }
}

void camp_particles_draw(const camp_particles *pool, const camp_draw_context *ctx, solid_list *list) {
    for (int i = 0; i < pool->count; i++) {
        const camp_particle *one = &pool->list[i];
        const behaviour *way = &BEHAVIOURS[one->kind];
        if (one->kind == CAMP_PARTICLE_BURST && (ctx->reduced_motion || ctx->reduced_flashes)) {
            continue;
        }
        const float aged = one->age / one->life;
        const vec3s size = glms_vec3_broadcast(mix(way->first_size, way->last_size, aged));
        solid look = {solid_place(one->at, size, one->variation * TAU + aged), .no_shadow = true};
        if (way->colour) {
            look.colour = rgba_fade(*way->colour, way->opacity * saturate(6 * aged) * (1 - aged));
            look.emission = 0.4f;
        } else {
            look.colour = camp_flame_colour(0.15f + 0.8f * aged);
            look.emission = 4;
        }
        solid_add(list, &look);
    }
}
