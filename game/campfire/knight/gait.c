#include "game/campfire/knight/gait.h"

#include "engine/gfx/draw/easing.h"
#include "game/campfire/knight/route.h"

// How far a foot may come down from the other. Outward is away from it, so that the legs never cross.
static const float STRIDE = 0.58f;
static const float STRIDE_FIRST = 0.36f;
static const float STRIDE_BACK = 0.28f;
static const float STRIDE_OUTWARD = 0.24f;
static const float STRIDE_INWARD = 0.04f;
static const float TURN_OUTWARD = 1.15f;
static const float TURN_INWARD = 0.4f;

static const float SINK = 0.4f; // of his hips, by the square of how far each foot is from under them

static const float SHUFFLE_SECONDS = 0.25f;
static const float STRIDE_SECONDS = 0.39f;

static float distance_between(camp_spot a, camp_spot b) {
    return hypotf(a.x - b.x, a.z - b.z);
}

static bool same_spot(camp_spot a, camp_spot b) {
    return distance_between(a, b) < 1e-3f && fabsf(remainderf(a.heading - b.heading, TAU)) < 1e-3f;
}

static camp_spot spot_mix(camp_spot from, camp_spot to, float share) {
    return (camp_spot){mix(from.x, to.x, share), mix(from.z, to.z, share),
                       mix(from.heading, to.heading, share)};
}

// The inverse of route_offset: x is to the left of `from`, and z ahead of it.
static camp_spot seen_from(camp_spot from, camp_spot spot) {
    const camp_spot back =
        route_offset((camp_spot){.heading = -from.heading}, spot.x - from.x, spot.z - from.z);
    return (camp_spot){back.x, back.z, spot.heading - from.heading};
}

knight_gait gait_standing(camp_spot spot) {
    return (knight_gait){.body = spot, .stances = {spot, spot}};
}

bool gait_stands_at(const knight_gait *gait, camp_spot goal) {
    return !gait->stepping && same_spot(gait->stances[SIDE_LEFT], goal) &&
           same_spot(gait->stances[SIDE_RIGHT], goal);
}

// The stance that he would take next if his legs allowed, seen from the one that bears him.
static camp_spot wanted_step(camp_spot bearing, camp_spot goal) {
    const float distance = distance_between(bearing, goal);
    if (distance <= STRIDE) {
        const camp_spot last = seen_from(bearing, goal);
        return (camp_spot){last.x, last.z, remainderf(last.heading, TAU)};
    }
    const float turn = remainderf(route_heading(bearing, goal) - bearing.heading, TAU);
    const float even_stride = distance / ceilf(distance / STRIDE + 0.05f);
    const float length = even_stride * saturate(cosf(turn) + 0.2f);
    return (camp_spot){length * sinf(turn), length * cosf(turn), turn};
}

static camp_spot next_stance(const knight_gait *gait, camp_spot goal) {
    const camp_spot bearing = gait->stances[!gait->swing];
    const camp_spot wanted = wanted_step(bearing, goal);
    const float outward = side_sign(gait->swing);
    const float longest = fminf(STRIDE, STRIDE_FIRST + distance_between(bearing, gait->lifted_from));
    camp_spot next =
        route_offset(bearing, outward * clamp(outward * wanted.x, -STRIDE_INWARD, STRIDE_OUTWARD),
                     clamp(wanted.z, -STRIDE_BACK, longest));
    next.heading += outward * clamp(outward * wanted.heading, -TURN_INWARD, TURN_OUTWARD);
    return route_keep_clear(next, goal);
}

// From 0 on the spot to 1 in full stride.
static float step_size(const knight_gait *gait) {
    return distance_between(gait->lifted_from, gait->stances[gait->swing]) / (2 * STRIDE);
}

static void begin_step(knight_gait *gait, camp_spot goal) {
    if (same_spot(gait->stances[SIDE_LEFT], gait->stances[SIDE_RIGHT])) {
        gait->swing = wanted_step(gait->body, goal).heading > 0 ? SIDE_LEFT : SIDE_RIGHT;
    } else {
        gait->swing = gait->swing == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
    }
    const camp_spot from = gait->lifted_from = gait->stances[gait->swing];
    const camp_spot to = gait->stances[gait->swing] = next_stance(gait, goal);
    gait->stepping = true;
    gait->time = 0;
    gait->duration = mix(SHUFFLE_SECONDS, STRIDE_SECONDS, sqrtf(step_size(gait)));

    // The body is midway between the stances, so it goes half as far as the foot.
    const float rate = same_spot(to, gait->stances[!gait->swing]) ? 0 : 0.5f / gait->duration;
    gait->start_velocity = gait->end_velocity;
    gait->end_velocity =
        (camp_spot){(to.x - from.x) * rate, (to.z - from.z) * rate, (to.heading - from.heading) * rate};
}

static camp_spot body_in_step(const knight_gait *gait) {
    const camp_spot from = spot_mix(gait->lifted_from, gait->stances[!gait->swing], 0.5f);
    const camp_spot to = spot_mix(gait->stances[SIDE_LEFT], gait->stances[SIDE_RIGHT], 0.5f);
    const camp_spot leaving = spot_mix((camp_spot){0}, gait->start_velocity, gait->duration);
    const camp_spot arriving = spot_mix((camp_spot){0}, gait->end_velocity, gait->duration);
    const float progress = gait->time / gait->duration;
    return (camp_spot){
        keyframes_curve(from.x, leaving.x, to.x, arriving.x, progress),
        keyframes_curve(from.z, leaving.z, to.z, arriving.z, progress),
        keyframes_curve(from.heading, leaving.heading, to.heading, arriving.heading, progress)};
}

bool gait_tick(knight_gait *gait, camp_spot goal) {
    const float seconds = 1.0f / TICKS_PER_SECOND;
    if (!gait->stepping && !gait_stands_at(gait, goal)) {
        begin_step(gait, goal);
    }
    const float pace = hypotf(gait->end_velocity.x, gait->end_velocity.z) * STRIDE_SECONDS / STRIDE;
    gait->pace = motion_follow(gait->pace, pace, 0.2f, seconds);
    if (!gait->stepping) {
        return false;
    }
    gait->time = fminf(gait->time + seconds, gait->duration);
    gait->body = body_in_step(gait);
    gait->stepping = gait->time < gait->duration;
    return !gait->stepping;
}

static void place_feet(const knight_gait *gait, knight_pose *pose, float progress) {
    for (int side = 0; side < SIDES; side++) {
        const bool swings = side == gait->swing && gait->stepping;
        const camp_spot stance = swings
                                     ? spot_mix(gait->lifted_from, gait->stances[side], ease_in_out(progress))
                                     : gait->stances[side];
        vec3s *foot = &pose->of[FOOT_L + side];
        const camp_spot seen = seen_from(gait->body, route_offset(stance, foot->x, foot->z));
        const vec3s placed = {{seen.x, 0, seen.z}};
        pose->of[PELVIS_AT].y -= SINK * glms_vec3_distance2(*foot, placed);
        *foot = placed;
        pose->of[FOOT_TURN_L + side].y += glm_deg(seen.heading);
        pose->of[KNEE_L + side] = glms_vec3_rotate(pose->of[KNEE_L + side], seen.heading, GLMS_YUP);
        if (swings) {
            // Off the toe, and onto the heel.
            foot->y = mix(0.045f, 0.06f, step_size(gait)) * sinf(progress * TAU / 2);
            pose->of[FOOT_TURN_L + side].x += 24 * step_size(gait) * sinf(progress * TAU);
        }
    }
}

void gait_apply(const knight_gait *gait, knight_pose *pose) {
    pose->of[PELVIS_AT].y -= 0.008f * gait->pace;
    pose->of[CHEST_TURN].x += 6 * gait->pace;
    pose->of[HEAD_TURN].x -= 4 * gait->pace;
    if (!gait->stepping && same_spot(gait->stances[SIDE_LEFT], gait->stances[SIDE_RIGHT])) {
        return;
    }
    const float progress = gait->time / gait->duration;
    place_feet(gait, pose, progress);

    // He shifts over the foot that bears him, and swings his arms against his legs.
    const float spread = pose->of[FOOT_L].z - pose->of[FOOT_R].z;

    const float shift = -side_sign(gait->swing) * sinf(progress * TAU / 2);
    pose->of[PELVIS_AT].x += 0.022f * shift;
    pose->of[PELVIS_TURN].y -= 9 * spread;
    pose->of[CHEST_TURN].y += 22 * spread;
    pose->of[CHEST_TURN].z -= 1.5f * shift;
    pose->of[HEAD_TURN].y -= 12 * spread;
    for (int side = 0; side < SIDES; side++) {
        pose->of[HAND_L + side].z -= 0.42f * side_sign(side) * spread;
    }
}
