// Poses a figure. A turn is a rotation, a transform is a turn and a position, and a skeleton is a list of
// joints that each hang from a parent. A limb is two bones that reach for a target (inverse kinematics).
#pragma once

#include "engine/base/common.h"

#include <cglm/types-struct.h>

// Turns, then moves.
typedef struct {
    versors turn;
    vec3s at;
} transform;

// Radians about x (pitch), y (yaw) and z (roll). Roll is applied first, then pitch, then yaw.
versors turn_from_angles(vec3s angles);

vec3s transform_direction(const transform *frame, vec3s local);
vec3s transform_point(const transform *frame, vec3s local);
vec3s transform_point_back(const transform *frame, vec3s world);
transform transform_child(const transform *parent, transform local);

typedef struct {
    int joint, parent;
    vec3s offset; // in the parent's frame
} skeleton_link;

// Places each link's joint in `world`, turned by `angles[joint]` from its parent, which is placed already
// or comes earlier in the list.
void skeleton_place(const skeleton_link *links, int count, const vec3s *angles, transform *world);

typedef struct {
    float upper, lower; // the lengths of the bones
} limb;

// Each bone runs down its own -y, and its z faces the way that the limb bends.
typedef struct {
    transform upper, lower;
    vec3s end;
} limb_pose;

// Reaches from `root` to `target`, or as near as the bones allow, with the middle joint toward `bend`.
limb_pose limb_reach(limb bones, vec3s root, vec3s target, vec3s bend);
