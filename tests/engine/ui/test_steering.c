#include "tests/support/test.h"

#include "engine/ui/steering.h"

enum { ALL = 15, NONE = 0, ONLY_RIGHT = 1 << ACTION_RIGHT, ONLY_LEFT = 1 << ACTION_LEFT };

// ACTION_COUNT when no step comes within a second.
static input_action next_step(steering *wheel, direction_mask open) {
    input_action way = ACTION_COUNT;
    for (int tick = 0; tick < TICKS_PER_SECOND && !steering_tick(wheel, open, &way); tick++) {
    }
    return way;
}

TEST(a_tap_steps_once) {
    steering wheel = {0};
    assert_true(steering_press(&wheel, ACTION_UP, ALL));
    steering_release(&wheel, ACTION_UP);
    assert_int_equal(next_step(&wheel, ALL), ACTION_COUNT);
}

TEST(holding_steps_about_seven_times_a_second) {
    steering wheel = {0};
    steering_press(&wheel, ACTION_DOWN, ALL);
    int steps = 0;
    input_action way = ACTION_COUNT;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        steps += steering_tick(&wheel, ALL, &way);
    }
    assert_int_equal(steps, 70);
}

TEST(the_newest_direction_wins_and_the_older_returns) {
    steering wheel = {0};
    steering_press(&wheel, ACTION_RIGHT, ALL);
    assert_true(steering_press(&wheel, ACTION_UP, ALL));
    assert_int_equal(next_step(&wheel, ALL), ACTION_UP);
    steering_release(&wheel, ACTION_UP);
    assert_int_equal(next_step(&wheel, ALL), ACTION_RIGHT);
}

TEST(a_turn_held_early_is_taken_at_the_corner) {
    steering wheel = {0};
    steering_press(&wheel, ACTION_RIGHT, ONLY_RIGHT);
    assert_false(steering_press(&wheel, ACTION_UP, ONLY_RIGHT));
    assert_int_equal(next_step(&wheel, ONLY_RIGHT), ACTION_RIGHT);
    assert_int_equal(next_step(&wheel, ALL), ACTION_UP);
}

TEST(an_older_opposite_never_takes_over) {
    steering wheel = {0};
    steering_press(&wheel, ACTION_LEFT, ALL);
    assert_true(steering_press(&wheel, ACTION_RIGHT, ONLY_LEFT));
    assert_int_equal(next_step(&wheel, ONLY_LEFT), ACTION_COUNT);
}

TEST(a_key_held_against_a_wall_bumps_once_and_goes_as_it_opens) {
    steering wheel = {0};
    assert_true(steering_press(&wheel, ACTION_RIGHT, NONE));
    assert_int_equal(next_step(&wheel, NONE), ACTION_COUNT);
    input_action way = ACTION_COUNT;
    assert_true(steering_tick(&wheel, ONLY_RIGHT, &way));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_steps_once),
        cmocka_unit_test(holding_steps_about_seven_times_a_second),
        cmocka_unit_test(the_newest_direction_wins_and_the_older_returns),
        cmocka_unit_test(a_turn_held_early_is_taken_at_the_corner),
        cmocka_unit_test(an_older_opposite_never_takes_over),
        cmocka_unit_test(a_key_held_against_a_wall_bumps_once_and_goes_as_it_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
