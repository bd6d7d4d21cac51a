// What the air carries: sparks, the fire's smoke, and wisps from the roast.
#pragma once

#include "engine/base/rng.h"
#include "game/campfire/moment.h"

typedef enum { DRIFT_SPARK, DRIFT_BURST, DRIFT_SMOKE, DRIFT_WISP, DRIFT_KINDS } drift_kind;

typedef struct {
    drift_kind kind;
    vec3s at, velocity;
    float age, life; // seconds
    float quirk;     // from 0 to 1; sets it apart from its fellows
} drift_mote;

enum { DRIFT_MOTES = 256 };

// Ready once `random` is seeded.
typedef struct {
    rng random;
    int count;
    drift_mote motes[DRIFT_MOTES];
} drift;

// Those that do not fit are left out.
void drift_release(drift *air, drift_kind kind, vec3s at, int count);

// For each tick: releases one as often as makes `rate` a second.
void drift_trickle(drift *air, drift_kind kind, vec3s at, float rate);

void drift_tick(drift *air);
void drift_draw(const drift *air, const camp_moment *now, solid_list *list);
