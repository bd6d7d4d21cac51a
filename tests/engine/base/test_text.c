#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "tests/support/test.h"

static void expect_decoded(const char *bytes, size_t size, const char *expected) {
    buffer text = {0};
    assert_true(text_decode((byte_span){(const uint8_t *)bytes, size}, &text));
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

#define EXPECT_DECODED(bytes, expected) expect_decoded(bytes, sizeof(bytes) - 1, expected)

TEST(names_match_in_any_script_however_they_are_composed) {
    static const char *const SAME[][2] = {
        {"Ёжик й", "е\u0308ЖИК И\u0306"},
        {"Łódź ŐRÜLT", "ło\u0301dz\u0301 o\u030bru\u0308lt"},
        {"Việt", "VIE\u0302\u0323T"},
        {"한", "\u1112\u1161\u11ab"},
        {"が", "か\u3099"},
        {"ΟΔΌΣ", "οδο\u0301ς"},
        {"\u0958", "\u0915\u093c"},
        {"\u212b", "å"},
    };
    for (int i = 0; i < COUNT_OF(SAME); i++) {
        assert_true(text_same(SAME[i][0], SAME[i][1]));
        assert_int_equal(text_natural_order(SAME[i][0], SAME[i][1]), 0);
    }
    assert_true(text_same("STRASSE", "straße"));
    assert_false(text_same("й", "и"));
    assert_false(text_same("e\u0301", "e"));
}

TEST(every_dotted_and_dotless_i_is_the_same) {
    static const char *const SPELLINGS[] = {"I", "İ", "ı", "I\u0307", "i\u0307"};
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        const char *cursor = SPELLINGS[i];
        assert_true(text_same(cursor, "i"));
        assert_int_equal(text_fold(text_next(&cursor)), 'i');
        assert_string_equal(cursor, "");
    }
}

// A pack's levels are played in this order.
TEST(turkish_letters_still_sort_after_z) {
    assert_true(text_natural_order("z", "ç") < 0);
    assert_true(text_natural_order("z", "C\u0327") < 0);
    assert_true(text_natural_order("ü2", "U\u030810") < 0);
}

TEST(folding_is_final_and_never_lengthens_a_character) {
    char bytes[UTF8_MAX_BYTES];
    for (uint32_t character = 1; character <= 0x10ffff; character++) {
        const uint32_t folded = text_fold(character);
        assert_int_equal(text_fold(folded), folded);
        assert_true(utf8_encode(folded, bytes) <= utf8_encode(character, bytes));
    }
}

TEST(a_long_run_of_accents_is_compared_whole) {
    assert_true(text_same("ᾂ\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344a",
                          "ᾊ\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344A"));
    assert_false(text_same("ᾂ\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344a",
                           "ᾊ\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344\u0344B"));
}

TEST(decoding_joins_accents_and_replaces_what_is_undefined) {
    EXPECT_DECODED("и\u0306 e\u0323\u0302 x\u0301", "й ệ x\u0301");
    EXPECT_DECODED("\xd0\xdd\xde\xf0\xfd\xfe\x80\x81.\nş", "ĞİŞğış€\ufffd.\nş");
    EXPECT_DECODED("\xfe\xff\xdc\x00\x01\x5f\x01", "\ufffdş");
}

TEST(a_long_line_is_converted_whole) {
    buffer saved = {0};
    buffer expected = {0};
    for (int i = 0; i < 3000; i++) {
        buffer_append_text(&saved, "\x80");
        buffer_append_text(&expected, "€");
    }
    expect_decoded(buffer_text(&saved), saved.size, buffer_text(&expected));
    buffer_free(&saved);
    buffer_free(&expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_match_in_any_script_however_they_are_composed),
        cmocka_unit_test(every_dotted_and_dotless_i_is_the_same),
        cmocka_unit_test(turkish_letters_still_sort_after_z),
        cmocka_unit_test(folding_is_final_and_never_lengthens_a_character),
        cmocka_unit_test(a_long_run_of_accents_is_compared_whole),
        cmocka_unit_test(decoding_joins_accents_and_replaces_what_is_undefined),
        cmocka_unit_test(a_long_line_is_converted_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
