#include "game/campfire/knight/cape.h"

#include "engine/gfx/draw/easing.h"
#include "game/campfire/context.h"
#include "game/campfire/knight/model.h"
#include "game/campfire/random.h"

#include <string.h>

static const float ROW_LENGTH = 0.175f;
static const float HALF_WIDTHS[CAPE_ROWS] = {0.2f, 0.25f, 0.28f, 0.31f, 0.33f, 0.35f, 0.37f};
static const vec3s COLLAR = {{0, 0.45f, -0.2f}}; // from the chest
static const float THICKNESS = 0.04f;
static const float FLOOR = 0.06f; // above the bedroll

// Metres a second squared.
static const float GRAVITY = 7;
static const float DRAPE = 3; // toward his feet, so that it slides under him as he lies down
static const float WIND = 6;
static const float PLEAT = 1.1f; // on every other column
static const float SPREAD = 50;  // for each metre that a point is out of its column

// The share of its speed that a point keeps each tick.
static const float AIR_KEEPS = 0.968f;
static const float FLOOR_KEEPS = 0.6f;

// The cape stays behind this wall in a joint's frame, which curves forward beyond its edges.
typedef struct {
    rig_joint joint;
    float half_width, bottom, top, depth;
} back_wall;

static const back_wall WALLS[] = {
    {JOINT_CHEST, 0.4f, -0.05f, 0.6f, 0.2f},
    {JOINT_PELVIS, 0.3f, -0.16f, 0.15f, 0.21f},
};
static const float WALL_CURVE = 4;
static const float PINCH = 0.035f;
static const float LEG_RADIUS = 0.19f;
static const float SCABBARD_RADIUS = 0.14f; // too thick to slip between the points

// From -1 on his right to 1 on his left.
static float across(int column) {
    return 2 * (float)column / (CAPE_COLUMNS - 1) - 1;
}

static float beyond(float value, float low, float high) {
    return value - clamp(value, low, high);
}

static vec3s behind_wall(vec3s at, const transform *frame, const back_wall *wall) {
    const vec3s local = transform_point_back(frame, at);
    const float x = beyond(local.x, -wall->half_width, wall->half_width);
    const float y = beyond(local.y, wall->bottom, wall->top);
    // It gives where he lies on it, rather than shooting out from under him.
    const float give = PINCH * saturate(1 - (at.y - FLOOR) / 0.15f);
    const float inside = local.z + wall->depth - give - WALL_CURVE * (x * x + y * y);
    if (inside <= 0) {
        return at;
    }
    const vec3s out = {{2 * WALL_CURVE * x, 2 * WALL_CURVE * y, -1}};
    return transform_point(frame, glms_vec3_muladds(out, inside / glms_vec3_norm2(out), local));
}

static vec3s off_bone(vec3s at, vec3s from, vec3s to, float radius) {
    const vec3s bone = glms_vec3_sub(to, from);
    const vec3s offset = glms_vec3_sub(at, from);
    const vec3s away =
        glms_vec3_muladds(bone, -saturate(glms_vec3_dot(offset, bone) / glms_vec3_norm2(bone)), offset);
    const float distance = glms_vec3_norm(away);
    return distance < radius && distance > 0 ? glms_vec3_muladds(away, radius / distance - 1, at) : at;
}

static vec3s outside_body(vec3s at, const knight_rig *rig, int row) {
    for (int side = 0; side < SIDES && row > CAPE_ROWS / 2; side++) {
        const vec3s knee = rig->of[JOINT_SHIN_L + side].at;
        at = off_bone(at, rig->of[JOINT_THIGH_L + side].at, knee, LEG_RADIUS);
        at = off_bone(at, knee, rig->of[JOINT_FOOT_L + side].at, LEG_RADIUS);
    }
    const transform *scabbard = &rig->of[JOINT_SCABBARD];
    at = off_bone(at, scabbard->at, transform_point(scabbard, RIG_SWORD_TIP), SCABBARD_RADIUS);
    for (const back_wall *wall = WALLS; wall < WALLS + COUNT_OF(WALLS); wall++) {
        at = behind_wall(at, &rig->of[wall->joint], wall);
    }
    const float clear = fmaxf(1, CAMP_FIRE_RADIUS / sqrtf(at.x * at.x + at.z * at.z));
    return (vec3s){{at.x * clear, fmaxf(at.y, FLOOR), at.z * clear}};
}

// Cloth pulls but does not push. `share` of the pull moves `a`.
static void tether(vec3s *a, vec3s *b, float length, float share) {
    const vec3s gap = glms_vec3_sub(*b, *a);
    const float distance = glms_vec3_norm(gap);
    if (distance > length) {
        const float excess = 1 - length / distance;
        *a = glms_vec3_muladds(gap, excess * share, *a);
        *b = glms_vec3_muladds(gap, excess * (share - 1), *b);
    }
}

static vec3s hanging_point(const knight_rig *rig, int row, int column) {
    const vec3s local = {{across(column) * HALF_WIDTHS[row], COLLAR.y - ROW_LENGTH * (float)row, COLLAR.z}};
    return transform_point(&rig->of[JOINT_CHEST], local);
}

static void apply_forces(knight_cape *cape, const knight_rig *rig, float wind, double time) {
    const vec3s left = transform_direction(&rig->of[JOINT_PELVIS], GLMS_XUP);
    const vec3s back = transform_direction(&rig->of[JOINT_ROOT], (vec3s){{0.45f, 0, -1}});
    const vec3s weight = glms_vec3_add(transform_direction(&rig->of[JOINT_CHEST], (vec3s){{0, -DRAPE, 0}}),
                                       (vec3s){{0, -GRAVITY, 0}});
    const float middle = glms_vec3_dot(hanging_point(rig, 0, CAPE_COLUMNS / 2), left);
    const float gust = WIND * wind * mix(0.35f, 1, camp_noise_1d(time * 0.5, 11));
    const float phase = TAU * motion_cycle(time, 1.1f);
    for (int row = 1; row < CAPE_ROWS; row++) {
        for (int column = 0; column < CAPE_COLUMNS; column++) {
            const vec3s at = cape->at[row][column];
            const float ripple = 1 + 1.1f * sinf(phase - 0.9f * (float)row + 1.2f * (float)column);
            const float astray = glms_vec3_dot(at, left) - middle - across(column) * HALF_WIDTHS[row];
            const vec3s push = glms_vec3_muladds(
                left, -SPREAD * astray,
                glms_vec3_muladds(back, gust * ripple + PLEAT * (float)(column % 2), weight));
            const vec3s moved = glms_vec3_sub(at, cape->before[row][column]);
            cape->before[row][column] = at;
            cape->at[row][column] =
                glms_vec3_muladds(push, TICK_SECONDS * TICK_SECONDS,
                                  glms_vec3_muladds(moved, at.y > FLOOR ? AIR_KEEPS : FLOOR_KEEPS, at));
        }
    }
}

void cape_tick(knight_cape *cape, const knight_rig *rig, float wind, double time) {
    apply_forces(cape, rig, wind, time);
    for (int column = 0; column < CAPE_COLUMNS; column++) {
        cape->at[0][column] = hanging_point(rig, 0, column);
    }
    for (int row = 1; row < CAPE_ROWS; row++) {
        for (int column = 0; column < CAPE_COLUMNS; column++) {
            tether(&cape->at[row - 1][column], &cape->at[row][column], ROW_LENGTH, row == 1 ? 0 : 0.5f);
            if (column > 0) {
                tether(&cape->at[row][column - 1], &cape->at[row][column], HALF_WIDTHS[row] * 0.56f, 0.5f);
            }
        }
    }
    for (int row = 1; row < CAPE_ROWS; row++) {
        for (int column = 0; column < CAPE_COLUMNS; column++) {
            cape->at[row][column] = outside_body(cape->at[row][column], rig, row);
        }
    }
}

void cape_start(knight_cape *cape, const knight_rig *rig) {
    const vec3s back = transform_direction(&rig->of[JOINT_ROOT], (vec3s){{0, 0, -1}});
    for (int row = 0; row < CAPE_ROWS; row++) {
        for (int column = 0; column < CAPE_COLUMNS; column++) {
            // What would be under the ground lies on it, behind him.
            vec3s at = hanging_point(rig, row, column);
            const float sunk = fmaxf(0, FLOOR - at.y);
            at.y += sunk;
            cape->at[row][column] = glms_vec3_muladds(back, sunk, at);
        }
    }
    memcpy(cape->before, cape->at, sizeof cape->at);
    for (int tick = -TICKS_PER_SECOND; tick < 0; tick++) {
        cape_tick(cape, rig, 0, 0);
    }
}

void cape_draw(const knight_cape *cape, solid_list *list) {
    for (int row = 1; row < CAPE_ROWS; row++) {
        for (int column = 1; column < CAPE_COLUMNS; column++) {
            const vec3s corners[] = {cape->at[row - 1][column - 1], cape->at[row - 1][column],
                                     cape->at[row][column - 1], cape->at[row][column]};
            solid panel = model_material(column % 2 ? MATERIAL_CAPE : MATERIAL_CAPE_FOLD);
            panel.transform = model_panel(corners, THICKNESS);
            solid_add(list, &panel);
        }
    }
}
