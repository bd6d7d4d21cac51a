// What a replay's inputs did: which towers stood where, and from when, while the enemies marched.
// Whatever was refused, or undone before the next tick, leaves no trace.
#pragma once

#include "game/tower/rules/tower.h"
#include "tools/server/digest.h"
#include "tools/server/judge/hearing.h"

// Bytes only, since a save keeps it as it is. A run begins with it zeroed.
typedef struct {
    digest layout;  // of the towers at the latest tick
    digest history; // of every change of layout
    digest at_clear;
    uint8_t clear_tick[4]; // these two are of the latest wave that was cleared
} tower_trail;

// Verifies the run from `from`, or from its start if that is NULL, and carries `trail` on from there.
const rules_run *tower_trace(const hearing *heard, const saved_run *from, tower_trail *trail);

int tower_trail_clear_tick(const tower_trail *trail);
