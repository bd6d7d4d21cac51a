#include "game/campfire/knight/keyframe_macros.h"

// clang-format off

// His left hand levels the scabbard, his right draws along it, and the blade sweeps upright.
static const keyframe DRAW[] = {
    TO(0.38, CHEST_TURN, 12, 34, 0), TO(0.78, CHEST_TURN, 3, 20, 0), TO(1.15, CHEST_TURN, 0, -4, 0),
    TO(0.38, PELVIS_TURN, 0, 8, 0), TO(1.1, PELVIS_TURN, 0, 0, 0),
    TO(0.38, PELVIS_AT, 0, 0.77, 0), TO(1.1, PELVIS_AT, 0, 0.79, 0),
    TO(0.3, HEAD_TURN, 14, 0, 0), TO(0.75, HEAD_TURN, 2, -18, 0), TO(1.15, HEAD_TURN, 0, 2, 0),
    TO(0.38, SCABBARD_TURN, 24, 128, 0), TO(0.38, SCABBARD_SHIFT, 0, 0.02, 0.1),
    STAY(0.8, SCABBARD_TURN), STAY(0.8, SCABBARD_SHIFT), BACK(1.15, SCABBARD_TURN), BACK(1.15, SCABBARD_SHIFT),
    TO(0.22, HAND_R, -0.2, 0.95, 0.4), STAY(0.1, HOLD_HILT), TO(0.4, HOLD_HILT, 0, 1, 0),
    TO(0.3, ELBOW_R, -1, -0.5, 0.3), TO(1.15, ELBOW_R, -0.6, -1, -0.3),
    STAY(0.42, SWORD_OUT), TO(0.76, SWORD_OUT, 0.75, 0, 0), TO(0.95, SWORD_OUT, 0.75, 1, 0),
    STAY(0.76, SWORD_AT), TO(1.15, SWORD_AT, -0.32, 1.08, 0.42),
    STAY(0.72, SWORD_TURN), TO(0.95, SWORD_TURN, -30, 70, 0), TO(1.15, SWORD_TURN, -68, 0, 0),
};
const knight_clip CLIP_DRAW = {.seconds = 1.15f, KEYS(DRAW),
    .cues = {{0.46f, CAMPFIRE_EVENT_SWORD_DRAWN, CAMPFIRE_EVENT_SWORD_SHEATHED}}};

// Right foot forward, knees bent, both hands on the hilt.
static const keyframe TAKE_GUARD[] = {
    STEP(0.02, 0.3, FOOT_L, 0.14, 0, 0.2, -0.24), STAY(0.04, FOOT_TURN_L), TO(0.28, FOOT_TURN_L, 0, 40, 0),
    STEP(0.3, 0.56, FOOT_R, -0.14, 0, -0.17, 0.2), TO(0.3, KNEE_L, 0.7, 0.3, 1),
    TO(0.25, PELVIS_AT, -0.02, 0.75, -0.03), TO(0.6, PELVIS_AT, 0, 0.7, -0.02), TO(0.6, PELVIS_TURN, 4, 14, 0),
    TO(0.6, CHEST_TURN, 5, -10, 0), TO(0.6, HEAD_TURN, -4, -4, 0),
    TO(0.6, SWORD_AT, -0.02, 1.03, 0.49), TO(0.6, SWORD_TURN, -48, 0, 0),
    TO(0.25, HOLD_SCABBARD, 0, 0, 0), TO(0.25, HAND_L, 0.36, 0.95, 0.3), STAY(0.2, HOLD_HILT),
    TO(0.55, HOLD_HILT, 1, 1, 0), TO(0.5, ELBOW_L, 0.9, -0.8, -0.1), TO(0.6, AIR, 1.5, 0.35, 0),
};
const knight_clip CLIP_TAKE_GUARD = {.seconds = 0.6f, KEYS(TAKE_GUARD),
    .cues = {{0.3f, CAMPFIRE_EVENT_STEP, CAMPFIRE_EVENT_STEP}, {0.55f, CAMPFIRE_EVENT_STEP},
             {0.04f, 0, CAMPFIRE_EVENT_STEP}}};

static const keyframe ROUTINE[] = {
    // One: he winds up over his right shoulder, steps in and cuts down across.
    STAY(0.2, SWORD_AT), TO(0.7, SWORD_AT, -0.5, 1.5, 0.1), TO(0.85, SWORD_AT, -0.52, 1.55, 0.04),
    TO(0.99, SWORD_AT, -0.22, 1.3, 0.66), TO(1.14, SWORD_AT, 0.14, 0.84, 0.7), TO(1.5, SWORD_AT, 0.16, 0.82, 0.67),
    STAY(0.2, SWORD_TURN), TO(0.7, SWORD_TURN, -125, 20, 0), TO(0.86, SWORD_TURN, -140, 22, 0),
    TO(1.0, SWORD_TURN, -50, -8, -20), TO(1.16, SWORD_TURN, 24, 42, -40), TO(1.5, SWORD_TURN, 28, 48, -40),
    STAY(0.2, CHEST_TURN), TO(0.82, CHEST_TURN, -8, -38, -4), TO(1.12, CHEST_TURN, 20, 22, 0), TO(1.5, CHEST_TURN, 17, 24, 0),
    STAY(0.2, HEAD_TURN), TO(0.82, HEAD_TURN, 4, 24, 0), TO(1.15, HEAD_TURN, -12, -28, 0), STAY(1.5, HEAD_TURN),
    STAY(0.2, PELVIS_AT), TO(0.78, PELVIS_AT, 0.02, 0.74, -0.09), TO(1.12, PELVIS_AT, 0, 0.62, 0.14), STAY(1.5, PELVIS_AT),
    STEP(0.8, 1.06, FOOT_R, -0.17, 0.2, -0.18, 0.46), STEP(1.55, 1.9, FOOT_R, -0.18, 0.46, -0.17, 0.2),
    STAY(0.2, HOLD_HILT), TO(0.45, HOLD_HILT, 0, 1, 0),
    TO(0.8, HAND_L, 0.24, 1.15, 0.46), TO(1.15, HAND_L, 0.58, 0.95, -0.02), STAY(1.5, HAND_L),
    TO(0.7, ELBOW_R, -1, -0.6, 0.1), TO(1.15, ELBOW_R, -1, -0.6, -0.2),
    // Two: he gives ground and takes a blow on the blade, above his head.
    TO(1.85, SWORD_AT, -0.2, 1.2, 0.52), TO(2.15, SWORD_AT, -0.36, 1.6, 0.22), STAY(2.4, SWORD_AT),
    TO(2.48, SWORD_AT, -0.36, 1.5, 0.2), TO(2.85, SWORD_AT, -0.36, 1.57, 0.22),
    TO(1.85, SWORD_TURN, -8, 66, -20), TO(2.15, SWORD_TURN, -16, 82, 0), STAY(2.4, SWORD_TURN),
    TO(2.48, SWORD_TURN, -7, 83, 0), TO(2.85, SWORD_TURN, -14, 82, 0),
    STEP(1.92, 2.2, FOOT_L, 0.2, -0.24, 0.22, -0.42), STEP(2.9, 3.2, FOOT_L, 0.22, -0.42, 0.2, -0.24),
    TO(1.85, PELVIS_AT, 0.02, 0.71, -0.02), TO(2.2, PELVIS_AT, 0.02, 0.67, -0.14), STAY(2.4, PELVIS_AT),
    TO(2.5, PELVIS_AT, 0.02, 0.6, -0.17), TO(2.85, PELVIS_AT, 0.02, 0.66, -0.14),
    TO(2.15, CHEST_TURN, -6, -4, 0), STAY(2.4, CHEST_TURN), TO(2.5, CHEST_TURN, -11, -4, 0), TO(2.85, CHEST_TURN, -5, -4, 0),
    TO(2.15, HEAD_TURN, -8, -8, 0), STAY(2.85, HEAD_TURN), TO(2.15, HAND_L, 0.48, 1.02, 0.24), STAY(2.85, HAND_L),
    // Three: he draws the point back and lunges.
    TO(3.3, SWORD_AT, -0.48, 1.06, 0.17), TO(3.5, SWORD_AT, -0.5, 1.02, 0.02),
    TO(3.8, SWORD_AT, -0.1, 1.12, 1.04), TO(4.3, SWORD_AT, -0.1, 1.1, 1.01),
    TO(3.1, SWORD_TURN, -30, 35, 0), TO(3.4, SWORD_TURN, -4, 6, 0), TO(3.78, SWORD_TURN, -5, 0, 0), STAY(4.3, SWORD_TURN),
    TO(3.5, PELVIS_AT, 0.02, 0.69, -0.1), TO(3.8, PELVIS_AT, -0.02, 0.55, 0.22), TO(4.3, PELVIS_AT, -0.02, 0.56, 0.21),
    STEP(3.5, 3.78, FOOT_R, -0.17, 0.2, -0.16, 0.62), STEP(4.38, 4.8, FOOT_R, -0.16, 0.62, -0.17, 0.2),
    TO(3.48, CHEST_TURN, 2, -42, 0), TO(3.8, CHEST_TURN, 16, 36, 8), STAY(4.3, CHEST_TURN),
    TO(3.52, HEAD_TURN, 0, 28, 0), TO(3.8, HEAD_TURN, -10, -46, 0), STAY(4.3, HEAD_TURN),
    TO(3.5, HAND_L, 0.26, 1.08, 0.48), TO(3.68, HAND_L, 0.56, 0.86, 0.3), TO(3.9, HAND_L, 0.68, 0.8, 0.02),
    STAY(4.3, HAND_L), TO(4.65, HAND_L, 0.52, 0.95, 0.15), BACK(4.95, HAND_L),
    TO(0.6, ELBOW_L, 1, -0.3, -0.45), STAY(4.6, ELBOW_L), BACK(5.1, ELBOW_L), STAY(3.2, ELBOW_R), TO(3.5, ELBOW_R, -0.7, -0.7, -0.7),
    // Back to guard.
    BACK(5, SWORD_AT), BACK(5.05, SWORD_TURN), BACK(4.95, PELVIS_AT), BACK(5, CHEST_TURN), BACK(5, HEAD_TURN),
    STAY(4.8, HOLD_HILT), BACK(5.15, HOLD_HILT), BACK(5, ELBOW_R),
    TO(5.6, PELVIS_AT, 0, 0.68, -0.02), BACK(6.2, PELVIS_AT), TO(5.65, SWORD_AT, -0.02, 1, 0.47), BACK(6.2, SWORD_AT),
};
const knight_clip CLIP_ROUTINE = {CLIP_LOOP, 6.2f, KEYS(ROUTINE),
    .cues = {{0.9f, CAMPFIRE_EVENT_SWORD_SWUNG}, {1.06f, CAMPFIRE_EVENT_STEP},
             {1.9f, CAMPFIRE_EVENT_SWORD_SWUNG | CAMPFIRE_EVENT_STEP},
             {2.2f, CAMPFIRE_EVENT_STEP}, {3.2f, CAMPFIRE_EVENT_STEP}, {3.58f, CAMPFIRE_EVENT_SWORD_SWUNG},
             {3.78f, CAMPFIRE_EVENT_STEP}, {4.8f, CAMPFIRE_EVENT_STEP}}};

// He turns the point down, drives it into the ground, and folds his hands on the pommel.
static const keyframe PLANT[] = {
    TO(0.5, SWORD_AT, -0.06, 1.14, 0.46), TO(0.68, SWORD_AT, 0.01, 1.18, 0.4), TO(0.86, SWORD_AT, 0.02, 0.77, 0.37),
    TO(0.55, SWORD_TURN, 90, 0, 50),
    STEP(0.05, 0.4, FOOT_L, 0.14, 0, 0.24, 0), TO(0.4, PELVIS_AT, 0.02, 0.785, 0), STAY(0.68, PELVIS_AT),
    TO(0.88, PELVIS_AT, 0.03, 0.7, 0), TO(1.4, PELVIS_AT, 0.04, 0.785, 0),
    TO(0.68, CHEST_TURN, -4, 0, 0), TO(0.88, CHEST_TURN, 12, 0, 0), STAY(1, CHEST_TURN), TO(1.5, CHEST_TURN, 2, 0, 0),
    TO(0.6, HEAD_TURN, 14, 0, 0), STAY(0.95, HEAD_TURN), TO(1.5, HEAD_TURN, -6, 10, 0),
    TO(0.3, HOLD_SCABBARD, 0, 0, 0), TO(0.35, HAND_L, 0.34, 1.05, 0.32),
    STAY(0.35, HOLD_HILT), TO(0.66, HOLD_HILT, 1, 1, 0), STAY(0.95, HOLD_POMMEL), TO(1.3, HOLD_POMMEL, 1, 1, 0),
    BOTH(0.6, ELBOW_L, 1, -0.6, -0.1), TO(1.5, AIR, 1, 1, 0),
};
const knight_clip CLIP_PLANT = {.seconds = 1.5f, KEYS(PLANT),
    .cues = {{0.4f, CAMPFIRE_EVENT_STEP}, {0.83f, CAMPFIRE_EVENT_SWORD_PLANTED},
             {0.06f, 0, CAMPFIRE_EVENT_STEP}}};

// He searches the dark, looks up at the moon, and bows his head.
static const keyframe GAZE[] = {
    STAY(2, HEAD_TURN), TO(4.5, HEAD_TURN, -5, 30, 0), STAY(6.5, HEAD_TURN), TO(10, HEAD_TURN, -5, -18, 0),
    STAY(11.5, HEAD_TURN), TO(13.5, HEAD_TURN, -22, 38, 0), STAY(16.5, HEAD_TURN), TO(18.5, HEAD_TURN, 18, 0, 0),
    STAY(20, HEAD_TURN), BACK(22, HEAD_TURN),
    STAY(2.3, CHEST_TURN), TO(5, CHEST_TURN, 2, 5, 0), TO(10.5, CHEST_TURN, 2, -5, 0), TO(16.5, CHEST_TURN, -1, 0, 0),
    TO(18.8, CHEST_TURN, 8, 0, 0), BACK(22, CHEST_TURN),
    STAY(7, PELVIS_AT), TO(9, PELVIS_AT, -0.01, 0.77, 0), STAY(17, PELVIS_AT), BACK(19, PELVIS_AT),
};
const knight_clip CLIP_GAZE = {CLIP_LOOP, 23, KEYS(GAZE)};
