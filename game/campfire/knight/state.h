// The knight's state, for this folder and its tests. It is plain data, so it can be copied.
#pragma once

#include "game/campfire/knight/animator.h"
#include "game/campfire/knight/cape.h"
#include "game/campfire/knight/effects.h"
#include "game/campfire/knight/model.h"

struct knight {
    int64_t ticks;
    knight_animator animator;
    knight_pose pose;
    knight_rig rig;
    knight_cape cape;
    knight_effects effects;
    vec3s plume_trail; // a point that lags behind the plume, and bends it
    vec3s focus;
    knight_food food;
};
