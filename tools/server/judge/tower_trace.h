// What a replay's inputs did: which towers stood where, and from when, while the enemies marched.
// Whatever was refused, or undone before the next tick, leaves no trace.
#pragma once

#include "game/replay/replay.h"
#include "game/tower/rules/tower.h"
#include "tools/server/digest.h"

// Bytes only, since a save keeps it as it is. A run begins with it zeroed.
typedef struct {
    digest layout;  // of the towers at the latest tick
    digest history; // of every change of layout
    digest at_clear;
    uint8_t clear_tick[4]; // these two are of the latest wave that was cleared
} tower_trail;

// Plays on from `state` and `trail`, which are as the inputs in `done`, the start of the run's, left them.
// It checks no hash.
void tower_trace(const replay *run, byte_span done, tower_state *state, tower_trail *trail);

int tower_trail_clear_tick(const tower_trail *trail);
