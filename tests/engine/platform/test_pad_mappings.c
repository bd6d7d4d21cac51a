#include "tests/support/test.h"

#include "engine/base/rng.h"
#include "engine/platform/pad_setup.h"

#include <stdlib.h>

#define GUID "0300000034120000cdab000014010000"

static diag_list problems;
static buffer lines;

static const char *cleaned(const char *text) {
    diag_free(&problems);
    buffer_clear(&lines);
    pad_mappings_clean(text, "db.txt", &lines, &problems);
    assert_int_equal(problems.errors, 0);
    return buffer_text(&lines);
}

TEST(lines_are_cut_down_to_what_the_game_uses) {
    const char *const cases[][2] = {
        {"0300f00d34120000cdab000014010000,Odd,a:b0,crc:0df0,misc1:b9,guide:,hint:!X:=1,lefty:a1~",
         GUID ",Odd,a:b0,lefty:a1~,\n"},
        {"\xef\xbb\xbf# note\r\n\r\n  " GUID ", Odd , a: b0,,\r\n", GUID ",Odd,a:b0,\n"},
        {GUID ",Odd,+leftx:h0.2,-rightx:b1,", GUID ",Odd,dpright:h0.2,\n"},
        {GUID ",Odd,dpup:b1,-lefty:b2,", GUID ",Odd,dpup:b1,\n"},
        {"4c05c405000000000000504944564944,Old,a:b1,", "030000004c050000c405000000000000,Old,a:b1,\n"},
        {"78696E70757401000000000000000000,X,a:b1,", "78696e70757401000000000000000000,X,a:b1,\n"},
        {"xinput,Pad,a:b0,\nnonsense,platform:Android,\n", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(cleaned(cases[i][0]), cases[i][1]);
        assert_no_problems(&problems);
    }
}

TEST(a_bad_line_is_skipped_and_the_rest_are_kept) {
    const char *const cases[][2] = {
        {"0300,Odd,a:b0,", "pads.bad_guid"},     {GUID ",Odd,a:b,", "pads.bad_field"},
        {GUID ",Odd,a:b256,", "pads.bad_field"}, {GUID ",Odd,dpup:h0,", "pads.bad_field"},
        {GUID ",Odd,a:+b1,", "pads.bad_field"},  {GUID ",Odd,a=b0,", "pads.bad_field"},
        {GUID ",a:b0", "pads.no_fields"},
    };
    buffer text = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        buffer_clear(&text);
        buffer_printf(&text, "\n%s\n" GUID ",Good,a:b0,", cases[i][0]);
        assert_string_equal(cleaned(buffer_text(&text)), GUID ",Good,a:b0,\n");
        assert_int_equal(assert_problem(&problems, cases[i][1])->place.line, 2);
    }
    for (int i = 0; i < 300; i++) {
        buffer_append_text(&text, "a:b0,");
    }
    assert_string_equal(cleaned(buffer_text(&text)), "");
    assert_problem(&problems, "pads.too_long");
    buffer_free(&text);
}

TEST(a_mangled_line_is_refused_or_comes_out_clean) {
    rng random = rng_seeded(11, 0);
    const char letters[] = ",:+-~.abh019 #";
    for (int round = 0; round < 3000; round++) {
        char text[] = GUID ",Odd,a:b0,dpup:h0.1,-leftx:-a0~,righttrigger:+a5,";
        for (int i = 0; i < 3; i++) {
            text[28 + rng_below(&random, sizeof text - 29)] = letters[rng_below(&random, sizeof letters)];
        }
        const os_path once = path_of(cleaned(text));
        assert_int_equal(problems.count, once.text[0] == 0);
        assert_string_equal(cleaned(once.text), once.text);
    }
}

TEST(appending_keeps_the_file_and_a_missing_named_file_is_a_warning) {
    const os_path path = test_write_file(test_scratch_folder().text, "db.txt", GUID ",First,a:b0,");
    diag_free(&problems);
    assert_true(pad_mappings_append(path.text, &(pad_mapping){GUID ",Second,a:b1,"}, &problems));
    unsetenv("SDL_GAMECONTROLLERCONFIG");
    setenv("SDL_GAMECONTROLLERCONFIG_FILE", path_with_suffix(path.text, ".gone").text, 1);
    buffer_clear(&lines);
    pad_mappings_gather(path.text, &lines, &problems);
    assert_string_equal(buffer_text(&lines), GUID ",First,a:b0,\n" GUID ",Second,a:b1,\n");
    assert_int_equal(assert_problem(&problems, "pads.unreadable")->severity, DIAG_WARNING);
}

// The number of the button that confirms, or -1.
static int confirm_button(const char *text, const char *guid) {
    pad_layout layout;
    const pad_match match = pad_mappings_find(cleaned(text), &(pad_identity){pad_guid_read(guid)}, &layout);
    return match == PAD_MATCH_NONE ? -1 : layout.controls[PAD_SOUTH].index;
}

TEST(another_versions_line_serves_when_none_is_exact) {
    const char *const others = "0300000034120000cdab000011010000,Older,a:b1,\n"
                               "0300aaaa34120000cdab000000000000,Any,a:b2,\n"
                               "0500000034120000cdab000014010000,Bluetooth,a:b3,\n"
                               "0300000034120000cdab000014016800,Another driver,a:b4,\n"
                               "0300000034120000ceab000014010000,Another product,a:b5,\n"
                               "030000004f6464206f6c642070616400,By name,a:b6,\n";
    assert_int_equal(confirm_button(others, GUID), 2);
    assert_int_equal(confirm_button(others, "0300000034120000cdab000011010000"), 1);
    assert_int_equal(confirm_button(others, "030000004f6464206f6c642070616400"), 6);
    assert_int_equal(confirm_button(others, "030000004f6464206f6c642074006400"), -1);
    assert_int_equal(confirm_button(others, "0300000035120000cdab000014010000"), -1);
}

TEST(each_kind_of_element_reads_from_let_go_to_pressed) {
    const pad_reading reading = {.buttons[2] = true, .hats[1] = 3, .axes = {-1, 0.25f}};
    const struct {
        const char *text;
        float value;
    } cases[] = {{"b2", 1},       {"b1", -1}, {"h1.2", 1}, {"h1.4", -1},   {"a1", 0.25f},
                 {"a1~", -0.25f}, {"-a0", 1}, {"+a0", -1}, {"+a1", -0.5f}, {"-a0~", 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const pad_element element = pad_element_read(cases[i].text);
        assert_float_equal(pad_element_value(&element, &reading), cases[i].value, 0);
    }
}

static pad_setup start(const pad_reading *rest) {
    const input_bindings bindings = bindings_default();
    return pad_setup_start(&(pad_identity){{GUID}, "Odd, old\npad"}, &(pad_layout){0}, rest, &bindings);
}

static void tap(pad_setup *setup, pad_reading reading, int button) {
    reading.buttons[button] = true;
    pad_setup_step(setup, &reading, 0.1f);
    reading.buttons[button] = false;
    pad_setup_step(setup, &reading, 0.1f);
}

// Out to `end` and back, in small steps.
static void sweep(pad_setup *setup, pad_reading reading, int axis, float end) {
    const float rest = reading.axes[axis];
    for (int step = -10; step <= 10; step++) {
        reading.axes[axis] = end + (rest - end) * (float)abs(step) / 10;
        pad_setup_step(setup, &reading, 0.01f);
    }
}

TEST(axes_that_rest_off_centre_count_only_at_their_other_end) {
    const pad_reading rest = {.axes = {0.1f, -0.2f, -1, 1, -0.55f}, .axis_count = 5};
    pad_setup setup = start(&rest);
    sweep(&setup, rest, 2, 0); // half a pull, and back to rest
    sweep(&setup, rest, 4, -1);
    assert_int_equal(setup.asking, ACTION_UP);
    sweep(&setup, rest, 1, -1);
    sweep(&setup, rest, 1, 1);
    sweep(&setup, rest, 0, -1);
    sweep(&setup, rest, 0, 1);
    sweep(&setup, rest, 2, 1);
    sweep(&setup, rest, 3, -1);
    tap(&setup, rest, 9);
    tap(&setup, rest, 127);
    assert_int_equal(setup.phase, PAD_SETUP_DONE);
    assert_string_equal(setup.mapping.text, GUID ",Odd  old pad,dpup:-a1,dpdown:+a1,dpleft:-a0,dpright:+a0,"
                                                 "a:+a2,b:-a3,start:b9,y:b127,platform:" PAD_PLATFORM ",");
}

TEST(a_rolled_hat_and_a_reused_button_answer_nothing_and_the_last_step_can_be_skipped) {
    const pad_reading rest = {.axis_count = 2};
    pad_setup setup = start(&rest);
    const uint8_t ways[] = {1, 3, 2, 0, 4, 0, 8, 0, 2, 0};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        pad_setup_step(&setup, &(pad_reading){.hats[1] = ways[i]}, 0.1f);
    }
    tap(&setup, rest, 0);
    tap(&setup, rest, 0);
    assert_true(setup.refused && setup.asking == ACTION_CANCEL);
    tap(&setup, rest, 1);
    tap(&setup, rest, 2);
    tap(&setup, rest, 0);
    assert_string_equal(setup.mapping.text,
                        GUID ",Odd  old pad,dpup:h1.1,dpdown:h1.4,dpleft:h1.8,dpright:h1.2,"
                             "a:b0,b:b1,start:b2,leftx:a0,lefty:a1,platform:" PAD_PLATFORM ",");
}

TEST(a_button_held_from_the_start_is_no_answer_and_silence_gives_up) {
    const pad_reading held = {.buttons[0] = true};
    pad_setup setup = start(&held);
    pad_setup_step(&setup, &held, PAD_SETUP_PATIENCE_SECONDS - 1);
    assert_true(setup.phase == PAD_SETUP_ASKING && setup.asking == ACTION_UP);
    tap(&setup, held, 1);
    pad_setup_step(&setup, &held, PAD_SETUP_PATIENCE_SECONDS - 1);
    assert_true(setup.phase == PAD_SETUP_ASKING && setup.asking == ACTION_DOWN);
    pad_setup_step(&setup, &held, 1);
    assert_int_equal(setup.phase, PAD_SETUP_OFF);
}

TEST(a_partly_mapped_pad_is_asked_only_for_what_it_lacks_and_keeps_the_rest) {
    const pad_identity identity = {{GUID}, "Odd"};
    const pad_reading rest = {.button_count = 6, .axis_count = 2};
    const input_bindings bindings = bindings_default();
    pad_layout layout;
    pad_mappings_find(cleaned(GUID ",Odd,a:b0,b:b1,x:b2,y:b3,back:b4,start:b6,leftx:a0,lefty:a1~"), &identity,
                      &layout);
    pad_layout_fit(&layout, &rest);
    pad_setup setup = pad_setup_start(&identity, &layout, &rest, &bindings);
    tap(&setup, rest, 1);
    sweep(&setup, rest, 0, 1);
    assert_true(setup.refused && setup.asking == ACTION_MENU);
    tap(&setup, rest, 4);
    assert_string_equal(setup.mapping.text, GUID
                        ",Odd,start:b4,a:b0,b:b1,x:b2,y:b3,leftx:a0,lefty:a1~,platform:" PAD_PLATFORM ",");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_cut_down_to_what_the_game_uses),
        cmocka_unit_test(a_bad_line_is_skipped_and_the_rest_are_kept),
        cmocka_unit_test(a_mangled_line_is_refused_or_comes_out_clean),
        cmocka_unit_test(appending_keeps_the_file_and_a_missing_named_file_is_a_warning),
        cmocka_unit_test(another_versions_line_serves_when_none_is_exact),
        cmocka_unit_test(each_kind_of_element_reads_from_let_go_to_pressed),
        cmocka_unit_test(a_partly_mapped_pad_is_asked_only_for_what_it_lacks_and_keeps_the_rest),
        cmocka_unit_test(axes_that_rest_off_centre_count_only_at_their_other_end),
        cmocka_unit_test(a_rolled_hat_and_a_reused_button_answer_nothing_and_the_last_step_can_be_skipped),
        cmocka_unit_test(a_button_held_from_the_start_is_no_answer_and_silence_gives_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
