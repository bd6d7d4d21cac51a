// Chooses for the knight and the camera while nobody else does.
#pragma once

#include "engine/base/rng.h"
#include "game/campfire/campfire.h"

typedef struct {
    rng random;
    unsigned done;                     // a bit for each pastime of this round
    int ticks_to_action, ticks_to_cut; // ticks
    int logs_when_asked;               // while he is fetching one; otherwise -1
    float orbit_speed;                 // of the orbit, in radians a second
} camp_autoplay;

typedef struct {
    bool camera_held;
    bool reduced_motion; // the camera changes, but does not drift
} camp_autoplay_options;

// He first goes on for a while with what he is doing.
camp_autoplay camp_autoplay_begin(rng *seeds);

void camp_autoplay_tick(camp_autoplay *autoplay, campfire *scene, camp_autoplay_options options);
