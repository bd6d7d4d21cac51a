#include "game/campfire/knight/rig.h"

static const limb ARM = {.upper = 0.29f, .lower = 0.31f};
static const limb LEG = {.upper = 0.36f, .lower = 0.34f};
static const vec3s SHOULDER = {{0.31f, 0.35f, 0}}; // the left one, from the chest
static const vec3s HIP = {{0.12f, 0, 0}};
static const vec3s KNUCKLES = {{0, -0.04f, 0}};
static const vec3s SCABBARD_MOUTH = {{0.28f, 0.08f, 0.08f}}; // from the pelvis
static const float HILT_LENGTH = 0.1f;                       // from the hand to the blade
static const float SCABBARD_LENGTH = 0.78f;
static const float SCABBARD_CLEARANCE = 0.09f;         // of its end, over the ground
static const vec3s BOOT_MIDDLE = {{0, -0.04f, 0.05f}}; // from the ankle
static const vec3s BOOT_HALF = {{0.09f, 0.08f, 0.15f}};
static const float FIST_CURL = -1.9f;

static const skeleton_link TRUNK[] = {
    {JOINT_CHEST, JOINT_PELVIS, {{0, 0.13f, 0}}},
    {JOINT_HEAD, JOINT_CHEST, {{0, 0.47f, 0.01f}}},
    {JOINT_PLUME, JOINT_HEAD, {{0, 0.4f, 0}}},
    {JOINT_PLUME_TAIL, JOINT_PLUME, {{0, 0.13f, -0.14f}}},
};

const rig_grip RIG_GRIPS[RIG_GRIP_COUNT] = {
    {HOLD_SCABBARD, JOINT_SCABBARD, {{{-0.03f, 0.02f, 0.19f}}}},
    {HOLD_HILT, JOINT_SWORD, {{{0, 0, -0.12f}}, {{0, 0, 0}}}},
    {HOLD_POMMEL, JOINT_SWORD, {{{0, -0.03f, -0.26f}}, {{0, 0.03f, -0.16f}}}},
    {HOLD_STICK, JOINT_STICK, {{{0, 0, 0}}, {{0, 0, 0.1f}}}},
    {HOLD_LOG, JOINT_LOG, {{{0.27f, 0, -0.06f}}, {{-0.27f, 0, -0.06f}}}},
};

static vec3s radians(vec3s degrees) {
    return glms_vec3_scale(degrees, TAU / 360);
}

static vec3s on_side(vec3s left, int side) {
    return (vec3s){{left.x * side_sign(side), left.y, left.z}};
}

static transform placed(const transform *parent, vec3s at, vec3s angles) {
    return transform_child(parent, (transform){turn_from_angles(angles), at});
}

static transform frame_at(camp_spot spot) {
    return (transform){turn_from_angles((vec3s){{0, spot.heading, 0}}), camp_at(spot, 0)};
}

transform rig_log_on_pile(void) {
    transform log = frame_at(CAMP_WOODPILE);
    log.at.y = CAMP_WOODPILE_HEIGHT + CAMP_LOG_THICKNESS * 0.1f;
    return log;
}

static void place_trunk(transform *joints, const knight_pose *pose, vec3s plume) {
    const vec3s angles[JOINT_PLUME_TAIL + 1] = {
        [JOINT_CHEST] = radians(pose->of[CHEST_TURN]),
        [JOINT_HEAD] = radians(pose->of[HEAD_TURN]),
        [JOINT_PLUME] = glms_vec3_scale(plume, 0.5f),
        [JOINT_PLUME_TAIL] = plume,
    };
    joints[JOINT_PELVIS] = placed(&joints[JOINT_ROOT], pose->of[PELVIS_AT], radians(pose->of[PELVIS_TURN]));
    skeleton_place(TRUNK, COUNT_OF(TRUNK), angles, joints);
}

static void place_sword(transform *joints, const knight_pose *pose) {
    const transform *root = &joints[JOINT_ROOT];
    const vec3s belt = transform_point_back(root, transform_point(&joints[JOINT_PELVIS], SCABBARD_MOUTH));
    const transform mouth = {.at = glms_vec3_add(belt, pose->of[SCABBARD_SHIFT])};

    // The ground lifts the scabbard's end as he sinks.
    vec3s angles = radians(pose->of[SCABBARD_TURN]);
    angles.x = fminf(angles.x, asinf(clamp((mouth.at.y - SCABBARD_CLEARANCE) / SCABBARD_LENGTH, 0, 0.95f)));
    const transform aimed = {turn_from_angles(angles), mouth.at};
    joints[JOINT_SCABBARD] = placed(root, transform_point(&aimed, (vec3s){{0, 0, -HILT_LENGTH}}), angles);

    const vec3s out = pose->of[SWORD_OUT];
    const vec3s slid = transform_point(&aimed, (vec3s){{0, 0, -HILT_LENGTH - out.x}});
    joints[JOINT_SWORD] = placed(root, glms_vec3_lerp(slid, pose->of[SWORD_AT], out.y),
                                 glms_vec3_lerp(angles, radians(pose->of[SWORD_TURN]), out.y));
}

static void place_stick_and_log(transform *joints, const knight_pose *pose) {
    const transform seat = frame_at(CAMP_SEAT);
    joints[JOINT_STICK] = placed(&seat, pose->of[STICK_AT], radians(pose->of[STICK_TURN]));

    joints[JOINT_BOARD] = placed(&seat, RIG_BOARD, glms_vec3_zero());

    const transform pile = rig_log_on_pile();
    const float lifted = pose->of[HOLD_LOG].z;
    joints[JOINT_LOG] = (transform){
        glms_quat_nlerp(pile.turn, joints[JOINT_ROOT].turn, lifted),
        glms_vec3_lerp(pile.at, transform_point(&joints[JOINT_ROOT], pose->of[LOG_AT]), lifted),
    };
}

static vec3s hand_target(const transform *joints, const knight_pose *pose, int side) {
    vec3s target = transform_point(&joints[JOINT_ROOT], pose->of[HAND_L + side]);
    for (const rig_grip *grip = RIG_GRIPS; grip < RIG_GRIPS + RIG_GRIP_COUNT; grip++) {
        const float hold = pose->of[grip->channel].raw[side];
        if (hold > 0) {
            target = glms_vec3_lerp(target, transform_point(&joints[grip->prop], grip->at[side]), hold);
        }
    }
    return target;
}

static void place_arm(transform *joints, const knight_pose *pose, int side) {
    const transform *chest = &joints[JOINT_CHEST];
    const vec3s shoulder = on_side(SHOULDER, side);
    const limb_pose arm = limb_reach(ARM, transform_point(chest, shoulder), hand_target(joints, pose, side),
                                     transform_direction(chest, pose->of[ELBOW_L + side]));
    joints[JOINT_ARM_L + side] = arm.upper;
    joints[JOINT_FOREARM_L + side] = arm.lower;

    const vec3s wrist = pose->of[WRIST_L + side];
    joints[JOINT_HAND_L + side] =
        placed(&arm.lower, (vec3s){{0, -ARM.lower, 0}}, radians((vec3s){{wrist.x, wrist.y, 0}}));
    joints[JOINT_FINGERS_L + side] =
        placed(&joints[JOINT_HAND_L + side], KNUCKLES, (vec3s){{FIST_CURL * (1 - wrist.z), 0, 0}});

    // The pauldron rides part of the way with the arm.
    const vec3s elbow = glms_vec3_sub(transform_point_back(chest, arm.lower.at), shoulder);
    joints[JOINT_PAULDRON_L + side] = placed(chest, shoulder, (vec3s){{-1.6f * elbow.z, 0, 1.2f * elbow.x}});
}

// How far the boot's lowest corner is below the ankle.
static float ankle_height(const transform *foot) {
    const transform turned = {.turn = foot->turn};
    const vec3s up = transform_point_back(&turned, (vec3s){{0, 1, 0}});
    return glms_vec3_dot(glms_vec3_abs(up), BOOT_HALF) - glms_vec3_dot(up, BOOT_MIDDLE);
}

static void place_leg(transform *joints, const knight_pose *pose, int side) {
    const transform *root = &joints[JOINT_ROOT];
    transform foot = placed(root, pose->of[FOOT_L + side], radians(pose->of[FOOT_TURN_L + side]));
    foot.at.y += ankle_height(&foot);
    const limb_pose leg = limb_reach(LEG, transform_point(&joints[JOINT_PELVIS], on_side(HIP, side)), foot.at,
                                     transform_direction(root, pose->of[KNEE_L + side]));
    joints[JOINT_THIGH_L + side] = leg.upper;
    joints[JOINT_SHIN_L + side] = leg.lower;
    joints[JOINT_FOOT_L + side] = (transform){foot.turn, leg.end};
}

// The tabard lies on whichever thigh is farther forward.
static void place_tabard(transform *joints) {
    float lift = 0;
    for (int side = 0; side < SIDES; side++) {
        const vec3s knee = transform_point_back(&joints[JOINT_PELVIS], joints[JOINT_SHIN_L + side].at);
        lift = fmaxf(lift, atan2f(knee.z, -knee.y));
    }
    joints[JOINT_TABARD] =
        placed(&joints[JOINT_PELVIS], (vec3s){{0, 0.06f, 0.16f}}, (vec3s){{-0.75f * lift, 0, 0}});
}

void rig_place(knight_rig *rig, const knight_pose *pose, camp_spot spot, vec3s plume) {
    rig->of[JOINT_ROOT] = frame_at(spot);
    place_trunk(rig->of, pose, plume);
    place_sword(rig->of, pose);
    place_stick_and_log(rig->of, pose);
    for (int side = 0; side < SIDES; side++) {
        place_arm(rig->of, pose, side);
        place_leg(rig->of, pose, side);
    }
    place_tabard(rig->of);
}
