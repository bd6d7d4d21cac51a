// Random numbers and smooth noise, for placing and moving things.
#pragma once

#include "engine/base/rng.h"
#include "engine/gfx/voxel/scene3d.h"

float camp_random_between(rng *random, float low, float high);

// A point on the ground, evenly within a ring about the origin.
vec3s camp_random_in_ring(rng *random, float inner, float outer);

// From 0 to 1, always the same for the same pair.
float camp_hash(int64_t a, int64_t b);

// Smooth noise from 0 to 1, which changes direction about once in each unit. Streams are unrelated.
float camp_noise_1d(double at, int stream);
float camp_noise_2d(float x, float z);

// A random delay, in ticks.
static inline int camp_random_ticks(rng *random, float least_seconds, float most_seconds) {
    return (int)(camp_random_between(random, least_seconds, most_seconds) * TICKS_PER_SECOND);
}

// Whether something that happens `rate` times a second, at any moment alike, happens in this tick.
static inline bool camp_random_happens(rng *random, float rate) {
    return camp_random_between(random, 0, TICKS_PER_SECOND) < rate;
}
