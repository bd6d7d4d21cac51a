#include "engine/gfx/voxel/skeleton.h"

#include "engine/gfx/geometry.h"

#include <cglm/struct.h>

static const float TINY = 1e-4f;

versors turn_from_angles(vec3s angles) {
    const versors pitch = {{sinf(angles.x / 2), 0, 0, cosf(angles.x / 2)}};
    const versors yaw = {{0, sinf(angles.y / 2), 0, cosf(angles.y / 2)}};
    const versors roll = {{0, 0, sinf(angles.z / 2), cosf(angles.z / 2)}};
    return glms_quat_mul(yaw, glms_quat_mul(pitch, roll));
}

// The turn that takes y to `up`, and x as near to `side` as that allows. The two must not be parallel.
static versors turn_from_axes(vec3s up, vec3s side) {
    mat3s axes;
    axes.col[1] = glms_vec3_normalize(up);
    axes.col[2] = glms_vec3_crossn(side, up);
    axes.col[0] = glms_vec3_cross(axes.col[1], axes.col[2]);
    return glms_mat3_quat(axes);
}

// Turns stay of unit length, so these skip the normalising that is most of glms_quat_rotatev's cost.
static vec3s rotate(float x, float y, float z, float w, vec3s v) {
    const float tx = 2 * (y * v.z - z * v.y);
    const float ty = 2 * (z * v.x - x * v.z);
    const float tz = 2 * (x * v.y - y * v.x);
    return (vec3s){
        {v.x + w * tx + y * tz - z * ty, v.y + w * ty + z * tx - x * tz, v.z + w * tz + x * ty - y * tx}};
}

vec3s transform_direction(const transform *frame, vec3s local) {
    return rotate(frame->turn.x, frame->turn.y, frame->turn.z, frame->turn.w, local);
}

vec3s transform_point(const transform *frame, vec3s local) {
    return glms_vec3_add(frame->at, transform_direction(frame, local));
}

vec3s transform_point_back(const transform *frame, vec3s world) {
    return rotate(frame->turn.x, frame->turn.y, frame->turn.z, -frame->turn.w,
                  glms_vec3_sub(world, frame->at));
}

transform transform_child(const transform *parent, transform local) {
    return (transform){glms_quat_mul(parent->turn, local.turn), transform_point(parent, local.at)};
}

void skeleton_place(const skeleton_link *links, int count, const vec3s *angles, transform *world) {
    for (const skeleton_link *link = links; link < links + count; link++) {
        const transform local = {turn_from_angles(angles[link->joint]), link->offset};
        world[link->joint] = transform_child(&world[link->parent], local);
    }
}

// The unit vector along the part of `wanted` that is square to the unit vector `line`.
static vec3s square_to(vec3s line, vec3s wanted) {
    const vec3s rest = glms_vec3_muladds(line, -glms_vec3_dot(wanted, line), wanted);
    if (glms_vec3_norm(rest) > TINY) {
        return glms_vec3_normalize(rest);
    }
    return glms_vec3_crossn(line, fabsf(line.x) < 0.5f ? (vec3s){{1, 0, 0}} : (vec3s){{0, 1, 0}});
}

limb_pose limb_reach(limb bones, vec3s root, vec3s target, vec3s bend) {
    const vec3s gap = glms_vec3_sub(target, root);
    const float wanted = glms_vec3_norm(gap);
    const vec3s line = wanted > TINY ? glms_vec3_divs(gap, wanted) : (vec3s){{0, -1, 0}};
    const vec3s out = square_to(line, bend);

    const float span = clamp(wanted, fabsf(bones.upper - bones.lower) + TINY, bones.upper + bones.lower);
    const float along = (bones.upper * bones.upper - bones.lower * bones.lower + span * span) / (2 * span);
    const float aside = sqrtf(fmaxf(0, bones.upper * bones.upper - along * along));
    const vec3s middle = glms_vec3_muladds(out, aside, glms_vec3_muladds(line, along, root));
    const vec3s end = glms_vec3_muladds(line, span, root);

    const vec3s hinge = glms_vec3_cross(out, line);
    return (limb_pose){
        .upper = {turn_from_axes(glms_vec3_sub(root, middle), hinge), root},
        .lower = {turn_from_axes(glms_vec3_sub(middle, end), hinge), middle},
        .end = end,
    };
}
