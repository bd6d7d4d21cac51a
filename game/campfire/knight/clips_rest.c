#include "game/campfire/knight/keyframe_macros.h"

const knight_pose POSE_STANDING = {{
    [PELVIS_AT] = {{0, 0.795f, 0}},     [CHEST_TURN] = {{2, 0, 0}},
    [HAND_L] = {{0.42f, 0.76f, 0.06f}}, [HAND_R] = {{-0.4f, 0.74f, 0.06f}},
    [ELBOW_L] = {{0.7f, -0.2f, -0.7f}}, [ELBOW_R] = {{-0.5f, -0.2f, -0.8f}},
    [FOOT_L] = {{0.14f, 0, 0}},         [FOOT_R] = {{-0.14f, 0, 0}},
    [FOOT_TURN_L] = {{0, 8, 0}},        [FOOT_TURN_R] = {{0, -8, 0}},
    [KNEE_L] = {{0.2f, 0.3f, 1}},       [KNEE_R] = {{-0.2f, 0.3f, 1}},
    [SCABBARD_TURN] = {{52, 162, 0}},   [SWORD_AT] = {{-0.33f, 1.22f, 0.58f}},
    [SWORD_TURN] = {{20, 125, 0}},      [STICK_AT] = {{0.62f, 0.14f, -0.45f}},
    [STICK_TURN] = {{0, 172, 0}},       [LOG_AT] = {{0, 0.53f, 0.6f}},
    [HOLD_SCABBARD] = {{1, 0, 0}},      [AIR] = {{1, 0.25f, 0}},
}};

// A line holds the keyframes of one channel, or of one part of the motion.
// clang-format off

// He squats, feels for the ground with his right hand, and drops back onto it.
static const keyframe SIT_DOWN[] = {
    TO(0.5, PELVIS_AT, 0, 0.44, -0.17), TO(0.85, PELVIS_AT, -0.02, 0.19, -0.34), TO(1.05, PELVIS_AT, 0, 0.17, -0.36),
    TO(0.5, PELVIS_TURN, 20, 0, 0), TO(1.05, PELVIS_TURN, -6, 0, 0),
    TO(0.5, CHEST_TURN, 22, -8, 3), TO(0.8, CHEST_TURN, 14, -12, 9), TO(1.05, CHEST_TURN, 10, -4, 2),
    TO(0.35, HEAD_TURN, 8, -14, 0), TO(0.7, HEAD_TURN, -10, -5, 0), TO(1.05, HEAD_TURN, 6, 0, 0),
    TO(0.45, HAND_R, -0.46, 0.42, 0.05), TO(0.86, HAND_R, -0.46, 0.16, -0.3),
    TO(0.5, KNEE_L, 0.45, 0.6, 1), TO(1.05, KNEE_L, 0.5, 1, 0.3),
    TO(0.5, KNEE_R, -0.45, 0.6, 1), TO(1.05, KNEE_R, -0.5, 1, 0.3),
    TO(0.3, SCABBARD_SHIFT, 0.04, 0, -0.03), TO(0.3, SCABBARD_TURN, 45, 160, 0), TO(1.05, SCABBARD_TURN, 45, 164, 0),
};
const knight_clip CLIP_SIT_DOWN = {
    .seconds = 1.05f, KEYS(SIT_DOWN), .cues = {{0.8f, CAMPFIRE_EVENT_RUSTLE, CAMPFIRE_EVENT_RUSTLE}}};

// He tucks in one foot and then the other, and holds his palms out to the fire.
static const keyframe CROSS_LEGS[] = {
    STEP(0.02, 0.45, FOOT_R, -0.14, 0, 0.03, -0.03), STAY(0.05, FOOT_TURN_R), TO(0.42, FOOT_TURN_R, 0, 55, -55),
    TO(0.5, KNEE_R, -1, 0.4, 0.4),
    STEP(0.25, 0.7, FOOT_L, 0.14, 0, -0.03, 0.15), STAY(0.28, FOOT_TURN_L), TO(0.67, FOOT_TURN_L, 0, -55, 55),
    STAY(0.2, KNEE_L), TO(0.75, KNEE_L, 1, 0.45, 0.3),
    TO(0.8, PELVIS_TURN, 2, 0, 0), TO(0.8, CHEST_TURN, 10, 0, 0), TO(0.8, HEAD_TURN, -3, 0, 0),
    TO(0.01, HAND_L, 0.42, 0.42, -0.1), TO(0.4, HOLD_SCABBARD, 0, 0, 0), TO(0.8, HAND_L, 0.19, 0.58, 0.23),
    STAY(0.15, HAND_R), TO(0.45, HAND_R, -0.42, 0.46, -0.05), TO(0.8, HAND_R, -0.19, 0.58, 0.23),
    BOTH(0.8, ELBOW_L, 0.5, -1, -0.2), BOTH_STAY(0.3, WRIST_L), BOTH_TURN(0.8, WRIST_L, 50, 20, 1),
};
const knight_clip CLIP_CROSS_LEGS = {.seconds = 0.8f, KEYS(CROSS_LEGS)};

static const keyframe REST[] = {
    // He warms his palms,
    BOTH(1.8, HAND_L, 0.22, 0.6, 0.26), BOTH(3.6, HAND_L, 0.18, 0.57, 0.24), TO(2, CHEST_TURN, 14, 0, 0),
    TO(2.5, HEAD_TURN, -4, 3, 4), BOTH_STAY(3.6, WRIST_L),
    // rubs them together,
    BOTH(4.2, HAND_L, 0.06, 0.6, 0.12), BOTH_TURN(4.2, WRIST_L, 15, 65, 1), TO(4.2, HEAD_TURN, 10, 0, 0),
    TO(4.4, HAND_L, 0.06, 0.62, 0.17), TO(4.6, HAND_L, 0.06, 0.58, 0.08), TO(4.8, HAND_L, 0.06, 0.62, 0.17),
    TO(5.0, HAND_L, 0.06, 0.58, 0.08), TO(5.2, HAND_L, 0.06, 0.62, 0.17), TO(5.5, HAND_L, 0.06, 0.6, 0.12),
    TO(4.4, HAND_R, -0.06, 0.58, 0.08), TO(4.6, HAND_R, -0.06, 0.62, 0.17), TO(4.8, HAND_R, -0.06, 0.58, 0.08),
    TO(5.0, HAND_R, -0.06, 0.62, 0.17), TO(5.2, HAND_R, -0.06, 0.58, 0.08), TO(5.5, HAND_R, -0.06, 0.6, 0.12),
    BOTH_STAY(5.5, WRIST_L), STAY(5.5, HEAD_TURN), TO(4.4, CHEST_TURN, 9, 0, 0),
    // and warms them again.
    BOTH(6.4, HAND_L, 0.21, 0.6, 0.26), BOTH_BACK(6.4, WRIST_L), TO(6.6, CHEST_TURN, 14, 0, 0),
    TO(6.6, HEAD_TURN, -5, 0, -3), BOTH(11, HAND_L, 0.19, 0.57, 0.24), BOTH_STAY(11, WRIST_L),
    TO(11, CHEST_TURN, 12, 0, 0), TO(11, HEAD_TURN, -2, -3, 0),
    // With his hands on his knees he looks up at the stars, and sighs.
    BOTH(12.2, HAND_L, 0.3, 0.42, 0.02), BOTH_TURN(12.2, WRIST_L, 0, 40, 0.6), TO(12.8, CHEST_TURN, -4, -6, 0),
    TO(13, HEAD_TURN, -26, -18, 0), TO(15.5, HEAD_TURN, -28, -34, 0), TO(15.8, CHEST_TURN, -7, -8, 0),
    TO(17, CHEST_TURN, 14, 0, 0), TO(17.2, HEAD_TURN, 4, 0, 0),
    // He nods off, starts awake, and looks round.
    TO(19.8, HEAD_TURN, 22, 0, 6), TO(19.8, CHEST_TURN, 21, 0, 2), TO(20.1, HEAD_TURN, -10, 0, 0),
    TO(20.15, CHEST_TURN, 3, 0, 0), TO(20.8, HEAD_TURN, -4, 30, 0), STAY(21.3, HEAD_TURN),
    TO(22, HEAD_TURN, -4, -32, 0), STAY(22.6, HEAD_TURN), STAY(22.6, CHEST_TURN),
    BOTH_STAY(22.8, HAND_L), BOTH_STAY(22.8, WRIST_L),
    BOTH_BACK(24, HAND_L), BOTH_BACK(24, WRIST_L), BACK(24, CHEST_TURN), BACK(23.6, HEAD_TURN),
};
const knight_clip CLIP_REST = {CLIP_LOOP, 27, KEYS(REST)};

// He lays his sword beside him, stretches out one leg, and sinks back onto the pillow.
static const keyframe LIE_BACK[] = {
    TO(0.25, SCABBARD_SHIFT, 0.18, 0.03, -0.02), TO(0.55, SCABBARD_SHIFT, 0.32, -0.08, -0.02),
    TO(1.6, SCABBARD_SHIFT, 0.32, -0.14, 0.06), TO(0.5, SCABBARD_TURN, 3, 176, 0),
    TO(0.35, CHEST_TURN, 12, 8, -3), TO(0.35, HEAD_TURN, 12, 25, 0),
    TO(0.01, HAND_L, 0.42, 0.36, -0.25), STAY(0.55, HOLD_SCABBARD), TO(0.9, HOLD_SCABBARD, 0, 0, 0),
    STAY(0.7, HAND_L), TO(1.15, HAND_L, 0.25, 0.55, -0.42), TO(1.6, HAND_L, 0.1, 0.48, -0.55),
    STAY(0.75, HAND_R), TO(1.15, HAND_R, -0.38, 0.48, -0.48), TO(1.6, HAND_R, -0.09, 0.51, -0.7),
    BOTH(1.6, ELBOW_L, 1, -0.5, 0), BOTH_TURN(1.6, WRIST_L, 0, 50, 0.7),
    STEP(0.1, 0.7, FOOT_R, -0.14, 0, -0.17, 0.31), STAY(0.13, FOOT_TURN_R), TO(0.67, FOOT_TURN_R, -68, -22, 0),
    STEP(0.5, 1.0, FOOT_L, 0.14, 0, 0.15, 0.17), TO(1, KNEE_L, 0.2, 1, 0), TO(0.7, KNEE_R, -0.2, 1, 0),
    STAY(0.35, PELVIS_TURN), TO(1.55, PELVIS_TURN, -84, 0, 0), TO(0.8, PELVIS_AT, 0, 0.24, -0.36), TO(1.6, PELVIS_AT, 0, 0.22, -0.36),
    TO(0.95, CHEST_TURN, 20, 0, 0), TO(1.55, CHEST_TURN, 2, 0, 0),
    TO(1.1, HEAD_TURN, 24, 0, 0), TO(1.6, HEAD_TURN, 14, 38, 0),
    STAY(1.2, AIR), TO(1.6, AIR, 1.8, 0, 1),
};
const knight_clip CLIP_LIE_BACK = {
    .seconds = 1.6f, KEYS(LIE_BACK), .cues = {{1.2f, CAMPFIRE_EVENT_RUSTLE, CAMPFIRE_EVENT_RUSTLE}}};

// He rolls his head over, lets a knee sag, and scratches his breastplate.
static const keyframe SLEEP[] = {
    STAY(7, HEAD_TURN), TO(9, HEAD_TURN, 10, 6, 0), STAY(15, HEAD_TURN), BACK(17, HEAD_TURN),
    STAY(4, KNEE_L), TO(8, KNEE_L, 0.8, 1, 0), STAY(14, KNEE_L), BACK(15, KNEE_L),
    STAY(11, HAND_R), TO(11.3, HAND_R, -0.07, 0.53, -0.62), BACK(11.6, HAND_R),
    TO(11.9, HAND_R, -0.07, 0.53, -0.62), BACK(12.5, HAND_R),
};
const knight_clip CLIP_SLEEP = {CLIP_LOOP, 20, KEYS(SLEEP),
    .cues = {{1, CAMPFIRE_EVENT_SNORE}, {5, CAMPFIRE_EVENT_SNORE}, {9, CAMPFIRE_EVENT_SNORE},
             {13, CAMPFIRE_EVENT_SNORE}, {17, CAMPFIRE_EVENT_SNORE}}};
