#include "game/campfire/scatter.h"

static float share_of(rng *random) {
    return (float)(rng_next(random) >> 8) / (1 << 24);
}

float scatter_between(rng *random, float low, float high) {
    return mix(low, high, share_of(random));
}

vec3s scatter_in_ring(rng *random, float inner, float outer) {
    const float radius = sqrtf(scatter_between(random, inner * inner, outer * outer));
    const float angle = scatter_between(random, 0, TAU);
    return (vec3s){{radius * sinf(angle), 0, radius * cosf(angle)}};
}

float scatter_hash(int64_t a, int64_t b) {
    rng random = rng_seeded((uint64_t)a, (uint64_t)b);
    return share_of(&random);
}

float scatter_wave(double at, int stream) {
    const int64_t whole = (int64_t)floor(at);
    return mix(scatter_hash(whole, stream), scatter_hash(whole + 1, stream),
               glm_smoothstep(0, 1, (float)(at - (double)whole)));
}

float scatter_field(float x, float z) {
    const int row = (int)floorf(z);
    return mix(scatter_wave(x, row), scatter_wave(x, row + 1), glm_smoothstep(0, 1, z - (float)row));
}
