#include "engine/gfx/voxel/skeleton.h"

#include "engine/base/rng.h"
#include "tests/support/test.h"

#include <cglm/struct.h>

static const limb ARM = {.upper = 0.3f, .lower = 0.4f};

static void assert_near(vec3s got, vec3s wanted) {
    assert_true(glms_vec3_distance(got, wanted) < 1e-3f);
}

static vec3s any_vector(rng *random, float size) {
    vec3s made;
    for (int axis = 0; axis < 3; axis++) {
        made.raw[axis] = size * (float)(rng_below(random, 2001) - 1000) / 1000;
    }
    return made;
}

static void assert_bones_meet(const limb_pose *pose) {
    assert_near(transform_point(&pose->upper, (vec3s){{0, -ARM.upper, 0}}), pose->lower.at);
    assert_near(transform_point(&pose->lower, (vec3s){{0, -ARM.lower, 0}}), pose->end);
}

TEST(angles_roll_then_pitch_then_yaw) {
    const transform turned = {.turn = turn_from_angles((vec3s){{GLM_PI_2f, GLM_PI_2f, GLM_PI_2f}})};
    assert_near(transform_point(&turned, (vec3s){{1, 0, 0}}), (vec3s){{1, 0, 0}});
    assert_near(transform_point(&turned, (vec3s){{0, 0, 1}}), (vec3s){{0, -1, 0}});
}

TEST(transforms_agree_with_cglm_and_can_be_undone) {
    rng random = rng_seeded(1, 0);
    for (int i = 0; i < 200; i++) {
        const transform frame = {turn_from_angles(any_vector(&random, 4)), any_vector(&random, 3)};
        const vec3s local = any_vector(&random, 2);
        assert_near(transform_direction(&frame, local), glms_quat_rotatev(frame.turn, local));
        assert_near(transform_point_back(&frame, transform_point(&frame, local)), local);
    }
}

TEST(a_joint_carries_its_children) {
    const skeleton_link links[] = {{1, 0, {{0, 1, 0}}}, {2, 1, {{0, 0, 2}}}};
    const vec3s angles[3] = {[1] = {{0, GLM_PI_2f, 0}}};
    transform world[3] = {{glms_quat_identity(), {{5, 0, 0}}}};
    skeleton_place(links, COUNT_OF(links), angles, world);
    assert_near(world[1].at, (vec3s){{5, 1, 0}});
    assert_near(world[2].at, (vec3s){{7, 1, 0}});
}

TEST(a_limb_reaches_what_it_can_and_points_at_the_rest) {
    rng random = rng_seeded(2, 0);
    for (int i = 0; i < 500; i++) {
        const vec3s root = any_vector(&random, 2);
        const vec3s gap = any_vector(&random, 0.6f);
        const limb_pose pose = limb_reach(ARM, root, glms_vec3_add(root, gap), any_vector(&random, 1));
        const float span = glm_clamp(glms_vec3_norm(gap), 0.1f, 0.7f);
        assert_near(pose.end, glms_vec3_add(root, glms_vec3_scale_as(gap, span)));
        assert_bones_meet(&pose);
    }
}

TEST(a_limb_bends_and_faces_the_way_it_is_told) {
    const limb_pose pose = limb_reach(ARM, glms_vec3_zero(), (vec3s){{0, -0.5f, 0}}, (vec3s){{0, 0, 1}});
    assert_near(pose.lower.at, (vec3s){{0, -0.18f, 0.24f}});
    assert_near(transform_direction(&pose.upper, (vec3s){{0, 0, 1}}), (vec3s){{0, 0.8f, 0.6f}});
}

TEST(a_limb_stays_whole_with_no_direction_to_go_by) {
    const vec3s zero = glms_vec3_zero();
    const vec3s ahead = {{0.5f, 0, 0}};
    const limb_pose poses[] = {limb_reach(ARM, zero, zero, zero), limb_reach(ARM, zero, ahead, ahead)};
    assert_bones_meet(&poses[0]);
    assert_bones_meet(&poses[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_roll_then_pitch_then_yaw),
        cmocka_unit_test(transforms_agree_with_cglm_and_can_be_undone),
        cmocka_unit_test(a_joint_carries_its_children),
        cmocka_unit_test(a_limb_reaches_what_it_can_and_points_at_the_rest),
        cmocka_unit_test(a_limb_bends_and_faces_the_way_it_is_told),
        cmocka_unit_test(a_limb_stays_whole_with_no_direction_to_go_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
