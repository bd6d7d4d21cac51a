#include "tests/support/test.h"

#include "engine/base/json.h"
#include "engine/base/utf8.h"

static const phrase_entry ENTRIES[] = {
    {"a.both", "{1} and {0}"}, {"diag.warning", "note"}, {"number.group_mark", "."}};
static const phrasebook BOOK = {"en", ENTRIES, COUNT_OF(ENTRIES)};

TEST(utf8_round_trips_and_rejects_malformed_bytes) {
    const uint32_t samples[] = {0x7f, 0x80, 0x7ff, 0x800, 0xffff, 0x10000, 0x10ffff};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        char bytes[UTF8_MAX_BYTES + 1] = "";
        const int length = utf8_encode(samples[i], bytes);
        const char *cursor = bytes;
        assert_int_equal(utf8_next(&cursor), samples[i]);
        assert_ptr_equal(cursor, bytes + length);
    }
    const char *const malformed[] = {"\x80", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82"};
    for (int i = 0; i < COUNT_OF(malformed); i++) {
        const char *cursor = malformed[i];
        assert_int_equal(utf8_next(&cursor), UTF8_REPLACEMENT);
        assert_ptr_equal(cursor, malformed[i] + 1);
    }
}

TEST(a_copy_never_splits_a_character) {
    char copy[4];
    assert_int_equal(utf8_copy(copy, sizeof copy, "şğ"), 2);
    assert_string_equal(copy, "ş");
}

TEST(phrases_take_their_arguments) {
    assert_string_equal(PHRASE(&BOOK, "a.both", "{1}", NUMERAL(-2)).text, "-2 and {1}");
    assert_string_equal(PHRASE(&BOOK, "a.both", "x").text, "{1} and x");
    assert_string_equal(phrase_text(&BOOK, "a.missing"), "a.missing");
    assert_string_equal(numeral_fixed(-5, 2).text, "-0.05");
}

TEST(thousands_take_the_languages_mark) {
    assert_string_equal(numeral_grouped(&BOOK, 999).text, "999");
    assert_string_equal(numeral_grouped(&BOOK, 1000).text, "1.000");
    assert_string_equal(numeral_grouped(&BOOK, -125000).text, "-125.000");
    assert_string_equal(numeral_grouped(&BOOK, INT32_MIN).text, "-2.147.483.648");
}

TEST(a_flood_of_warnings_does_not_hide_the_error) {
    diag_list problems = {.phrases = &BOOK};
    for (int i = 0; i <= DIAG_CAPACITY; i++) {
        DIAG_WARN(&problems, ((diag_place){"f", 3 + i}), "a.both", "x", "y");
    }
    assert_null(diag_first_error(&problems));
    assert_false(DIAG_FAIL(&problems, IN_FILE("g"), "a.both", "1", "2"));
    assert_string_equal(diag_line(&problems, &problems.items[0]).text, "f:3: note: y and x");
    assert_string_equal(diag_line(&problems, diag_first_error(&problems)).text, "g: 2 and 1");
    assert_int_equal(problems.dropped, 2);
    diag_free(&problems);
}

TEST(json_is_escaped_and_separated) {
    buffer text = {0};
    json_writer json = {.out = &text};
    json_open_object(&json, NULL);
    json_text(&json, "t", "ş\"\n");
    json_open_array(&json, "a");
    json_ratio(&json, NULL, 210, 120);
    json_ratio(&json, NULL, 1200, 120);
    json_int(&json, NULL, -1);
    json_bool(&json, NULL, true);
    json_text(&json, NULL, NULL);
    json_close_array(&json);
    json_close_object(&json);
    assert_string_equal(buffer_text(&text), "{\"t\": \"ş\\\"\\u000a\", \"a\": [1.75, 10, -1, true, null]}");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf8_round_trips_and_rejects_malformed_bytes),
        cmocka_unit_test(a_copy_never_splits_a_character),
        cmocka_unit_test(phrases_take_their_arguments),
        cmocka_unit_test(thousands_take_the_languages_mark),
        cmocka_unit_test(a_flood_of_warnings_does_not_hide_the_error),
        cmocka_unit_test(json_is_escaped_and_separated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
