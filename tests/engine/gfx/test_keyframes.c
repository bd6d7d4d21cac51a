#include "engine/gfx/voxel/keyframes.h"

#include "tests/support/test.h"

#include <math.h>

enum { MOVED = 0, UNKEYED = 1, LAST = KEYFRAME_CHANNELS_MAX - 1 };

static const float START = 1;
static const keyframe KEYS[] = {
    {4, LAST, {{9, 8, 7}}},
    {1, MOVED, {{2}}},
    {1.2f, MOVED, {{6}}},
    {2, MOVED, .kind = KEYFRAME_STAY},
    {3, MOVED, .kind = KEYFRAME_BACK},
};

static vec3s at(int channel, float time) {
    vec3s channels[KEYFRAME_CHANNELS_MAX] = {[MOVED] = {{START}}, [UNKEYED] = {{START}}};
    keyframes_sample(KEYS, COUNT_OF(KEYS), time, channels);
    return channels[channel];
}

TEST(curves_pass_through_their_keys_and_hold_the_last) {
    assert_true(at(MOVED, 0).x == START);
    assert_true(at(MOVED, 1).x == 2);
    assert_true(at(MOVED, 1.7f).x == 6);
    assert_true(at(MOVED, 50).x == START);
    assert_true(at(UNKEYED, 2).x == START);
    assert_float_equal(at(LAST, 2).z, 3.5f, 1e-5f);
}

TEST(curves_never_overshoot) {
    for (int i = 0; i < 300; i++) {
        const float rise = at(MOVED, (float)(i + 1) / 100).x - at(MOVED, (float)i / 100).x;
        assert_true(i < 120 ? rise > 0 : rise <= 0);
    }
}

static float speed(float from, float to) {
    return (at(MOVED, to).x - at(MOVED, from).x) / (to - from);
}

TEST(curves_start_and_end_at_rest_and_flow_through_a_key) {
    const float instant = 1e-4f;
    assert_true(fabsf(speed(0, instant)) < 0.05f);
    assert_true(fabsf(speed(3 - instant, 3)) < 0.05f);
    assert_true(speed(1, 1 + instant) > 1);
    assert_float_equal(speed(1 - instant, 1), speed(1, 1 + instant), 0.05f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curves_pass_through_their_keys_and_hold_the_last),
        cmocka_unit_test(curves_never_overshoot),
        cmocka_unit_test(curves_start_and_end_at_rest_and_flow_through_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
