// When a date's daily board takes runs. Dates are UTC in every time zone, and days count from 1970-01-01.
#pragma once

#include "engine/base/common.h"

enum {
    DAILY_EARLY_MINUTES = 10, // for a player's clock that runs fast
    DAILY_LATE_MINUTES = 60,  // for a run that began before midnight
};

int daily_day_at(int64_t unix_seconds);
bool daily_is_open(int day, int64_t unix_seconds);
