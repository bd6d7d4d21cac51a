#include "tools/server/judge/daily.h"

#include "game/maze/level/endless.h"

enum { SECONDS_A_DAY = 24 * 60 * 60, LAST_DAY = 2932896 }; // 9999-12-31

int daily_day_at(int64_t unix_seconds) {
    return (int)(unix_seconds / SECONDS_A_DAY);
}

// A seed is the day times an odd factor. Each of Newton's steps doubles the right bits of its inverse.
int daily_day_of_seed(uint32_t seed) {
    const uint32_t factor = daily_seed(1);
    uint32_t inverse = factor;
    while (inverse * factor != 1) {
        inverse *= 2 - factor * inverse;
    }
    const uint32_t day = seed * inverse;
    return day <= LAST_DAY ? (int)day : 0;
}

bool daily_is_open(int day, int64_t unix_seconds) {
    return day >= daily_day_at(unix_seconds - DAILY_LATE_MINUTES * 60) &&
           day <= daily_day_at(unix_seconds + DAILY_EARLY_MINUTES * 60);
}
