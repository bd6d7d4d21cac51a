// Sparks and shards. They have their own random numbers, so they never disturb a game's rules.
#pragma once

#include "engine/base/rng.h"
#include "engine/gfx/draw/canvas.h"

typedef enum {
    PARTICLE_SPARK, // a glowing dot that stretches with its speed
    PARTICLE_SHARD, // a tumbling splinter
} particle_kind;

// Lengths are in the caller's units, which particles_draw turns into pixels.
typedef struct {
    particle_kind kind;
    int count;
    point at;
    float scatter;           // how far from `at` they may begin
    float angle, spread;     // a spread of 0 means all around
    float speed, size, life; // each particle gets up to this much
    float drag;              // per second
    float gravity;
    rgba colour;
} burst_desc;

typedef struct {
    particle_kind kind;
    point at, velocity;
    float age, life, size, drag, gravity, spin;
    rgba colour;
} particle;

enum { PARTICLE_CAPACITY = 1024 };

// Ready to use when zeroed. A burst that does not fit is thinned.
typedef struct {
    particle items[PARTICLE_CAPACITY];
    int count;
    rng random;
} particles;

void particles_burst(particles *system, const burst_desc *desc);
void particles_advance(particles *system, float seconds);
void particles_draw(const particles *system, canvas *frame, point origin, float pixels_per_unit);

// From `low` to `high`, for other cosmetic choices.
float particles_random(particles *system, float low, float high);
