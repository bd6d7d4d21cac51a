// Takes the knight from one action to the next. He undoes the steps that the new action does not share,
// walks, and plays the new ones.
//
//   clip   one motion, as keyframes (clips.h)
//   step   a clip, and the place where he plays it; an action is a short list of steps
#pragma once

#include "game/campfire/knight/clips.h"
#include "game/campfire/knight/gait.h"

enum { ANIMATOR_STEPS_MAX = 4 };

typedef enum { ANIMATOR_WALKING, ANIMATOR_PLAYING, ANIMATOR_LEAVING_LOOP } animator_mode;

typedef struct {
    campfire_action chosen, doing;
    int logs_to_throw;
    int step; // of `doing`
    animator_mode mode;
    float time, rate;     // in the step's clip
    float leave_progress; // from 0 to 1: how far he has eased out of a loop
    knight_pose starts[ANIMATOR_STEPS_MAX];
    knight_gait gait;
} knight_animator;

void animator_start(knight_animator *animator, campfire_action action);
void animator_choose(knight_animator *animator, campfire_action action);

// Returns campfire_event bits.
unsigned animator_tick(knight_animator *animator);

bool animator_has_arrived(const knight_animator *animator);
knight_pose animator_pose(const knight_animator *animator);
