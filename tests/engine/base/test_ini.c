#include "tests/support/test.h"

#include "engine/base/ini/ini.h"
#include "engine/base/text.h"
#include "tests/engine/base/parse_ini.h"

#define BYTES(literal) ((byte_span){(const uint8_t *)(literal), sizeof(literal) - 1})

TEST(every_encoding_gives_the_same_text) {
    const byte_span saved[] = {
        BYTES("aĞ\nİ"),
        BYTES("\xef\xbb\xbf"
              "aĞ\r\nİ"),
        BYTES("a\xd0\r\xdd"),
        BYTES("aĞ\n\xdd"),
        BYTES("aG\xcc\x86\nI\xcc\x87"),
        BYTES("\xff\xfe"
              "a\0\x1e\x01\n\0\x30\x01"),
        BYTES("\xfe\xff\0a\x01\x1e\0\n\x01\x30"),
        BYTES("a\0\x1e\x01\n\0\x30\x01"),
        BYTES("\0a\x01\x1e\0\n\x01\x30"),
    };
    for (int i = 0; i < COUNT_OF(saved); i++) {
        buffer text = {0};
        assert_true(text_decode(saved[i], &text));
        assert_string_equal(buffer_text(&text), "aĞ\nİ");
        buffer_free(&text);
    }
}

TEST(surrogate_pairs_join_and_binary_is_refused) {
    buffer text = {0};
    assert_true(text_decode(BYTES("\xff\xfe\x3d\xd8\x11\xdd\x3d\xd8"), &text));
    assert_string_equal(buffer_text(&text), "🔑\xef\xbf\xbd");
    assert_false(text_decode(BYTES("PK\3\4"), &text));
    assert_false(text_decode(BYTES("ab\0c"), &text));
    buffer_free(&text);
}

TEST(text_compares_as_people_mean_it) {
    assert_true(text_same("IŞIK ĞÜÖÇ", "ışık ğüöç"));
    assert_false(text_same("ab", "abc"));
    assert_true(text_natural_order("b9", "B010") < 0);
    assert_true(text_natural_order("100000000000000000000", "99999999999999999999") > 0);
    assert_int_equal(text_edit_distance("widht", "width"), 1);
    assert_int_equal(text_edit_distance("kitten", "sitting"), 3);
}

TEST(values_lose_quotes_blanks_and_comments) {
    static const char *const CASES[][2] = {
        {"[s]\nk=v", "v"},
        {"[ S ] # note\n\t\xc2\xa0K\xc2\xa0=\xc2\xa0v w\xc2\xa0", "v w"},
        {"[s];note\nk = v ; note", "v"},
        {"[s]\nk = #22e6ff # note", "#22e6ff"},
        {"[s]\nk = Room #2", "Room #2"},
        {"[s]\nk = a; b = c", "a; b = c"},
        {"[s]\nk = \"a ; b\";note", "a ; b"},
        {"[s]\nk = “a”", "a"},
        {"[s]\nk = \"a\" or \"b\"", "\"a\" or \"b\""},
        {"[s]\nk = \"", "\""},
        {"[s]\nk = ; note", ""},
        {"[s]\n[t]\n[s]\nk = v", "v"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        arena memory = {0};
        diag_list problems = {0};
        const ini_file file = parse_ini(CASES[i][0], &memory, &problems);
        assert_no_problems(&problems);
        assert_string_equal(ini_find(&file, "s", "k")->value, CASES[i][1]);
        arena_free(&memory);
    }
}

TEST(a_no_break_space_inside_a_value_or_a_name_is_a_space) {
    arena memory = {0};
    diag_list problems = {0};
    const ini_file file = parse_ini("a = one\u00a0two\nb = \"9\u202fPM\"", &memory, &problems);
    assert_string_equal(ini_find(&file, "", "a")->value, "one two");
    assert_string_equal(ini_find(&file, "", "b")->value, "9 PM");
    assert_true(text_same("9 PM.png", "9\u202fPM.png"));
    arena_free(&memory);
}

TEST(rows_and_raw_values_keep_what_looks_like_a_comment) {
    arena memory = {0};
    diag_list problems = {0};
    const ini_file file = parse_ini("[map]\r; note\r  ### ; top\r\r# #\r[s]\rk = a ; b", &memory, &problems);
    const ini_section *map = ini_find_section(&file, "map");
    assert_int_equal(map->count, 2);
    assert_string_equal(map->entries[0].value, "###");
    assert_string_equal(map->entries[1].value, "# #");
    assert_int_equal(map->entries[1].line, 5);
    assert_string_equal(ini_find(&file, "s", "k")->raw, "a ; b");
    assert_null(ini_find(&file, "map", "k"));
    arena_free(&memory);
}

TEST(every_malformed_line_is_reported_and_the_rest_is_kept) {
    arena memory = {0};
    diag_list problems = {0};
    const ini_file file = parse_ini("[s\nwords\n= 1\nk = v\n[t] x", &memory, &problems);
    assert_int_equal(problems.errors, 4);
    assert_int_equal(assert_problem(&problems, "ini.bad_line")->place.line, 2);
    assert_int_equal(problems.items[3].place.line, 5);
    assert_int_equal(ini_find(&file, "s", "k")->line, 4);
    arena_free(&memory);
    diag_free(&problems);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_text),
        cmocka_unit_test(surrogate_pairs_join_and_binary_is_refused),
        cmocka_unit_test(text_compares_as_people_mean_it),
        cmocka_unit_test(values_lose_quotes_blanks_and_comments),
        cmocka_unit_test(a_no_break_space_inside_a_value_or_a_name_is_a_space),
        cmocka_unit_test(rows_and_raw_values_keep_what_looks_like_a_comment),
        cmocka_unit_test(every_malformed_line_is_reported_and_the_rest_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
