#include "tests/support/test.h"

#include "engine/platform/stick.h"

#include <math.h>

static const stick_state centred = {0};

static void assert_pushed(stick_state state, input_action direction) {
    assert_true(state.pushed);
    assert_int_equal(state.direction, direction);
}

TEST(the_dominant_axis_wins) {
    assert_pushed(stick_next(centred, 0.9f, 0.6f), ACTION_RIGHT);
    assert_pushed(stick_next(centred, -0.9f, 0.6f), ACTION_LEFT);
    assert_pushed(stick_next(centred, 0.6f, 0.9f), ACTION_DOWN);
    assert_pushed(stick_next(centred, 0.6f, -0.9f), ACTION_UP);
}

TEST(it_takes_more_to_start_a_push_than_to_keep_it) {
    assert_false(stick_next(centred, 0.45f, 0).pushed);
    const stick_state right = stick_next(centred, 0.55f, 0);
    assert_pushed(stick_next(right, 0.45f, 0), ACTION_RIGHT);
    assert_false(stick_next(right, 0.3f, 0).pushed);
}

TEST(springing_back_past_the_centre_is_not_a_push) {
    const stick_state right = stick_next(centred, 1, 0);
    assert_false(stick_next(right, -0.4f, 0).pushed);
    assert_pushed(stick_next(right, -1, 0), ACTION_LEFT);
}

TEST(a_shaky_circle_turns_four_times) {
    stick_state state = stick_next(centred, 1, 0);
    int turns = 0;
    for (int degrees = 0; degrees < 360; degrees++) {
        const float angle = (float)(degrees + (degrees % 2 ? 4 : -4)) * (float)M_PI / 180;
        const stick_state next = stick_next(state, cosf(angle), sinf(angle));
        assert_true(next.pushed);
        turns += next.direction != state.direction;
        state = next;
    }
    assert_int_equal(turns, 4);
}

TEST(an_axis_that_is_not_a_number_is_no_push) {
    assert_false(stick_next(stick_next(centred, 1, 0), NAN, NAN).pushed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dominant_axis_wins),
        cmocka_unit_test(it_takes_more_to_start_a_push_than_to_keep_it),
        cmocka_unit_test(springing_back_past_the_centre_is_not_a_push),
        cmocka_unit_test(a_shaky_circle_turns_four_times),
        cmocka_unit_test(an_axis_that_is_not_a_number_is_no_push),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
