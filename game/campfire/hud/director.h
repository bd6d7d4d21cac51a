// Chooses for the knight and the camera while nobody else does.
#pragma once

#include "engine/base/rng.h"
#include "game/campfire/campfire.h"

typedef struct {
    rng random;
    unsigned done;       // a bit for each pastime of this round
    int act_in, cut_in;  // ticks
    int logs_when_asked; // while he is fetching one; otherwise -1
    float drift;         // of the orbit, in radians a second
} camp_director;

typedef struct {
    bool camera_held;
    bool reduced_motion; // the camera changes, but does not drift
} camp_direction;

// He first goes on for a while with what he is doing.
camp_director camp_director_begin(rng *seeds);

void camp_director_tick(camp_director *director, campfire *scene, camp_direction manner);
