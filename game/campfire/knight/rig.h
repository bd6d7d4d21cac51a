// The knight's skeleton: his joints and those of his props, and how a pose (pose.h) places them in the camp.
#pragma once

#include "engine/gfx/voxel/skeleton.h"
#include "game/campfire/knight/pose.h"
#include "game/campfire/layout.h"

typedef enum {
    JOINT_ROOT,
    JOINT_PELVIS,
    JOINT_CHEST,
    JOINT_HEAD,
    JOINT_PLUME,
    JOINT_PLUME_TAIL,
    JOINT_TABARD,
    JOINT_PAULDRON_L,
    JOINT_PAULDRON_R,
    JOINT_ARM_L,
    JOINT_ARM_R,
    JOINT_FOREARM_L,
    JOINT_FOREARM_R,
    JOINT_HAND_L,
    JOINT_HAND_R,
    JOINT_FINGERS_L,
    JOINT_FINGERS_R,
    JOINT_THIGH_L,
    JOINT_THIGH_R,
    JOINT_SHIN_L,
    JOINT_SHIN_R,
    JOINT_FOOT_L,
    JOINT_FOOT_R,
    JOINT_SCABBARD, // where the sword is when it is sheathed
    JOINT_SWORD,    // the sword and the stick run along z from where they are held
    JOINT_STICK,
    JOINT_LOG,   // the one that he takes next or carries; it lies along x
    JOINT_BOARD, // on the ground, under the food while the stick is laid down
    RIG_JOINTS
} rig_joint;

typedef struct {
    transform of[RIG_JOINTS];
} knight_rig;

// A place on a prop for each hand.
typedef struct {
    pose_channel channel;
    rig_joint prop;
    vec3s at[SIDES];
} rig_grip;

enum { RIG_GRIP_COUNT = 5 };
extern const rig_grip RIG_GRIPS[RIG_GRIP_COUNT];

static const vec3s RIG_FOOD = {{0, 0, 1.0f}};       // on the stick
static const vec3s RIG_SWORD_TIP = {{0, 0, 0.84f}}; // on the sword

// `plume` is how far that trails behind his head, as radians of pitch, yaw and roll.
void rig_place(knight_rig *rig, const knight_pose *pose, camp_spot spot, vec3s plume);

// Where the food lies, from the seat.
static const vec3s RIG_BOARD = {{0.76f, 0, -1.44f}};

// Where the next log waits, on top of the pile.
transform rig_log_on_pile(void);
