// Random delays, in ticks.
#pragma once

#include "game/campfire/scatter.h"

static inline int chance_ticks(rng *random, float least_seconds, float most_seconds) {
    return (int)(scatter_between(random, least_seconds, most_seconds) * TICKS_PER_SECOND);
}

// Whether something that happens `rate` times a second, at any moment alike, happens in this tick.
static inline bool chance_strikes(rng *random, float rate) {
    return scatter_between(random, 0, TICKS_PER_SECOND) < rate;
}
