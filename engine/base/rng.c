#include "engine/base/rng.h"

static const uint64_t GOLDEN_STEP = 0x9e3779b97f4a7c15U;

static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

rng rng_seeded(uint64_t seed, uint64_t stream) {
    return (rng){scramble(scramble(seed + GOLDEN_STEP) + stream)};
}

uint32_t rng_next(rng *random) {
    random->state += GOLDEN_STEP;
    return (uint32_t)(scramble(random->state) >> 32);
}

int rng_below(rng *random, int bound) {
    return (int)(((uint64_t)rng_next(random) * (uint64_t)bound) >> 32);
}
