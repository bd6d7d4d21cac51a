// Walking and turning, planned one footstep at a time. The body follows the feet, so they cannot slide.
#pragma once

#include "game/campfire/knight/pose.h"
#include "game/campfire/layout.h"

typedef struct {
    camp_spot body;
    camp_spot stances[SIDES]; // where he would stand for each foot to be where it is, or is going
    bool stepping;
    int swing; // a body_side
    camp_spot lifted_from;
    float time, duration;                   // of this step
    camp_spot start_velocity, end_velocity; // of the body
    float pace;                             // eases from 0 at rest to 1 at full stride
} knight_gait;

knight_gait gait_standing(camp_spot spot);

// The goal may change at any time. True when a foot comes down.
bool gait_tick(knight_gait *gait, camp_spot goal);

bool gait_stands_at(const knight_gait *gait, camp_spot goal);

// Adds the walk to a standing pose.
void gait_apply(const knight_gait *gait, knight_pose *pose);
