// The one list of mechanics. Replays store a mechanic's place in it, so a new one goes at the end.
// Hooks run in this order.
#pragma once

// clang-format off
#define EACH_MECHANIC(X) \
    X(FRAMES, frames) \
    X(SWEEP, sweep) \
    X(STEP_CLOCK, step_clock) \
    X(PLATES, plates) \
    X(CONVEYORS, conveyors) \
    X(RING, ring)
// clang-format on
