// The one list of mechanics. Replays store a mechanic's place in it, so a new one goes at the end.
// Hooks run in this order. docs/architecture.md shows how to add one.
#pragma once

#include "game/maze/mechanics/colour_key/rules.h"
#include "game/maze/mechanics/conveyors/rules.h"
#include "game/maze/mechanics/crumble/rules.h"
#include "game/maze/mechanics/custom_actor/rules.h"
#include "game/maze/mechanics/custom_tile/rules.h"
#include "game/maze/mechanics/floor_switch/rules.h"
#include "game/maze/mechanics/frames/rules.h"
#include "game/maze/mechanics/gate/rules.h"
#include "game/maze/mechanics/hunter/rules.h"
#include "game/maze/mechanics/ice/rules.h"
#include "game/maze/mechanics/lock/rules.h"
#include "game/maze/mechanics/one_way/rules.h"
#include "game/maze/mechanics/patrol/rules.h"
#include "game/maze/mechanics/plates/rules.h"
#include "game/maze/mechanics/portal/rules.h"
#include "game/maze/mechanics/powers/rules.h"
#include "game/maze/mechanics/ring/rules.h"
#include "game/maze/mechanics/score/rules.h"
#include "game/maze/mechanics/script/rules.h"
#include "game/maze/mechanics/spikes/rules.h"
#include "game/maze/mechanics/step_clock/rules.h"
#include "game/maze/mechanics/sweep/rules.h"
#include "game/maze/mechanics/thief/rules.h"

// clang-format off
#define EACH_MECHANIC(X) \
    X(FRAMES, frames) \
    X(SWEEP, sweep) \
    X(STEP_CLOCK, step_clock) \
    X(PLATES, plates) \
    X(CONVEYORS, conveyors) \
    X(RING, ring) \
    X(PORTAL, portal) \
    X(ICE, ice) \
    X(ONE_WAY, one_way) \
    X(SPIKES, spikes) \
    X(CRUMBLE, crumble) \
    X(COLOUR_KEY, colour_key) \
    X(LOCK, lock) \
    X(FLOOR_SWITCH, floor_switch) \
    X(GATE, gate) \
    X(CUSTOM_TILE, custom_tile) \
    X(PATROL, patrol) \
    X(HUNTER, hunter) \
    X(THIEF, thief) \
    X(CUSTOM_ACTOR, custom_actor) \
    X(SCRIPT, script) \
    X(POWERS, powers) \
    X(SCORE, score)
// clang-format on
