// The solver's budget. It counts operations and never reads a clock, so a verdict is the same every time.
//
// A unit of work is about a nanosecond of a desktop processor. Each part of the solver prices its own steps
// in constants named *_COST. Dealing runs on a small budget, so those are part of DEALING_VERSION.
#pragma once

#include "engine/base/common.h"

#define WORK_MILLION INT64_C(1000000)

typedef struct {
    int64_t spent, limit;
} work_budget;

// Returns whether the budget still holds.
static inline bool work_spend(work_budget *work, int64_t amount) {
    work->spent += amount;
    return work->spent <= work->limit;
}

// Ends the stage at its next look at the budget, without spending what is left.
static inline void work_stop(work_budget *work) {
    work->limit = -1;
}

static inline bool work_is_stopped(const work_budget *work) {
    return work->limit < 0;
}

// A budget of its own for one stage. The caller then spends what the stage has spent.
static inline work_budget work_share(const work_budget *work, int percent) {
    return (work_budget){.limit = (work->limit - work->spent) / 100 * percent};
}
