// The one list of mechanics. Replays store a mechanic's place in it, so a new one goes at the end.
// Hooks run in this order. docs/architecture.md shows how to add one.
#pragma once

#include "game/maze/mechanics/conveyors/rules.h"
#include "game/maze/mechanics/frames/rules.h"
#include "game/maze/mechanics/plates/rules.h"
#include "game/maze/mechanics/portal/rules.h"
#include "game/maze/mechanics/ring/rules.h"
#include "game/maze/mechanics/step_clock/rules.h"
#include "game/maze/mechanics/sweep/rules.h"

// clang-format off
#define EACH_MECHANIC(X) \
    X(FRAMES, frames) \
    X(SWEEP, sweep) \
    X(STEP_CLOCK, step_clock) \
    X(PLATES, plates) \
    X(CONVEYORS, conveyors) \
    X(RING, ring) \
    X(PORTAL, portal)
// clang-format on
