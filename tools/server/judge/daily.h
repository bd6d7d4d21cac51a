// Which date a daily run is of, and whether its race is open. The game deals by the UTC date, in every time
// zone.
#pragma once

#include "engine/base/common.h"

enum {
    DAILY_EARLY_MINUTES = 10, // for a player's clock that runs fast
    DAILY_LATE_MINUTES = 60,  // for a run that began before midnight
};

int daily_day_at(int64_t unix_seconds);
int daily_day_of_seed(uint32_t seed); // 0 if no date has it
bool daily_is_open(int day, int64_t unix_seconds);
