// A level's [endless] section: when it is dealt as a recipe, and how it then varies and hardens.
#pragma once

#include "engine/base/common.h"

enum { DAILY_LEVELS = 3 };

// Depths count from 1 here, as the player sees them.
typedef struct {
    int first_depth, last_depth; // the last may be KEY_OFF
    int every;                   // it is dealt only at multiples of this, as a boss is; or KEY_OFF
    int hardest_depth;
    int hardest_time_percent;
    int hardest_warning_ticks; // or KEY_OFF
    int hardest_actor_percent; // of the time that an actor takes for a step
    int extra_cells, extra_coins, extra_required;
    int price_rise_percent; // of the prices as written, with each depth
    bool mirror, reverse;
    int spare_ticks;
    int daily_depths[DAILY_LEVELS]; // each may be KEY_OFF
    int daily_coins;
} endless_ramp;
