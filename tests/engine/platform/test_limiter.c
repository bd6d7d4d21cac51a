#include "tests/support/test.h"

#include "engine/platform/limiter.h"

#include <math.h>

// Frames in a second, when each takes 2 ms to draw and every sleep runs 0.5 ms over.
static int rate_with(limiter_desc desc) {
    frame_limiter limiter = {0};
    double now = 1000;
    int frames = 0;
    for (; now < 1100; frames++) {
        now += 0.002;
        now += limiter_delay(&limiter, now, &desc) + 0.0005;
    }
    return (int)lround(frames / 100.0);
}

TEST(a_cap_is_met_exactly_and_the_displays_rate_with_a_margin_for_vsync) {
    assert_int_equal(rate_with((limiter_desc){.cap_hz = 30, .refresh_hz = 144}), 30);
    assert_int_equal(rate_with((limiter_desc){.cap_hz = 240, .refresh_hz = 60, .no_vsync = true}), 240);
    assert_int_equal(rate_with((limiter_desc){.cap_hz = 144}), 144);
    assert_int_equal(rate_with((limiter_desc){.refresh_hz = 144, .no_vsync = true}), 144);
    assert_int_equal(rate_with((limiter_desc){.cap_hz = 240, .refresh_hz = 100}), 103);
    assert_int_equal(rate_with((limiter_desc){0}), 62);
}

TEST(working_vsync_is_never_slept_on) {
    frame_limiter limiter = {0};
    for (int frame = 1; frame < 1000; frame++) {
        assert_true(limiter_delay(&limiter, frame / 60.0, &(limiter_desc){.refresh_hz = 60}) == 0);
    }
}

TEST(a_stall_is_not_followed_by_a_rush) {
    frame_limiter limiter = {0};
    const limiter_desc desc = {.cap_hz = 50};
    limiter_delay(&limiter, 1, &desc);
    assert_true(limiter_delay(&limiter, 5, &desc) == 0);
    assert_int_equal(lround(1000 * limiter_delay(&limiter, 5.001, &desc)), 19);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cap_is_met_exactly_and_the_displays_rate_with_a_margin_for_vsync),
        cmocka_unit_test(working_vsync_is_never_slept_on),
        cmocka_unit_test(a_stall_is_not_followed_by_a_rush),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
