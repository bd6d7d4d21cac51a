#include "tests/support/test.h"

#include "engine/ui/swipe.h"

static const ui_swipe BEGUN = {.down = true};

static ui_swipe move(ui_swipe swipe, float x, float y) {
    return ui_swipe_next(swipe, &(input_event){INPUT_POINTER_MOVE, .x = x, .y = y}, 1);
}

static void assert_holds(ui_swipe swipe, input_action way) {
    assert_true(swipe.holds);
    assert_int_equal(swipe.way, way);
}

TEST(a_wobble_or_a_hovering_pointer_holds_nothing) {
    assert_false(move(BEGUN, 9, -12).holds);
    assert_false(move((ui_swipe){0}, 90, 0).holds);
}

TEST(it_turns_without_lifting_but_an_arc_is_no_turn) {
    const ui_swipe right = move(BEGUN, 30, 10);
    assert_holds(right, ACTION_RIGHT);
    assert_holds(move(right, 50, 34), ACTION_RIGHT);
    assert_holds(move(right, 33, -15), ACTION_UP);
    assert_holds(move(right, 5, 10), ACTION_LEFT);
}

TEST(lifting_and_a_menu_let_go) {
    const ui_swipe down = move(BEGUN, 0, 30);
    assert_holds(down, ACTION_DOWN);
    assert_false(ui_swipe_next(down, &(input_event){INPUT_POINTER_UP}, 1).holds);
    assert_false(move(ui_swipe_next(down, &(input_event){INPUT_POINTER_CANCEL}, 1), 0, 90).holds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wobble_or_a_hovering_pointer_holds_nothing),
        cmocka_unit_test(it_turns_without_lifting_but_an_arc_is_no_turn),
        cmocka_unit_test(lifting_and_a_menu_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
