#include "game/campfire/knight/keyframe_macros.h"

// clang-format off

// He takes up the stick with his left hand, and lowers it over the flame with both.
static const keyframe TAKE_STICK[] = {
    TO(0.3, HEAD_TURN, 14, 42, 0), TO(0.75, HEAD_TURN, -10, 22, 0), TO(1.4, HEAD_TURN, -8, 0, 0),
    TO(0.45, CHEST_TURN, 8, 22, -22), TO(0.9, CHEST_TURN, 5, 6, 0), TO(1.4, CHEST_TURN, 13, 0, 0),
    TO(0.3, HAND_L, 0.62, 0.32, -0.1), TO(0.45, HOLD_STICK, 1, 0, 0), STAY(1.05, HOLD_STICK), TO(1.4, HOLD_STICK, 1, 1, 1),
    TO(0.45, WRIST_L, 0, 0, 0), TO(0.5, WRIST_R, 0, 0, 0), TO(0.5, HAND_R, -0.26, 0.46, 0.04),
    STAY(0.48, STICK_AT), TO(0.74, STICK_AT, 0.74, 0.4, -0.24), TO(1.08, STICK_AT, 0.32, 0.55, 0.1),
    TO(1.4, STICK_AT, 0.01, 0.47, 0.11),
    STAY(0.48, STICK_TURN), TO(0.8, STICK_TURN, -62, 110, 0), TO(1.05, STICK_TURN, -60, 25, 0), TO(1.4, STICK_TURN, -27, -3, 0),
};
const knight_clip CLIP_TAKE_STICK = {.seconds = 1.4f, KEYS(TAKE_STICK)};

#define BITE(time) \
    STAY((time) - 0.3, CHEST_TURN), TO(time, CHEST_TURN, 12, -3, 0), TO((time) + 0.3, CHEST_TURN, 3, 0, 0), \
    TO(time, HEAD_TURN, 2, -12, 0), TO((time) + 0.3, HEAD_TURN, -14, 6, 0), TO((time) + 0.55, HEAD_TURN, -4, 0, 0), \
    TO((time) + 0.75, HEAD_TURN, -11, 0, 0), TO((time) + 0.95, HEAD_TURN, -4, -4, 0)

static const keyframe ROAST[] = {
    // He turns it this way and that,
    STAY(0.8, STICK_TURN), TO(2.2, STICK_TURN, -25, -3, 150), TO(3.4, STICK_TURN, -28, -5, 160),
    TO(4.8, STICK_TURN, -26, -6, 10), TO(6, STICK_TURN, -28, -4, 0), TO(7.4, STICK_TURN, -25, -2, -150),
    TO(9.6, STICK_TURN, -27, -4, -160),
    TO(2.2, WRIST_L, 0, 30, 0), TO(4.8, WRIST_L, 0, 0, 0), TO(7.4, WRIST_L, 0, -30, 0), BACK(11, WRIST_L),
    TO(3, HEAD_TURN, -8, 0, 7), TO(7, HEAD_TURN, -7, 0, -6), TO(9.6, HEAD_TURN, -8, 0, 0),
    TO(4, STICK_AT, 0.01, 0.48, 0.13), BACK(9.6, STICK_AT), TO(4, CHEST_TURN, 16, 0, 0), BACK(9.6, CHEST_TURN),
    // lifts it to look, and shakes his head: not yet.
    TO(10.8, STICK_TURN, -52, -4, -90), TO(13, STICK_TURN, -54, -4, 40), BACK(14.4, STICK_TURN),
    TO(10.8, STICK_AT, 0.01, 0.46, 0.1), STAY(13, STICK_AT), BACK(14.4, STICK_AT),
    STAY(9.6, HOLD_STICK), TO(10.6, HOLD_STICK, 1, 1, 0.3), STAY(13.2, HOLD_STICK), BACK(14.4, HOLD_STICK),
    TO(10.8, CHEST_TURN, 5, 0, 0), STAY(13, CHEST_TURN), BACK(14.4, CHEST_TURN),
    TO(10.8, HEAD_TURN, -24, 0, 8), STAY(11.9, HEAD_TURN), TO(12.2, HEAD_TURN, -20, 12, 0),
    TO(12.5, HEAD_TURN, -20, -12, 0), TO(12.8, HEAD_TURN, -20, 8, 0), BACK(14.2, HEAD_TURN),
    // He gives it a while longer,
    TO(16.5, STICK_TURN, -25, -4, 140), TO(19, STICK_TURN, -28, -3, -20), BACK(20, STICK_TURN),
    TO(17, HEAD_TURN, -7, 0, 7), BACK(20, HEAD_TURN), STAY(20, STICK_AT), STAY(20, CHEST_TURN), STAY(19.8, HOLD_STICK),
    // swings it round to his visor, with his free hand under it,
    TO(20.5, HOLD_STICK, 1, 0, 0), TO(21.6, STICK_AT, 0.72, 0.42, -0.02), TO(21.6, STICK_TURN, -26, -79, 0),
    TO(21.4, CHEST_TURN, 6, 0, 0), TO(21.4, HEAD_TURN, -4, -8, 0),
    STAY(20.2, HAND_R), TO(21.6, HAND_R, -0.24, 0.68, 0.12), STAY(20.2, WRIST_R), TO(21.6, WRIST_R, 10, 70, 1),
    // takes three bites, chews,
    BITE(22.4), BITE(23.8), BITE(25.2),
    // and puts the rest back.
    STAY(26.2, STICK_AT), STAY(26.2, STICK_TURN), STAY(26.2, HAND_R), STAY(26.2, WRIST_R), STAY(27.2, HOLD_STICK),
    BACK(27.8, STICK_AT), BACK(27.8, STICK_TURN), BACK(27.6, HAND_R), BACK(27.6, WRIST_R), BACK(28, HOLD_STICK),
    BACK(27.8, CHEST_TURN), BACK(27.8, HEAD_TURN),
};
const knight_clip CLIP_ROAST = {CLIP_LOOP, 28, KEYS(ROAST),
    .cues = {{0.2f, CAMPFIRE_EVENT_SIZZLE}, {2.4f, CAMPFIRE_EVENT_SIZZLE}, {5, CAMPFIRE_EVENT_SIZZLE},
             {7.6f, CAMPFIRE_EVENT_SIZZLE},
             {14.4f, CAMPFIRE_EVENT_SIZZLE}, {17, CAMPFIRE_EVENT_SIZZLE},
             {22.4f, CAMPFIRE_EVENT_BITE}, {23.8f, CAMPFIRE_EVENT_BITE}, {25.2f, CAMPFIRE_EVENT_BITE}}};

// He bends to the pile, takes the weight in his legs, and leans back against it.
static const keyframe LIFT_LOG[] = {
    TO(0.55, PELVIS_AT, 0, 0.59, -0.08), TO(0.72, PELVIS_AT, 0, 0.56, -0.09), TO(1.3, PELVIS_AT, 0, 0.785, -0.01),
    TO(0.55, PELVIS_TURN, 28, 0, 0), STAY(0.72, PELVIS_TURN), TO(1.25, PELVIS_TURN, 0, 0, 0),
    TO(0.58, CHEST_TURN, 24, 0, 0), TO(0.75, CHEST_TURN, 20, 0, 0), TO(1.3, CHEST_TURN, -6, 0, 0),
    TO(0.25, HEAD_TURN, 16, 0, 0), TO(0.75, HEAD_TURN, -14, 0, 0), TO(1.3, HEAD_TURN, 6, 0, 0),
    TO(0.3, SCABBARD_TURN, 52, 184, 0), TO(0.3, SCABBARD_SHIFT, 0.02, 0, -0.08),
    TO(0.25, HOLD_SCABBARD, 0, 0, 0), BOTH(0.4, HAND_L, 0.4, 0.68, 0.4),
    BOTH_TURN(0.35, WRIST_L, 10, 0, 1), BOTH_TURN(0.65, WRIST_L, 0, 0, 0.2), BOTH(0.5, ELBOW_L, 0.7, -0.6, -0.5),
    STAY(0.2, HOLD_LOG), TO(0.6, HOLD_LOG, 1, 1, 0), STAY(0.68, HOLD_LOG), TO(0.9, HOLD_LOG, 1, 1, 1),
    STAY(0.68, LOG_AT), TO(0.95, LOG_AT, 0, 0.76, 0.55), TO(1.3, LOG_AT, 0, 0.98, 0.38),
};
const knight_clip CLIP_LIFT_LOG = {
    .seconds = 1.3f, KEYS(LIFT_LOG), .cues = {{0.7f, CAMPFIRE_EVENT_LOG_TAKEN, CAMPFIRE_EVENT_LOG_TAKEN}}};

// He dips, heaves it underhand, shields his face from the flare, and dusts his hands.
static const keyframe THROW_LOG[] = {
    TO(0.42, PELVIS_AT, 0, 0.66, -0.1), TO(0.72, PELVIS_AT, 0, 0.795, 0.04), TO(1.25, PELVIS_AT, 0, 0.78, 0.02),
    TO(1.6, PELVIS_AT, 0, 0.76, -0.07), TO(2.4, PELVIS_AT, 0, 0.795, 0),
    TO(0.42, PELVIS_TURN, 16, 0, 0), TO(0.75, PELVIS_TURN, 0, 0, 0),
    TO(0.45, CHEST_TURN, 16, 0, 0), TO(0.8, CHEST_TURN, -5, 0, 0), TO(1.3, CHEST_TURN, 6, 0, 0),
    TO(1.6, CHEST_TURN, -9, 10, 0), TO(2.2, CHEST_TURN, 4, 0, 0), TO(2.9, CHEST_TURN, 2, 0, 0),
    TO(0.45, HEAD_TURN, -18, 0, 0), TO(0.9, HEAD_TURN, -6, 0, 0), TO(1.35, HEAD_TURN, 16, 0, 0),
    TO(1.6, HEAD_TURN, 8, 18, 0), TO(2.2, HEAD_TURN, 14, 0, 0), TO(2.9, HEAD_TURN, 0, 0, 0),
    TO(0.45, LOG_AT, 0, 0.66, 0.36), TO(0.7, LOG_AT, 0, 1.16, 0.6), TO(0.85, LOG_AT, 0, 1.36, 0.6),
    STAY(0.7, HOLD_LOG), TO(0.9, HOLD_LOG, 0, 0, 1), TO(1.2, HOLD_LOG, 0, 0, 0),
    BOTH_STAY(0.62, WRIST_L), BOTH_TURN(0.8, WRIST_L, 10, 0, 1), BOTH_STAY(2.5, WRIST_L), BOTH_TURN(2.9, WRIST_L, 0, 0, 0),
    BOTH(0.7, HAND_L, 0.3, 1.2, 0.54), BOTH(0.92, HAND_L, 0.36, 1.42, 0.52), BOTH(1.3, HAND_L, 0.36, 1.08, 0.42),
    TO(1.6, HAND_R, -0.08, 1.44, 0.32), TO(1.75, HAND_R, -0.08, 1.42, 0.33), TO(1.7, HAND_L, 0.38, 0.95, 0.2),
    TO(2.1, HAND_R, -0.07, 1.12, 0.38), TO(2.25, HAND_R, -0.06, 1, 0.36), TO(2.4, HAND_R, -0.07, 1.1, 0.38),
    TO(2.1, HAND_L, 0.07, 1, 0.36), TO(2.25, HAND_L, 0.06, 1.12, 0.38), TO(2.4, HAND_L, 0.07, 1, 0.36),
    TO(2.65, HAND_R, -0.32, 0.87, 0.28), TO(2.9, HAND_R, -0.4, 0.74, 0.06),
    TO(2.65, HAND_L, 0.36, 0.92, 0.28), TO(2.9, HAND_L, 0.42, 0.76, 0.06),
    STAY(2.6, HOLD_SCABBARD), TO(2.9, HOLD_SCABBARD, 1, 0, 0), BOTH_STAY(2.4, ELBOW_L),
    STAY(1.2, SCABBARD_TURN), STAY(1.2, SCABBARD_SHIFT), TO(2.9, SCABBARD_TURN, 52, 162, 0), TO(2.9, SCABBARD_SHIFT, 0, 0, 0),
    TO(2.9, ELBOW_L, 0.7, -0.2, -0.7), TO(2.9, ELBOW_R, -0.5, -0.2, -0.8),
};
const knight_clip CLIP_THROW_LOG = {
    CLIP_FINAL, 2.9f, KEYS(THROW_LOG), .cues = {{0.7f, CAMPFIRE_EVENT_LOG_THROWN}}};
