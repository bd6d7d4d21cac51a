#include "tests/support/test.h"

#include "engine/base/ini/ini_edit.h"

#include <string.h>

typedef struct {
    buffer bytes;
    arena memory;
    ini_file file;
} sample;

static bool has_rows(const char *section) {
    return strcmp(section, "map") == 0;
}

static void parse(sample *text) {
    diag_list problems = {test_phrases(LANG_ENGLISH)};
    ini_parse(&(ini_desc){"a.ini", buffer_span(&text->bytes), has_rows}, &text->memory, &text->file,
              &problems);
    assert_no_problems(&problems);
}

static sample sample_of(const char *bytes, size_t size) {
    sample text = {0};
    buffer_append(&text.bytes, bytes, size);
    parse(&text);
    return text;
}

static void expect_bytes(sample *text, const char *bytes, size_t size) {
    assert_string_equal(buffer_text(&text->bytes), bytes);
    assert_int_equal(text->bytes.size, size);
    assert_memory_equal(buffer_text(&text->bytes), bytes, size);
    buffer_free(&text->bytes);
    arena_free(&text->memory);
}

#define SAMPLE(literal) sample_of(literal, sizeof(literal) - 1)
#define EXPECT(text, literal) expect_bytes(text, literal, sizeof(literal) - 1)

TEST(a_new_value_keeps_the_spelling_the_blanks_and_the_comment) {
    static const char *const CASES[][3] = {
        {"[A]\n\tKEY\t=  4,5 s   ; slow\n", "7", "[A]\n\tKEY\t=  7   ; slow\n"},
        {"[a]\r\nkey=#22e6ff # cyan\r\n", "#fff", "[a]\r\nkey=#fff # cyan\r\n"},
        {"[a]\rkey = “x ; y” ; z", "w", "[a]\rkey = \"w\" ; z"},
        {"[a]\nkey = ; none yet\n", "3", "[a]\nkey = 3 ; none yet\n"},
        {"[a]\nkey = x\n", "stop ; go", "[a]\nkey = \"stop ; go\"\n"},
        {"[a]\nkey = x\n", "\"a\" # b", "[a]\nkey = '\"a\" # b'\n"},
        {"\xef\xbb\xbf[a]\nkey = x\n", "Işık", "\xef\xbb\xbf[a]\nkey = Işık\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        sample text = sample_of(CASES[i][0], strlen(CASES[i][0]));
        ini_edit_set(&text.bytes, ini_find(&text.file, "a", "key"), CASES[i][1]);
        parse(&text);
        assert_string_equal(ini_find(&text.file, "a", "key")->value, CASES[i][1]);
        expect_bytes(&text, CASES[i][2], strlen(CASES[i][2]));
    }
}

TEST(adding_and_removing_a_key_gives_the_same_bytes_back) {
    static const char *const FILES[] = {"[a]\n  x = 1\n", "[a]\r\nx = 1", "[a]\rx = 1\r\r; end"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        sample text = sample_of(FILES[i], strlen(FILES[i]));
        ini_edit_add(&text.bytes, 2, "y", "2");
        parse(&text);
        assert_int_equal(ini_find(&text.file, "a", "y")->line, 3);
        ini_edit_remove(&text.bytes, ini_find(&text.file, "a", "y"));
        expect_bytes(&text, FILES[i], strlen(FILES[i]));
    }
}

TEST(a_removed_section_leaves_its_comments_and_none_becomes_a_row) {
    sample text = SAMPLE("[map]\n###\n\n[b] # the gate\n# slow\n  x = 1 # why\ny = 2\n[c]\n# stays\n");
    ini_edit_remove_section(&text.bytes, ini_find_section(&text.file, "b"));
    parse(&text);
    assert_int_equal(ini_find_section(&text.file, "map")->count, 1);
    EXPECT(&text, "[map]\n###\n\n; the gate\n; slow\n  ; why\n[c]\n# stays\n");
}

TEST(a_new_section_is_set_off_by_blank_lines) {
    sample text = SAMPLE("[a]\nx = 1\n[c]");
    assert_int_equal(ini_edit_add_section(&text.bytes, 2, "b"), 4);
    assert_int_equal(ini_edit_add_section(&text.bytes, ini_edit_line_count(&text.bytes), "d"), 8);
    EXPECT(&text, "[a]\nx = 1\n\n[b]\n\n[c]\n\n[d]\n");
}

TEST(a_value_that_no_quotes_protect_is_refused) {
    assert_true(ini_edit_can_hold("it's \"so\" ; true"));
    assert_false(ini_edit_can_hold("\" ' ” ’ ; x"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_value_keeps_the_spelling_the_blanks_and_the_comment),
        cmocka_unit_test(adding_and_removing_a_key_gives_the_same_bytes_back),
        cmocka_unit_test(a_removed_section_leaves_its_comments_and_none_becomes_a_row),
        cmocka_unit_test(a_new_section_is_set_off_by_blank_lines),
        cmocka_unit_test(a_value_that_no_quotes_protect_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
