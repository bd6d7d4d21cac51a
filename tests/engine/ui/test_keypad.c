#include "tests/support/test.h"

#include "engine/ui/cards/keypad.h"
#include "engine/ui/hsv.h"

#include <string.h>

static void press(ui_keypad *pad, const char *target) {
    static ui_card card;
    card.count = 0;
    card.text_used = 0;
    ui_keypad_add_keys(pad, &card);
    for (int i = 0; i < card.count; i++) {
        if (strcmp(card.items[i].target, target) == 0) {
            assert_true(ui_keypad_choose(pad, card.items[i].id));
            return;
        }
    }
    fail_msg("there is no key %s", target);
}

TEST(the_keys_spell_turkish_and_erase_whole_characters) {
    static const char *const KEYS[] = {"capitals", "key-İ", "small", "key-ğ", "space",
                                       "key-ş",    "erase", "emoji", "key-🐱"};
    ui_keypad pad = {{"old"}, .fresh = true};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        press(&pad, KEYS[i]);
    }
    assert_string_equal(pad.typed.text, "İğ 🐱");
}

TEST(a_full_line_takes_no_more_and_an_empty_one_erases_nothing) {
    ui_keypad pad = {0};
    ui_keypad_type(&pad, INPUT_BACKSPACE);
    for (size_t i = 0; i < sizeof pad.typed.text; i++) {
        ui_keypad_type(&pad, 0x1f431);
    }
    assert_int_equal(strlen(pad.typed.text), sizeof pad.typed.text - 4);
}

TEST(a_colour_survives_the_sliders) {
    for (uint32_t colour = 0; colour <= 0xffffff; colour += 257) {
        assert_int_equal(hsv_to_colour(hsv_of(colour)), colour);
    }
    assert_int_equal(hsv_to_colour((hsv){{1.0f / 3, 1, 1}}), 0x00ff00);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_spell_turkish_and_erase_whole_characters),
        cmocka_unit_test(a_full_line_takes_no_more_and_an_empty_one_erases_nothing),
        cmocka_unit_test(a_colour_survives_the_sliders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
