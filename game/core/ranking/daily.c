#include "game/core/ranking/daily.h"

enum { SECONDS_A_DAY = 24 * 60 * 60 };

int daily_day_at(int64_t unix_seconds) {
    return (int)(unix_seconds / SECONDS_A_DAY);
}

bool daily_is_open(int day, int64_t unix_seconds) {
    return day >= daily_day_at(unix_seconds - DAILY_LATE_MINUTES * 60) &&
           day <= daily_day_at(unix_seconds + DAILY_EARLY_MINUTES * 60);
}
