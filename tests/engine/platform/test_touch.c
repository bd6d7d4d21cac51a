#include "tests/support/test.h"

#include "engine/platform/touch.h"

typedef struct {
    touch_pad touch;
    input_router router;
    float notches;
} hand;

static void put(hand *test, touch_phase phase, int id, float x) {
    touch_take(&test->touch, phase, (finger){id, x, 0}, 1, &test->router);
}

// A letter an event: Down, Up, Cancel, Move, Away (a move off the screen) or Scroll.
static void expect(hand *test, const char *expected) {
    char letters[32] = "";
    int count = 0;
    for (input_event event; input_queue_pop(&test->router.queue, &event); count++) {
        test->notches += event.scroll;
        letters[count] = (char)(event.kind == INPUT_POINTER_DOWN     ? 'D'
                                : event.kind == INPUT_POINTER_UP     ? 'U'
                                : event.kind == INPUT_POINTER_CANCEL ? 'C'
                                : event.kind == INPUT_SCROLL         ? 'S'
                                : event.x < 0                        ? 'A'
                                                                     : 'M');
    }
    assert_string_equal(letters, expected);
}

TEST(a_finger_is_the_pointer_and_leaves_no_hover) {
    hand test = {0};
    put(&test, TOUCH_DOWN, 7, 100);
    put(&test, TOUCH_MOVE, 7, 103);
    put(&test, TOUCH_UP, 7, 103);
    expect(&test, "MDMUA");
}

TEST(a_second_thumb_takes_over_and_the_first_no_longer_counts) {
    hand test = {0};
    put(&test, TOUCH_DOWN, 1, 100);
    put(&test, TOUCH_DOWN, 2, 200);
    expect(&test, "MDUMD");
    put(&test, TOUCH_DOWN, 3, 300);
    put(&test, TOUCH_MOVE, 1, 104);
    put(&test, TOUCH_UP, 1, 104);
    put(&test, TOUCH_UP, 3, 300);
    expect(&test, "");
    put(&test, TOUCH_UP, 2, 200);
    expect(&test, "UA");
}

TEST(spreading_to_twice_the_span_is_four_notches_and_nothing_is_pressed_after) {
    hand test = {.router.mode = INPUT_MODE_ZOOMING};
    put(&test, TOUCH_DOWN, 1, 100);
    put(&test, TOUCH_DOWN, 2, 200);
    put(&test, TOUCH_MOVE, 2, 250);
    put(&test, TOUCH_MOVE, 1, 50);
    put(&test, TOUCH_UP, 1, 50);
    put(&test, TOUCH_MOVE, 2, 400);
    put(&test, TOUCH_UP, 2, 400);
    expect(&test, "MDUMDCASS");
    assert_float_equal(test.notches, 4, 0.001);
    put(&test, TOUCH_DOWN, 1, 100);
    expect(&test, "MD");
}

TEST(a_resting_finger_takes_no_swipe_or_tap_from_the_other) {
    hand test = {0};
    put(&test, TOUCH_DOWN, 1, 30);
    put(&test, TOUCH_DOWN, 2, 200);
    put(&test, TOUCH_MOVE, 2, 300);
    put(&test, TOUCH_UP, 2, 300);
    expect(&test, "MDUMDMUA");
    test.router.mode = INPUT_MODE_ZOOMING;
    put(&test, TOUCH_DOWN, 2, 200);
    put(&test, TOUCH_MOVE, 2, 300);
    put(&test, TOUCH_UP, 2, 300);
    expect(&test, "MDCAS");
    put(&test, TOUCH_DOWN, 2, 200);
    put(&test, TOUCH_UP, 2, 200);
    expect(&test, "MDUA");
}

TEST(a_finger_that_the_system_takes_is_not_lifted) {
    hand test = {0};
    put(&test, TOUCH_DOWN, 1, 100);
    put(&test, TOUCH_CANCEL, 1, 100);
    put(&test, TOUCH_MOVE, 1, 200);
    put(&test, TOUCH_UP, 1, 200);
    expect(&test, "MDCA");
}

TEST(in_the_editor_a_pinch_paints_nothing_but_a_tap_does) {
    hand test = {.router.mode = INPUT_MODE_EDITING};
    put(&test, TOUCH_DOWN, 1, 100);
    put(&test, TOUCH_MOVE, 1, 102);
    put(&test, TOUCH_DOWN, 2, 200);
    put(&test, TOUCH_MOVE, 2, 300);
    put(&test, TOUCH_UP, 2, 300);
    put(&test, TOUCH_UP, 1, 102);
    expect(&test, "S");
    put(&test, TOUCH_DOWN, 1, 100);
    put(&test, TOUCH_UP, 1, 100);
    expect(&test, "MDUA");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_is_the_pointer_and_leaves_no_hover),
        cmocka_unit_test(a_second_thumb_takes_over_and_the_first_no_longer_counts),
        cmocka_unit_test(spreading_to_twice_the_span_is_four_notches_and_nothing_is_pressed_after),
        cmocka_unit_test(a_resting_finger_takes_no_swipe_or_tap_from_the_other),
        cmocka_unit_test(a_finger_that_the_system_takes_is_not_lifted),
        cmocka_unit_test(in_the_editor_a_pinch_paints_nothing_but_a_tap_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
