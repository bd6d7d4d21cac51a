#include "tests/support/test.h"

#include "engine/gfx/quality_governor.h"

// A machine whose frames take a set time at each quality.
typedef struct {
    quality_governor governor;
    int pixels, changes;
} machine;

static void play(machine *test, double seconds, double high_ms, double low_ms) {
    while (seconds > 0) {
        const render_quality before = test->governor.quality;
        const double frame = (before == QUALITY_HIGH ? high_ms : low_ms) / 1000;
        quality_governor_note(&test->governor, (frame_report){frame, 1.0 / 60, test->pixels});
        test->changes += test->governor.quality != before;
        seconds -= frame;
    }
}

TEST(a_machine_that_holds_the_rate_stays_high_through_stalls) {
    machine test = {.pixels = 1000};
    for (int i = 0; i < 100; i++) {
        play(&test, 3, 16.7, 16.7);
        play(&test, 2, 2000, 2000);
    }
    assert_int_equal(test.changes, 0);
}

TEST(a_slow_machine_turns_low_within_three_seconds_and_stays_there) {
    machine test = {.pixels = 1000};
    play(&test, 3, 50, 16.7);
    assert_int_equal(test.governor.quality, QUALITY_LOW);
    play(&test, 3600, 50, 16.7);
    assert_int_equal(test.changes, 1);
}

TEST(low_stays_while_it_is_faster_even_if_it_is_too_slow) {
    machine test = {.pixels = 1000};
    play(&test, 3600, 80, 40);
    assert_int_equal(test.governor.quality, QUALITY_LOW);
    assert_int_equal(test.changes, 1);
}

TEST(a_near_miss_is_tried_once_more_and_then_left) {
    machine test = {.pixels = 1000};
    play(&test, 3600, 24, 16.7);
    assert_int_equal(test.governor.quality, QUALITY_LOW);
    assert_int_equal(test.changes, 3);
}

TEST(high_comes_back_after_a_passing_load) {
    machine test = {.pixels = 1000};
    play(&test, 10, 33.3, 16.7);
    play(&test, 3600, 16.7, 16.7);
    assert_int_equal(test.governor.quality, QUALITY_HIGH);
    assert_int_equal(test.changes, 2);
}

TEST(high_comes_back_when_something_else_limits_the_rate) {
    machine test = {.pixels = 1000};
    play(&test, 3600, 33.3, 33.3);
    assert_int_equal(test.governor.quality, QUALITY_HIGH);
    assert_int_equal(test.changes, 2);
    play(&test, 3600, 70, 33.3);
    assert_int_equal(test.governor.quality, QUALITY_LOW);
    assert_int_equal(test.changes, 3);
}

TEST(a_much_smaller_window_gets_another_try) {
    machine test = {.pixels = 1000};
    play(&test, 10, 50, 16.7);
    test.pixels = 900;
    play(&test, 10, 45, 16.7);
    assert_int_equal(test.changes, 1);
    test.pixels = 300;
    play(&test, 10, 16.7, 16.7);
    assert_int_equal(test.governor.quality, QUALITY_HIGH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_that_holds_the_rate_stays_high_through_stalls),
        cmocka_unit_test(a_slow_machine_turns_low_within_three_seconds_and_stays_there),
        cmocka_unit_test(low_stays_while_it_is_faster_even_if_it_is_too_slow),
        cmocka_unit_test(a_near_miss_is_tried_once_more_and_then_left),
        cmocka_unit_test(high_comes_back_after_a_passing_load),
        cmocka_unit_test(high_comes_back_when_something_else_limits_the_rate),
        cmocka_unit_test(a_much_smaller_window_gets_another_try),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
