// Seeded random numbers (SplitMix64). Seeds and replays depend on every bit: the output never changes.
#pragma once

#include "engine/base/common.h"

typedef struct {
    uint64_t state;
} rng;

// One seed gives many unrelated sequences, told apart by `stream`.
rng rng_seeded(uint64_t seed, uint64_t stream);

uint32_t rng_next(rng *random);

// From 0 to `bound` - 1; `bound` is positive.
int rng_below(rng *random, int bound);
