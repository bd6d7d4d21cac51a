// During a break, chooses the knight's actions and the cameras. He goes through every activity in a random
// order, and fetches wood whenever the fire is low.
#pragma once

#include "engine/base/rng.h"
#include "game/campfire/campfire.h"

typedef struct {
    rng random;
    unsigned done; // a bit for each activity of this round
    int ticks_to_action, ticks_to_cut;
    int logs_when_asked; // while he is fetching one; otherwise -1
    float orbit_speed;   // in radians a second
} camp_autoplay;

typedef struct {
    bool camera_held;    // the camera is left as it is
    bool reduced_motion; // the camera changes, but never circles
} camp_autoplay_options;

// He first goes on for a while with what he is doing.
camp_autoplay camp_autoplay_begin(rng *seeds);

void camp_autoplay_tick(camp_autoplay *autoplay, campfire *scene, camp_autoplay_options options);

// Someone else has chosen an action, and he is left to it for a while.
void camp_autoplay_give_way(camp_autoplay *autoplay);
