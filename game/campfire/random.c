#include "game/campfire/random.h"

static float share_of(rng *random) {
    return (float)(rng_next(random) >> 8) / (1 << 24);
}

float camp_random_between(rng *random, float low, float high) {
    return mix(low, high, share_of(random));
}

vec3s camp_random_in_ring(rng *random, float inner, float outer) {
    const float radius = sqrtf(camp_random_between(random, inner * inner, outer * outer));
    const float angle = camp_random_between(random, 0, TAU);
    return (vec3s){{radius * sinf(angle), 0, radius * cosf(angle)}};
}

float camp_hash(int64_t a, int64_t b) {
    rng random = rng_seeded((uint64_t)a, (uint64_t)b);
    return share_of(&random);
}

float camp_noise_1d(double at, int stream) {
    const int64_t whole = (int64_t)floor(at);
    return mix(camp_hash(whole, stream), camp_hash(whole + 1, stream),
               glm_smoothstep(0, 1, (float)(at - (double)whole)));
}

float camp_noise_2d(float x, float z) {
    const int row = (int)floorf(z);
    return mix(camp_noise_1d(x, row), camp_noise_1d(x, row + 1), glm_smoothstep(0, 1, z - (float)row));
}
