// The particles in the air: the fire's sparks and smoke, and wisps of steam from the roast.
#pragma once

#include "engine/base/rng.h"
#include "game/campfire/context.h"

typedef enum {
    CAMP_PARTICLE_SPARK,
    CAMP_PARTICLE_BURST,
    CAMP_PARTICLE_SMOKE,
    CAMP_PARTICLE_WISP,
    CAMP_PARTICLE_KINDS
} camp_particle_kind;

typedef struct {
    camp_particle_kind kind;
    vec3s at, velocity;
    float age, life; // seconds
    float variation; // random, from 0 to 1, so that no two look alike
} camp_particle;

enum { CAMP_PARTICLES_MAX = 256 };

// Ready once `random` is seeded.
typedef struct {
    rng random;
    int count;
    camp_particle list[CAMP_PARTICLES_MAX];
} camp_particles;

// Those that do not fit are left out.
void camp_particles_emit(camp_particles *pool, camp_particle_kind kind, vec3s at, int count);

// Call once a tick. Emits `rate` a second on average.
void camp_particles_emit_at_rate(camp_particles *pool, camp_particle_kind kind, vec3s at, float rate);

void camp_particles_tick(camp_particles *pool);
void camp_particles_draw(const camp_particles *pool, const camp_draw_context *ctx, solid_list *list);
