#include "tests/support/test.h"

#include "engine/base/rng.h"
#include "engine/platform/keyboard.h"
#include "engine/platform/pads.h"

static void expect_action(input_router *router, input_kind kind, input_action action, input_device device) {
    input_event event = {0};
    assert_true(input_queue_pop(&router->queue, &event));
    assert_int_equal(event.kind, kind);
    assert_int_equal(event.action, action);
    assert_int_equal(event.device, device);
}

static void expect_nothing(input_router *router) {
    input_event event;
    assert_false(input_queue_pop(&router->queue, &event));
}

static void set_key(keyboard *keys, int key, bool down, input_router *router) {
    keyboard_set_key(keys, key, down, router);
}

enum { NO_BUTTON = -1 };

static void read_pad(pad *device, int button, float stick_x, input_router *router) {
    GLFWgamepadstate reading = {.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = stick_x};
    if (button != NO_BUTTON) {
        reading.buttons[button] = GLFW_PRESS;
    }
    pad_update(device, &reading, router);
}

TEST(a_tap_keeps_both_its_events_and_a_repeat_adds_none) {
    input_router router = {bindings_default()};
    keyboard keys = {0};
    set_key(&keys, GLFW_KEY_KP_ENTER, true, &router);
    set_key(&keys, GLFW_KEY_KP_ENTER, true, &router);
    set_key(&keys, GLFW_KEY_KP_ENTER, false, &router);
    expect_action(&router, INPUT_PRESS, ACTION_CONFIRM, DEVICE_KEYBOARD);
    expect_action(&router, INPUT_RELEASE, ACTION_CONFIRM, DEVICE_KEYBOARD);
    expect_nothing(&router);
}

TEST(unknown_unbound_and_unpressed_keys_do_nothing) {
    input_router router = {bindings_default()};
    keyboard keys = {0};
    set_key(&keys, GLFW_KEY_UNKNOWN, true, &router);
    set_key(&keys, GLFW_KEY_Q, true, &router);
    set_key(&keys, GLFW_KEY_UP, false, &router);
    expect_nothing(&router);
}

TEST(an_action_is_released_with_its_last_control) {
    input_router router = {bindings_default()};
    keyboard keys = {0};
    pad device = {0};
    set_key(&keys, GLFW_KEY_W, true, &router);
    read_pad(&device, GLFW_GAMEPAD_BUTTON_DPAD_UP, 0, &router);
    set_key(&keys, GLFW_KEY_W, false, &router);
    expect_action(&router, INPUT_PRESS, ACTION_UP, DEVICE_KEYBOARD);
    expect_action(&router, INPUT_PRESS, ACTION_UP, DEVICE_PAD);
    expect_nothing(&router);
    read_pad(&device, NO_BUTTON, 0, &router);
    expect_action(&router, INPUT_RELEASE, ACTION_UP, DEVICE_PAD);
}

TEST(pointer_moves_merge_but_not_across_a_click) {
    input_router router = {bindings_default()};
    const input_kind kinds[] = {INPUT_POINTER_MOVE, INPUT_POINTER_MOVE, INPUT_POINTER_DOWN,
                                INPUT_POINTER_MOVE};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        input_queue_push(&router.queue, (input_event){.kind = kinds[i], .x = (float)i});
    }
    for (int i = 1; i < COUNT_OF(kinds); i++) {
        input_event event = {0};
        assert_true(input_queue_pop(&router.queue, &event));
        assert_int_equal(event.kind, kinds[i]);
        assert_int_equal((int)event.x, i);
    }
    expect_nothing(&router);
}

TEST(an_overflowing_queue_leaves_no_action_stuck) {
    input_router router = {bindings_default()};
    keyboard keys = {0};
    bool seen_down[ACTION_COUNT] = {0};
    rng random = rng_seeded(7, 0);
    for (int round = 0; round < 50; round++) {
        for (int i = 0; i < 8 * INPUT_QUEUE_CAPACITY; i++) {
            const int key = router.bindings.controls[DEVICE_KEYBOARD][rng_below(&random, ACTION_COUNT)]
                                                    [rng_below(&random, BINDING_SLOTS)];
            set_key(&keys, key, rng_below(&random, 2) == 0, &router);
        }
        for (int key = 0; key <= GLFW_KEY_LAST; key++) {
            set_key(&keys, key, false, &router);
        }
        assert_in_range(router.queue.count, INPUT_QUEUE_CAPACITY - ACTION_COUNT, INPUT_QUEUE_CAPACITY);
        for (input_event event; input_queue_pop(&router.queue, &event);) {
            assert_true(event.kind == INPUT_PRESS || seen_down[event.action]);
            seen_down[event.action] = event.kind == INPUT_PRESS;
        }
        for (int action = 0; action < ACTION_COUNT; action++) {
            assert_false(seen_down[action]);
        }
    }
}

TEST(a_pad_is_ignored_until_a_button_is_pressed_and_that_press_counts) {
    input_router router = {bindings_default()};
    pad device = {0};
    read_pad(&device, NO_BUTTON, -1, &router);
    pad_unplug(&device, &router);
    expect_nothing(&router);
    read_pad(&device, GLFW_GAMEPAD_BUTTON_A, 0, &router);
    read_pad(&device, GLFW_GAMEPAD_BUTTON_A, -1, &router);
    read_pad(&device, GLFW_GAMEPAD_BUTTON_A, 1, &router);
    expect_action(&router, INPUT_PRESS, ACTION_CONFIRM, DEVICE_PAD);
    expect_action(&router, INPUT_PRESS, ACTION_LEFT, DEVICE_PAD);
    expect_action(&router, INPUT_RELEASE, ACTION_LEFT, DEVICE_PAD);
    expect_action(&router, INPUT_PRESS, ACTION_RIGHT, DEVICE_PAD);
    expect_nothing(&router);
}

TEST(unplugging_releases_everything_and_is_reported_once) {
    input_router router = {bindings_default()};
    pad device = {0};
    read_pad(&device, GLFW_GAMEPAD_BUTTON_Y, 1, &router);
    expect_action(&router, INPUT_PRESS, ACTION_SPECIAL, DEVICE_PAD);
    expect_action(&router, INPUT_PRESS, ACTION_RIGHT, DEVICE_PAD);
    pad_unplug(&device, &router);
    pad_unplug(&device, &router);
    expect_action(&router, INPUT_RELEASE, ACTION_SPECIAL, DEVICE_PAD);
    expect_action(&router, INPUT_RELEASE, ACTION_RIGHT, DEVICE_PAD);
    input_event event = {0};
    assert_true(input_queue_pop(&router.queue, &event));
    assert_int_equal(event.kind, INPUT_PAD_LOST);
    expect_nothing(&router);
}

TEST(key_caps_are_capitals_in_every_alphabet) {
    const char *const caps[][2] = {{"e", "E"}, {"ğ", "Ğ"}, {"ş", "Ş"}, {"ü", "Ü"}, {"ı", "I"}, {"i", "I"},
                                   {"ž", "Ž"}, {"ε", "Ε"}, {"у", "У"}, {".", "."}, {"÷", "÷"}, {"Ğ", "Ğ"}};
    for (int i = 0; i < COUNT_OF(caps); i++) {
        assert_string_equal(keyboard_cap(caps[i][0], false).text, caps[i][1]);
    }
    assert_string_equal(keyboard_cap("i", true).text, "İ");
}

TEST(a_key_that_the_layout_does_not_name_keeps_its_own_label) {
    assert_string_equal(keyboard_label(GLFW_KEY_UNKNOWN).text, "");
    assert_string_equal(keyboard_label(CONTROL_NONE).text, "");
    assert_string_equal(keyboard_label(GLFW_KEY_ESCAPE).text, "Esc");
    assert_string_equal(keyboard_label(GLFW_KEY_W).text, "W");
}

static input_event expect_kind(input_router *router, input_kind kind) {
    input_event event = {0};
    assert_true(input_queue_pop(&router->queue, &event));
    assert_int_equal(event.kind, kind);
    return event;
}

TEST(a_control_that_was_listened_for_causes_no_action_even_once_it_is_bound) {
    input_router router = {bindings_default()};
    keyboard keys = {0};
    pad device = {0};
    set_key(&keys, GLFW_KEY_ENTER, true, &router);
    expect_action(&router, INPUT_PRESS, ACTION_CONFIRM, DEVICE_KEYBOARD);
    router.mode = INPUT_MODE_LISTENING;
    set_key(&keys, GLFW_KEY_UNKNOWN, true, &router);
    set_key(&keys, GLFW_KEY_W, true, &router);
    keyboard_type('w', &router);
    read_pad(&device, GLFW_GAMEPAD_BUTTON_B, 1, &router);
    assert_int_equal(expect_kind(&router, INPUT_CONTROL).control, GLFW_KEY_W);
    assert_int_equal(expect_kind(&router, INPUT_CONTROL).control, PAD_EAST);
    router.mode = INPUT_MODE_PLAY;
    assert_true(
        bindings_rebind(&router.bindings, (binding_place){DEVICE_KEYBOARD, ACTION_CONFIRM}, GLFW_KEY_W));
    set_key(&keys, GLFW_KEY_W, false, &router);
    read_pad(&device, GLFW_GAMEPAD_BUTTON_B, 1, &router);
    read_pad(&device, NO_BUTTON, 0, &router);
    expect_nothing(&router);
    set_key(&keys, GLFW_KEY_ENTER, false, &router); // now bound to up
    expect_action(&router, INPUT_RELEASE, ACTION_CONFIRM, DEVICE_KEYBOARD);
}

TEST(a_text_field_keeps_the_keys_that_type_and_can_always_be_left) {
    input_router router = {bindings_default(), INPUT_MODE_TYPING};
    keyboard keys = {0};
    assert_true(bindings_rebind(&router.bindings, (binding_place){DEVICE_KEYBOARD, ACTION_MENU}, GLFW_KEY_Q));
    const int typed[] = {GLFW_KEY_Q, GLFW_KEY_W, GLFW_KEY_SPACE, GLFW_KEY_BACKSPACE, GLFW_KEY_ESCAPE};
    for (int i = 0; i < COUNT_OF(typed); i++) {
        set_key(&keys, typed[i], true, &router);
    }
    expect_action(&router, INPUT_PRESS, ACTION_MENU, DEVICE_KEYBOARD);
    keyboard_paste("\n  ğ\r\nsecond line", &router);
    assert_int_equal(expect_kind(&router, INPUT_TEXT).character, 0x11f);
    expect_nothing(&router);
}

TEST(a_trigger_is_a_button_that_does_not_chatter) {
    input_router router = {bindings_default()};
    pad device = {0};
    assert_true(
        bindings_rebind(&router.bindings, (binding_place){DEVICE_PAD, ACTION_SPECIAL}, PAD_RIGHT_TRIGGER));
    const float pulls[] = {-1, 0, 0.3f, 0.1f, 0.3f, 1, -1};
    for (int i = 0; i < COUNT_OF(pulls); i++) {
        pad_update(&device, &(GLFWgamepadstate){.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = pulls[i]}, &router);
        assert_int_equal(router.queue.count, (i >= 2) + (i >= 6));
    }
    expect_action(&router, INPUT_PRESS, ACTION_SPECIAL, DEVICE_PAD);
}

TEST(an_unmapped_pad_speaks_up_but_a_mouse_that_poses_as_one_does_not) {
    input_router router = {bindings_default()};
    pad device = {0};
    const pad_reading rest = {.buttons[5] = true, .button_count = 8};
    pad_reading tapped = rest;
    tapped.buttons[0] = true;
    pad_update_unmapped(&device, &rest, false, &router);
    pad_update_unmapped(&device, &tapped, true, &router);
    pad_update_unmapped(&device, &tapped, false, &router);
    pad_update_unmapped(&device, &rest, false, &router);
    pad_update_unmapped(&device, &tapped, false, &router);
    expect_nothing(&router);
    pad_update_unmapped(&device, &rest, false, &router);
    expect_kind(&router, INPUT_PAD_UNMAPPED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_keeps_both_its_events_and_a_repeat_adds_none),
        cmocka_unit_test(unknown_unbound_and_unpressed_keys_do_nothing),
        cmocka_unit_test(an_action_is_released_with_its_last_control),
        cmocka_unit_test(pointer_moves_merge_but_not_across_a_click),
        cmocka_unit_test(an_overflowing_queue_leaves_no_action_stuck),
        cmocka_unit_test(a_pad_is_ignored_until_a_button_is_pressed_and_that_press_counts),
        cmocka_unit_test(unplugging_releases_everything_and_is_reported_once),
        cmocka_unit_test(key_caps_are_capitals_in_every_alphabet),
        cmocka_unit_test(a_key_that_the_layout_does_not_name_keeps_its_own_label),
        cmocka_unit_test(a_control_that_was_listened_for_causes_no_action_even_once_it_is_bound),
        cmocka_unit_test(a_text_field_keeps_the_keys_that_type_and_can_always_be_left),
        cmocka_unit_test(a_trigger_is_a_button_that_does_not_chatter),
        cmocka_unit_test(an_unmapped_pad_speaks_up_but_a_mouse_that_poses_as_one_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
