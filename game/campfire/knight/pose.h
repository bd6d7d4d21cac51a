// What the knight's keyframes move. Places are in metres from the ground under him: x to his left, y up, z
// ahead. Turns are degrees of pitch (forward and down), yaw (to his left) and roll (to his right).
#pragma once

#include "engine/gfx/voxel/keyframes.h"

// Of every pair of channels or joints, the right one follows the left.
typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDES } body_side;

typedef enum {
    PELVIS_AT,
    PELVIS_TURN,
    CHEST_TURN, // from the pelvis
    HEAD_TURN,  // from the chest
    HAND_L,     // where the hand is while it holds nothing
    HAND_R,
    WRIST_L, // degrees bent back, degrees twisted, and how open the fingers are
    WRIST_R,
    ELBOW_L, // the way that it points, from the chest
    ELBOW_R,
    FOOT_L, // y is the height of the boot's lowest corner
    FOOT_R,
    FOOT_TURN_L,
    FOOT_TURN_R,
    KNEE_L, // the way that it points
    KNEE_R,
    SCABBARD_TURN, // a prop with no turn points ahead
    SCABBARD_SHIFT,
    SWORD_OUT, // metres slid along the scabbard, and how far it has gone over to SWORD_AT and SWORD_TURN
    SWORD_AT,
    SWORD_TURN,
    STICK_AT, // from the seat, wherever he is
    STICK_TURN,
    LOG_AT,
    // How fully the left hand and the right hold each thing, from 0 to 1.
    HOLD_SCABBARD,
    HOLD_HILT,
    HOLD_POMMEL,
    HOLD_STICK, // z: how near the food is to the flame
    HOLD_LOG,   // z: how far the log has gone over from the pile to LOG_AT
    AIR,        // the depth of his breath, the wind in his cape, and how deeply he sleeps
    POSE_CHANNELS
} pose_channel;

_Static_assert((int)POSE_CHANNELS <= (int)KEYFRAME_CHANNELS_MAX, "keyframes cannot reach every channel");

typedef struct {
    vec3s of[POSE_CHANNELS];
} knight_pose;

// The sign of x on that side.
static inline float side_sign(int side) {
    return side == SIDE_LEFT ? 1 : -1;
}
