// Spikes: they catch a player who is on them while they are up. They are always up, or else they go round a
// cycle that begins with them down.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

enum { SPIKES_MOST = 16, SPIKES_WARNING_TICKS = TICKS_PER_SECOND / 2 };

typedef struct {
    int up_ticks;
    int down_ticks;   // 0 if they are always up
    int offset_ticks; // how far into the cycle they are as the level begins
} spikes_desc;

typedef struct {
    int count;
    spikes_desc items[SPIKES_MOST];
} spikes_params;

typedef struct {
    int ages[SPIKES_MOST]; // ticks into the cycle; always 0 for spikes that have none
} spikes_state;

static inline int spikes_age_after(const spikes_desc *spikes, int age, int ticks) {
    return spikes->down_ticks == 0 ? 0 : (age + ticks) % (spikes->down_ticks + spikes->up_ticks);
}

// Ticks until they rise, or 0 while they are up.
static inline int spikes_rise_in(const spikes_desc *spikes, int age) {
    return max_int(spikes->down_ticks - age, 0);
}

// They emit an event as their warning begins and as they rise. Its `detail` is twice the record's index, plus
// one for a rise.
static inline int spikes_event_record(int detail) {
    return detail / 2;
}

static inline bool spikes_event_is_rise(int detail) {
    return detail % 2 == 1;
}
