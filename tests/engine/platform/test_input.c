#include "tests/support/test.h"

#include "engine/base/rng.h"
#include "engine/platform/keyboard.h"
#include "engine/platform/pads.h"

static void expect_action(input_queue *queue, input_kind kind, input_action action, input_device device) {
    input_event event = {0};
    assert_true(input_queue_pop(queue, &event));
    assert_int_equal(event.kind, kind);
    assert_int_equal(event.action, action);
    assert_int_equal(event.device, device);
}

static void expect_nothing(input_queue *queue) {
    input_event event;
    assert_false(input_queue_pop(queue, &event));
}

static void set_key(keyboard *keys, int key, bool down, input_queue *queue) {
    keyboard_set_key(keys, key, down, bindings_default(), queue);
}

enum { NO_BUTTON = -1 };

static void read_pad(pad *device, int button, float stick_x, input_queue *queue) {
    GLFWgamepadstate reading = {.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = stick_x};
    if (button != NO_BUTTON) {
        reading.buttons[button] = GLFW_PRESS;
    }
    pad_update(device, &reading, bindings_default(), queue);
}

TEST(a_tap_keeps_both_its_events_and_a_repeat_adds_none) {
    input_queue queue = {0};
    keyboard keys = {0};
    set_key(&keys, GLFW_KEY_KP_ENTER, true, &queue);
    set_key(&keys, GLFW_KEY_KP_ENTER, true, &queue);
    set_key(&keys, GLFW_KEY_KP_ENTER, false, &queue);
    expect_action(&queue, INPUT_PRESS, ACTION_CONFIRM, DEVICE_KEYBOARD);
    expect_action(&queue, INPUT_RELEASE, ACTION_CONFIRM, DEVICE_KEYBOARD);
    expect_nothing(&queue);
}

TEST(unknown_unbound_and_unpressed_keys_do_nothing) {
    input_queue queue = {0};
    keyboard keys = {0};
    set_key(&keys, GLFW_KEY_UNKNOWN, true, &queue);
    set_key(&keys, GLFW_KEY_Q, true, &queue);
    set_key(&keys, GLFW_KEY_UP, false, &queue);
    expect_nothing(&queue);
}

TEST(an_action_is_released_with_its_last_control) {
    input_queue queue = {0};
    keyboard keys = {0};
    pad device = {0};
    set_key(&keys, GLFW_KEY_W, true, &queue);
    read_pad(&device, GLFW_GAMEPAD_BUTTON_DPAD_UP, 0, &queue);
    set_key(&keys, GLFW_KEY_W, false, &queue);
    expect_action(&queue, INPUT_PRESS, ACTION_UP, DEVICE_KEYBOARD);
    expect_action(&queue, INPUT_PRESS, ACTION_UP, DEVICE_PAD);
    expect_nothing(&queue);
    read_pad(&device, NO_BUTTON, 0, &queue);
    expect_action(&queue, INPUT_RELEASE, ACTION_UP, DEVICE_PAD);
}

TEST(pointer_moves_merge_but_not_across_a_click) {
    input_queue queue = {0};
    const input_kind kinds[] = {INPUT_POINTER_MOVE, INPUT_POINTER_MOVE, INPUT_POINTER_DOWN,
                                INPUT_POINTER_MOVE};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        input_queue_push(&queue, (input_event){.kind = kinds[i], .x = (float)i});
    }
    for (int i = 1; i < COUNT_OF(kinds); i++) {
        input_event event = {0};
        assert_true(input_queue_pop(&queue, &event));
        assert_int_equal(event.kind, kinds[i]);
        assert_int_equal((int)event.x, i);
    }
    expect_nothing(&queue);
}

TEST(an_overflowing_queue_leaves_no_action_stuck) {
    const binding_table bindings = bindings_default();
    input_queue queue = {0};
    keyboard keys = {0};
    bool seen_down[ACTION_COUNT] = {0};
    rng random = rng_seeded(7, 0);
    for (int round = 0; round < 50; round++) {
        for (int i = 0; i < 8 * INPUT_QUEUE_CAPACITY; i++) {
            const int key = bindings.items[rng_below(&random, bindings.count)].control;
            set_key(&keys, key, rng_below(&random, 2) == 0, &queue);
        }
        for (int i = 0; i < bindings.count; i++) {
            set_key(&keys, bindings.items[i].control, false, &queue);
        }
        assert_in_range(queue.count, INPUT_QUEUE_CAPACITY - ACTION_COUNT, INPUT_QUEUE_CAPACITY);
        for (input_event event; input_queue_pop(&queue, &event);) {
            assert_true(event.kind == INPUT_PRESS || seen_down[event.action]);
            seen_down[event.action] = event.kind == INPUT_PRESS;
        }
        for (int action = 0; action < ACTION_COUNT; action++) {
            assert_false(seen_down[action]);
        }
    }
}

TEST(a_pad_is_ignored_until_a_button_is_pressed_and_that_press_counts) {
    input_queue queue = {0};
    pad device = {0};
    read_pad(&device, NO_BUTTON, -1, &queue);
    pad_unplug(&device, bindings_default(), &queue);
    expect_nothing(&queue);
    read_pad(&device, GLFW_GAMEPAD_BUTTON_A, 0, &queue);
    read_pad(&device, GLFW_GAMEPAD_BUTTON_A, -1, &queue);
    read_pad(&device, GLFW_GAMEPAD_BUTTON_A, 1, &queue);
    expect_action(&queue, INPUT_PRESS, ACTION_CONFIRM, DEVICE_PAD);
    expect_action(&queue, INPUT_PRESS, ACTION_LEFT, DEVICE_PAD);
    expect_action(&queue, INPUT_RELEASE, ACTION_LEFT, DEVICE_PAD);
    expect_action(&queue, INPUT_PRESS, ACTION_RIGHT, DEVICE_PAD);
    expect_nothing(&queue);
}

TEST(unplugging_releases_everything_and_is_reported_once) {
    input_queue queue = {0};
    pad device = {0};
    read_pad(&device, GLFW_GAMEPAD_BUTTON_Y, 1, &queue);
    expect_action(&queue, INPUT_PRESS, ACTION_SPECIAL, DEVICE_PAD);
    expect_action(&queue, INPUT_PRESS, ACTION_RIGHT, DEVICE_PAD);
    pad_unplug(&device, bindings_default(), &queue);
    pad_unplug(&device, bindings_default(), &queue);
    expect_action(&queue, INPUT_RELEASE, ACTION_SPECIAL, DEVICE_PAD);
    expect_action(&queue, INPUT_RELEASE, ACTION_RIGHT, DEVICE_PAD);
    input_event event = {0};
    assert_true(input_queue_pop(&queue, &event));
    assert_int_equal(event.kind, INPUT_PAD_LOST);
    expect_nothing(&queue);
}

TEST(every_action_has_a_key_and_no_control_is_bound_twice) {
    const binding_table table = bindings_default();
    for (int action = 0; action < ACTION_COUNT; action++) {
        assert_non_null(bindings_of_action(table, DEVICE_KEYBOARD, (input_action)action));
        assert_true(action == ACTION_FULLSCREEN ||
                    bindings_of_action(table, DEVICE_PAD, (input_action)action));
    }
    for (const binding *item = table.items; item < table.items + table.count; item++) {
        assert_ptr_equal(bindings_of_control(table, item->device, item->control), item);
    }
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
    const binding unknown = {DEVICE_KEYBOARD, GLFW_KEY_UNKNOWN, ACTION_UP, "?"};
    assert_string_equal(keyboard_label(&unknown).text, "?");
    assert_string_equal(
        keyboard_label(bindings_of_action(bindings_default(), DEVICE_KEYBOARD, ACTION_MENU)).text, "Esc");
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
        cmocka_unit_test(every_action_has_a_key_and_no_control_is_bound_twice),
        cmocka_unit_test(key_caps_are_capitals_in_every_alphabet),
        cmocka_unit_test(a_key_that_the_layout_does_not_name_keeps_its_own_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
