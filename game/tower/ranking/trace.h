// What a replay's inputs did: which towers stood where, and from when, while the enemies marched.
// Whatever was refused, or undone before the next tick, leaves no trace.
#pragma once

#include "game/core/ranking/digest.h"
#include "game/core/ranking/run_check.h"
#include "game/tower/rules/tower.h"

// Bytes only, since a save keeps it as it is. A run begins with it zeroed.
typedef struct {
    digest layout;  // of the towers at the latest tick
    digest history; // of every change of layout
    digest at_clear;
    uint8_t clear_tick[4]; // these two are of the latest wave that was cleared
} tower_trace;

// Verifies the run from `from`, or from its start if that is NULL, and carries `trace` on from there.
const rules_run *tower_trace_run(const run_check *check, const saved_run *from, tower_trace *trace);

int tower_trace_clear_tick(const tower_trace *trace);
