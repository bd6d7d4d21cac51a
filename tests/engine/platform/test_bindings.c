#include "tests/support/test.h"

#include "engine/base/rng.h"
#include "engine/platform/bindings.h"
#include "engine/platform/glfw.h"

#include <string.h>

static diag_list problems;

static void assert_valid(const input_bindings *bindings) {
    for (input_device device = DEVICE_KEYBOARD; device <= DEVICE_PAD; device++) {
        for (input_action action = 0; action < ACTION_COUNT; action++) {
            const input_control *slots = bindings->controls[device][action];
            assert_true(slots[0] ? slots[0] != slots[1] : !slots[1] && action > ACTION_SPECIAL);
            for (int slot = 0; slot < BINDING_SLOTS && slots[slot]; slot++) {
                assert_int_equal(bindings_rival_of(bindings, (binding_place){device, action}, slots[slot]),
                                 action);
            }
        }
    }
}

static input_bindings read_text(const char *text) {
    diag_free(&problems);
    problems.phrases = test_phrases(LANG_ENGLISH);
    arena memory = {0};
    ini_file file;
    assert_true(ini_parse(&(ini_desc){"settings.ini", {(const uint8_t *)text, strlen(text)}}, &memory, &file,
                          &problems));
    input_bindings bindings;
    const bool clean = bindings_read(&file, &bindings, &problems);
    assert_int_equal(clean, problems.count == 0);
    assert_valid(&bindings);
    arena_free(&memory);
    return bindings;
}

static void assert_keys(const input_bindings *bindings, input_action action, int first, int second) {
    assert_int_equal(bindings->controls[DEVICE_KEYBOARD][action][0], first);
    assert_int_equal(bindings->controls[DEVICE_KEYBOARD][action][1], second);
}

static bool rebind_key(input_bindings *bindings, input_action action, int slot, int key) {
    return bindings_rebind(bindings, (binding_place){DEVICE_KEYBOARD, action, slot}, key);
}

TEST(the_defaults_are_written_with_names_that_never_change) {
    const input_bindings defaults = bindings_default();
    buffer text = {0};
    bindings_write(&defaults, &text);
    assert_string_equal(
        buffer_text(&text),
        "[keyboard]\nup = up, w\ndown = down, s\nleft = left, a\nright = right, d\nconfirm = enter, space\n"
        "cancel = backspace\nmenu = escape\nspecial = e\nfullscreen = f11\nscreenshot = f12\n"
        "retry = r\nclip = f8\nslam = space\ndash = left_shift, right_shift\n\n"
        "[pad]\nup = dpad_up\ndown = dpad_down\nleft = dpad_left\nright = dpad_right\nconfirm = south\n"
        "cancel = east\nmenu = start\nspecial = north\nfullscreen = none\nscreenshot = back\n"
        "retry = west\nclip = right_stick\nslam = south\ndash = east\n");
    buffer_free(&text);
    const input_bindings unsaid = read_text("");
    assert_memory_equal(&unsaid, &defaults, sizeof defaults);
}

TEST(every_control_has_a_name_of_its_own_and_a_label) {
    const int expected[BINDING_DEVICES] = {120, 17}; // all that GLFW has
    for (input_device device = DEVICE_KEYBOARD; device <= DEVICE_PAD; device++) {
        int named = 0;
        for (input_control control = GLFW_KEY_UNKNOWN; control <= GLFW_KEY_LAST + 1; control++) {
            const char *name = control_name(device, control);
            named += name != NULL;
            assert_true(!name || control_named(device, name) == control);
            assert_int_equal(control_label(device, control, PAD_FAMILY_NINTENDO).text[0] != 0, name != NULL);
        }
        assert_int_equal(named, expected[device]);
    }
}

TEST(a_pads_family_comes_from_its_vendor_or_its_name) {
    assert_int_equal(pad_family_of("050000004c050000cc09000000810000", ""), PAD_FAMILY_PLAYSTATION);
    assert_int_equal(pad_family_of("030000007e0500000920000011810000", ""), PAD_FAMILY_NINTENDO);
    assert_int_equal(pad_family_of("030000000d0f0000c100000011010000", "HORI Switch pad"),
                     PAD_FAMILY_NINTENDO);
    assert_int_equal(pad_family_of("", "Odd"), PAD_FAMILY_XBOX);
    assert_string_equal(control_label(DEVICE_PAD, PAD_SOUTH, PAD_FAMILY_NINTENDO).text, "B");
}

TEST(a_conflict_swaps_and_a_needed_action_is_never_emptied) {
    input_bindings bindings = bindings_default();
    assert_true(rebind_key(&bindings, ACTION_SPECIAL, 0, GLFW_KEY_SPACE));
    assert_keys(&bindings, ACTION_SPECIAL, GLFW_KEY_SPACE, CONTROL_NONE);
    assert_keys(&bindings, ACTION_CONFIRM, GLFW_KEY_ENTER, GLFW_KEY_E);
    assert_true(rebind_key(&bindings, ACTION_SPECIAL, 1, GLFW_KEY_ESCAPE));
    assert_keys(&bindings, ACTION_SPECIAL, GLFW_KEY_ESCAPE, CONTROL_NONE);
    assert_keys(&bindings, ACTION_MENU, GLFW_KEY_SPACE, CONTROL_NONE);
    assert_true(rebind_key(&bindings, ACTION_UP, 0, GLFW_KEY_W));
    assert_keys(&bindings, ACTION_UP, GLFW_KEY_W, GLFW_KEY_UP);
    assert_true(rebind_key(&bindings, ACTION_FULLSCREEN, 0, CONTROL_NONE));
    assert_false(rebind_key(&bindings, ACTION_FULLSCREEN, 0, GLFW_KEY_SPACE));
    assert_false(rebind_key(&bindings, ACTION_MENU, 0, CONTROL_NONE));
    assert_false(rebind_key(&bindings, ACTION_MENU, 0, GLFW_KEY_UNKNOWN));
}

TEST(confirm_and_cancel_swap_on_the_pad_alone) {
    input_bindings bindings = bindings_default();
    assert_false(bindings_confirm_swapped(&bindings));
    bindings_swap_confirm(&bindings);
    assert_true(bindings_confirm_swapped(&bindings));
    assert_int_equal(bindings_action_of(&bindings, DEVICE_PAD, PAD_SOUTH), ACTION_CANCEL);
    assert_keys(&bindings, ACTION_CONFIRM, GLFW_KEY_ENTER, GLFW_KEY_SPACE);
}

TEST(any_run_of_rebinds_stays_sound_and_survives_the_file) {
    rng random = rng_seeded(3, 0);
    input_bindings bindings = bindings_default();
    buffer text = {0};
    for (int round = 0; round < 2000; round++) {
        const input_device device = (input_device)rng_below(&random, BINDING_DEVICES);
        const binding_place place = {device, (input_action)rng_below(&random, ACTION_COUNT),
                                     rng_below(&random, 2)};
        const input_control in_use =
            bindings.controls[device][rng_below(&random, ACTION_COUNT)][rng_below(&random, 2)];
        const input_control any =
            rng_below(&random, device == DEVICE_PAD ? PAD_CONTROL_END : GLFW_KEY_LAST + 1);
        const input_control control = rng_below(&random, 2) ? in_use : any;
        const input_bindings before = bindings;
        if (!bindings_rebind(&bindings, place, control)) {
            assert_memory_equal(&bindings, &before, sizeof before);
        } else if (control != CONTROL_NONE) {
            assert_int_equal(bindings_rival_of(&bindings, place, control), place.action);
        }
        buffer_clear(&text);
        bindings_write(&bindings, &text);
        const input_bindings again = read_text(buffer_text(&text));
        assert_no_problems(&problems);
        assert_memory_equal(&again, &bindings, sizeof again);
    }
    buffer_free(&text);
}

TEST(a_hand_written_line_takes_its_keys_from_the_defaults) {
    const input_bindings bindings = read_text("[Keyboard]\nSPECIAL = SPACE  İ\n");
    assert_no_problems(&problems);
    assert_keys(&bindings, ACTION_SPECIAL, GLFW_KEY_SPACE, GLFW_KEY_I);
    assert_keys(&bindings, ACTION_CONFIRM, GLFW_KEY_ENTER, CONTROL_NONE);
}

TEST(each_mistake_is_named_with_its_line_and_a_way_out) {
    const struct {
        const char *text, *key, *hint;
        int line;
    } mistakes[] = {
        {"[keyboard]\nupp = w", "bindings.unknown_action", "\"up\"", 2},
        {"[keyboard]\nmenu = esc", "bindings.unknown_key", "\"escape\"", 2},
        {"[pad]\n\nconfirm = A", "bindings.unknown_button", "\"south\"", 3},
        {"[keyboard]\nup = x\ndown = x", "bindings.taken", "\"up\"", 3},
        {"[keyboard]\nup = x, y, z", "bindings.too_many", "\"up\"", 2},
        {"[keyboard]\nmenu = none", "bindings.needed", "\"menu\"", 2},
        {"[pad]\nconfirm = start", "bindings.needed", "\"menu\"", 1},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        read_text(mistakes[i].text);
        const diag *found = assert_problem(&problems, mistakes[i].key);
        assert_int_equal(problems.count, 1);
        assert_int_equal(found->place.line, mistakes[i].line);
        assert_non_null(strstr(found->message, mistakes[i].hint));
    }
}

TEST(a_power_shares_a_control_only_with_confirm_and_cancel) {
    input_bindings bindings =
        read_text("[keyboard]\nspecial = left_shift\n"); // from before there were powers
    assert_keys(&bindings, ACTION_SLAM, GLFW_KEY_SPACE, CONTROL_NONE);
    assert_keys(&bindings, ACTION_DASH, GLFW_KEY_RIGHT_SHIFT, CONTROL_NONE);
    assert_true(rebind_key(&bindings, ACTION_DASH, 1, GLFW_KEY_BACKSPACE));
    assert_keys(&bindings, ACTION_CANCEL, GLFW_KEY_BACKSPACE, CONTROL_NONE);
    assert_true(rebind_key(&bindings, ACTION_SLAM, 0, GLFW_KEY_W));
    assert_keys(&bindings, ACTION_UP, GLFW_KEY_UP, CONTROL_NONE);
    assert_true(rebind_key(&bindings, ACTION_UP, 1, GLFW_KEY_BACKSPACE));
    assert_keys(&bindings, ACTION_DASH, GLFW_KEY_RIGHT_SHIFT, CONTROL_NONE);
    assert_valid(&bindings);
}

TEST(a_power_whose_control_is_taken_shares_another_unless_it_was_cleared) {
    input_bindings bindings = read_text("[keyboard]\nconfirm = enter\nspecial = space\n"
                                        "[pad]\nconfirm = east\ncancel = north\nspecial = south\n");
    assert_keys(&bindings, ACTION_SLAM, GLFW_KEY_ENTER, CONTROL_NONE);
    assert_int_equal(bindings_power_of(&bindings, DEVICE_PAD, PAD_EAST), ACTION_DASH);
    assert_int_equal(bindings_power_of(&bindings, DEVICE_PAD, PAD_NORTH), ACTION_SLAM);
    assert_valid(&bindings);

    bindings = bindings_default();
    assert_true(rebind_key(&bindings, ACTION_UP, 1, GLFW_KEY_SPACE));
    assert_keys(&bindings, ACTION_SLAM, GLFW_KEY_ENTER, CONTROL_NONE);
    assert_true(rebind_key(&bindings, ACTION_SLAM, 0, CONTROL_NONE));
    assert_true(rebind_key(&bindings, ACTION_DOWN, 1, GLFW_KEY_J));
    assert_keys(&bindings, ACTION_SLAM, CONTROL_NONE, CONTROL_NONE);

    bindings = read_text("[keyboard]\nslam = none\n");
    assert_keys(&bindings, ACTION_SLAM, CONTROL_NONE, CONTROL_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_power_whose_control_is_taken_shares_another_unless_it_was_cleared),
        cmocka_unit_test(a_power_shares_a_control_only_with_confirm_and_cancel),
        cmocka_unit_test(the_defaults_are_written_with_names_that_never_change),
        cmocka_unit_test(every_control_has_a_name_of_its_own_and_a_label),
        cmocka_unit_test(a_pads_family_comes_from_its_vendor_or_its_name),
        cmocka_unit_test(a_conflict_swaps_and_a_needed_action_is_never_emptied),
        cmocka_unit_test(confirm_and_cancel_swap_on_the_pad_alone),
        cmocka_unit_test(any_run_of_rebinds_stays_sound_and_survives_the_file),
        cmocka_unit_test(a_hand_written_line_takes_its_keys_from_the_defaults),
        cmocka_unit_test(each_mistake_is_named_with_its_line_and_a_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
