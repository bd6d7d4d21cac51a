#include "tests/support/test.h"

#include "engine/base/buffer.h"
#include "engine/base/ini/key_table.h"

#include <string.h>

typedef struct {
    int count, ticks, share, mode, price;
    bool sound;
    uint32_t tint;
    value_pair spot;
    const char *title;
} sample;

static const char *const MODES[] = {"window", "full", NULL};
static const key_desc KEYS[] = {
    {"main", "count", KEY_INTEGER, offsetof(sample, count), "", "3", "-5", "2000"},
    {"main", "wait_seconds", KEY_SECONDS, offsetof(sample, ticks), "", "1", "0", "10"},
    {"main", "share", KEY_RATIO, offsetof(sample, share), "", "0.5", "0", "1"},
    {"main", "mode", KEY_CHOICE, offsetof(sample, mode), "", "window", .choices = MODES},
    {"main", "sound", KEY_SWITCH, offsetof(sample, sound), "", "on"},
    {"main", "tint", KEY_COLOUR, offsetof(sample, tint), "", "#fff"},
    {"main", "spot", KEY_CELL, offsetof(sample, spot), ""},
    {"main", "title", KEY_LOCAL_TEXT, offsetof(sample, title), "", .most = "5"},
    {"shop", "price", KEY_INTEGER, offsetof(sample, price), "", "4", "0", "9", .may_be_off = true},
};
static const key_table TABLE = {KEYS, COUNT_OF(KEYS)};

static sample read_lines(const char *lines, arena *memory, diag_list *problems) {
    buffer text = {0};
    buffer_printf(&text, "[main]\n%s", lines);
    ini_file file;
    assert_true(ini_parse(&(ini_desc){"a.ini", buffer_span(&text)}, memory, &file, problems));
    buffer_free(&text);
    sample values = {0};
    key_table_preset(&TABLE, &values);
    key_table_read(&(key_schema){&(key_binding){&TABLE, &values}, 1}, &file, problems);
    return values;
}

static sample read_clean(const char *lines, arena *memory) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    const sample values = read_lines(lines, memory, &problems);
    assert_no_problems(&problems);
    return values;
}

TEST(values_are_read_as_people_write_them) {
    arena memory = {0};
    assert_int_equal(read_clean("", &memory).count, 3);
    assert_int_equal(read_clean("count = -5;note", &memory).count, -5);
    assert_int_equal(read_clean("count = +7 #note", &memory).count, 7);
    assert_int_equal(read_clean("wait_seconds = 4.5s", &memory).ticks, 540);
    assert_int_equal(read_clean("wait_seconds = \" 4,5\xc2\xa0SN \"", &memory).ticks, 540);
    assert_int_equal(read_clean("wait_seconds = .33", &memory).ticks, 40);
    assert_int_equal(read_clean("share = %38", &memory).share, 38);
    assert_int_equal(read_clean("share = 0,29", &memory).share, 29);
    assert_int_equal(read_clean("mode = FULL", &memory).mode, 1);
    assert_false(read_clean("sound = HAYIR", &memory).sound);
    assert_int_equal(read_clean("tint = 22E6fF", &memory).tint, 0x22e6ff);
    assert_int_equal(read_clean("spot = ( 3 , 5 )", &memory).spot.y, 5);
    assert_int_equal(read_clean("[shop]\nprice = off", &memory).price, KEY_OFF);
    arena_free(&memory);
}

TEST(text_is_picked_by_language_in_any_order) {
    arena memory = {0};
    assert_string_equal(read_clean("title_en = en\ntitle = any\ntitle_tr = tr", &memory).title, "en");
    assert_string_equal(read_clean("title = any\ntitle.en = en", &memory).title, "en");
    assert_string_equal(read_clean("title_tr = tr\ntitle = any", &memory).title, "any");
    assert_string_equal(read_clean("title_tr = ğüşiç", &memory).title, "ğüşiç");
    arena_free(&memory);
}

TEST(each_mistake_is_named_and_changes_nothing_else) {
    static const struct {
        const char *lines, *key, *mentions;
        diag_severity severity;
    } CASES[] = {
        {"count =", "key.no_value", "count", DIAG_ERROR},
        {"count = 1,5", "key.not_whole", "1,5", DIAG_ERROR},
        {"count = 2001", "key.range", "2000", DIAG_ERROR},
        {"count = 18446744073709551620", "key.range", "2000", DIAG_ERROR},
        {"wait_seconds = 10.001", "key.range", "10.001", DIAG_ERROR},
        {"wait_seconds = 5ms", "key.not_seconds", "5ms", DIAG_ERROR},
        {"share = nan", "key.not_ratio", "nan", DIAG_ERROR},
        {"mode = big", "key.not_choice", "window, full", DIAG_ERROR},
        {"sound = 2", "key.not_switch", "off", DIAG_ERROR},
        {"tint = #12345", "key.not_colour", "#12345", DIAG_ERROR},
        {"spot = 3", "key.not_cell", "spot", DIAG_ERROR},
        {"title = a\ntitle_tr = abcdef", "key.too_long", "title_tr", DIAG_ERROR},
        {"title_en = a\n[main]\ntitle.en = b", "key.repeated", "line 2", DIAG_ERROR},
        {"share = 0.385", "key.rounded", "0.39", DIAG_WARNING},
        {"wait_seconds = 0.001", "key.rounded", "0.00", DIAG_WARNING},
        {"cuont = 1", "key.misspelt", "count", DIAG_WARNING},
        {"wait = 1", "key.misspelt", "wait_seconds", DIAG_WARNING},
        {"price = 1", "key.misplaced", "[shop]", DIAG_WARNING},
        {"prise = 1", "key.misspelt_elsewhere", "[shop]", DIAG_WARNING},
        {"elephant = 1", "key.unknown", "count, wait_seconds", DIAG_WARNING},
        {"[shpo]\nprice = 1", "key.misspelt_section", "[shop]", DIAG_WARNING},
        {"[elephant]", "key.unknown_section", "[main], [shop]", DIAG_WARNING},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        arena memory = {0};
        diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
        const sample values = read_lines(CASES[i].lines, &memory, &problems);
        const diag *problem = assert_problem(&problems, CASES[i].key);
        assert_int_equal(problems.count, 1);
        assert_int_equal(problem->severity, CASES[i].severity);
        assert_non_null(strstr(problem->message, CASES[i].mentions));
        assert_true(values.count == 3 && values.price == 4 && values.tint == 0xffffff);
        arena_free(&memory);
        diag_free(&problems);
    }
}

TEST(a_time_may_be_written_as_a_clock_shows_it) {
    int64_t time = 0;
    assert_true(value_seconds("1:30", &time) && time == 90LL * VALUE_ONE);
    assert_true(value_seconds("00:04,5", &time) && time == 9LL * VALUE_ONE / 2);
    assert_true(value_seconds("99999999999999999999:59", &time) && time >= VALUE_HUGE);
    static const char *const WRONG[] = {"1:", ":30", "1:5", "1:60", "1:300", "-1:30", "1:00:00", "1.5:30"};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(value_seconds(WRONG[i], &time));
    }
}

TEST(a_semicolon_in_a_path_parts_cells_or_begins_a_comment) {
    static const struct {
        const char *text;
        int count;
    } CASES[] = {
        {"9, 6; 3, 6", 2}, {"(1,1);(2,2);(3,3);", 3}, {"1,1; 2,2; slow", 2}, {"1,1 2,2; 3,3 was far", 2}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        value_path path;
        assert_true(value_cells(CASES[i].text, &path));
        assert_int_equal(path.count, CASES[i].count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_as_people_write_them),
        cmocka_unit_test(text_is_picked_by_language_in_any_order),
        cmocka_unit_test(each_mistake_is_named_and_changes_nothing_else),
        cmocka_unit_test(a_time_may_be_written_as_a_clock_shows_it),
        cmocka_unit_test(a_semicolon_in_a_path_parts_cells_or_begins_a_comment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
