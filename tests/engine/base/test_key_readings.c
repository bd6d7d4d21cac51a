// Lines that can be read in more than one way, or that are spelt in another.
#include "tests/support/test.h"

#include "engine/base/buffer.h"
#include "engine/base/ini/key_table.h"

#include <string.h>

typedef struct {
    int gold, ticks, health, share, armour, place;
    uint32_t colour;
    const char *title, *author, *id;
    key_figure face;
} sample;

static const key_desc KEYS[] = {
    {"main", "gold", KEY_INTEGER, offsetof(sample, gold), "", "3", "0", "1000000000"},
    {"main", "wait", KEY_SECONDS, offsetof(sample, ticks), "", "1", "0.5", "3600"},
    {"main", "health", KEY_RATIO, offsetof(sample, health), "", "3", "0.01", "1000"},
    {"main", "share", KEY_RATIO, offsetof(sample, share), "", "3", "2", "5000"},
    {"main", "armour", KEY_RATIO, offsetof(sample, armour), "", "0", "0", "1"},
    {"main", "place", KEY_CHOICE, offsetof(sample, place), "", "left",
     .choices = (const char *const[]){"left", "centre", NULL}},
    {"colour", "centre_colour", KEY_COLOUR, offsetof(sample, colour), "", "#000"},
    {"main", "title", KEY_LOCAL_TEXT, offsetof(sample, title), ""},
    {"main", "author", KEY_TEXT, offsetof(sample, author), "", .is_prose = true},
    {"main", "id", KEY_TEXT, offsetof(sample, id), ""},
    {"main", "face", KEY_FIGURE, offsetof(sample, face), ""},
};
static const key_table TABLE = {KEYS, COUNT_OF(KEYS)};

static arena memory;

static bool has_only_ascii(glyph_source *self, uint32_t code_point, glyph_use use) {
    (void)self;
    return use == GLYPH_IN_TEXT && code_point < 0x80;
}

// The lines must load, with no warning for a NULL `warning` and otherwise with one that contains it.
static sample load(const char *lines, const char *warning) {
    buffer text = {0};
    buffer_printf(&text, "[main]\n%s", lines);
    diag_list problems = {test_phrases(LANG_ENGLISH), .glyphs = &(glyph_source){has_only_ascii}};
    ini_file file;
    assert_true(ini_parse(&(ini_desc){"a.ini", buffer_span(&text)}, &memory, &file, &problems));
    sample values = {0};
    key_table_preset(&TABLE, &values);
    assert_true(key_table_read(&(key_schema){&(key_binding){&TABLE, &values}, 1}, &file, &problems));
    if (!warning) {
        assert_no_problems(&problems);
    } else if (problems.count != 1 || !strstr(problems.items[0].message, warning)) {
        fail_msg("%s: %d warnings, the first: %s", lines, problems.count,
                 problems.count > 0 ? problems.items[0].message : "");
    }
    diag_free(&problems);
    buffer_free(&text);
    return values;
}

TEST(a_number_with_two_readings_names_both) {
    assert_int_equal(load("health = 1,000", "can mean 1 or 1000, and is read as 1;").health, 100);
    assert_int_equal(load("health = 1.000", "can mean 1 or 1000, and is read as 1;").health, 100);
    assert_int_equal(load("health = 2.000%", "can mean 0.02 or 20,").health, 2);
    assert_int_equal(load("wait = 1,500 sn", "can mean 1.5 or 1500,").ticks, 180);
    assert_int_equal(load("wait = 1.125", "write 1.1250 or 1125").ticks, 135);
    assert_int_equal(load("gold = 2,000", "can mean 2 or 2000, and is read as 2000;").gold, 2000);
}

TEST(a_number_with_one_reading_is_taken_in_silence) {
    assert_int_equal(load("wait = 1.1250", NULL).ticks, 135);
    assert_int_equal(load("wait = 0.500", NULL).ticks, 60);
    assert_int_equal(load("wait = 4,500", NULL).ticks, 540);
    assert_int_equal(load("wait = 1,200.5", NULL).ticks, 144060);
    assert_int_equal(load("wait = 1 200 s", NULL).ticks, 144000);
    assert_int_equal(load("health = 1,500", NULL).health, 150);
    assert_int_equal(load("share = 1,500", NULL).share, 150000);
    assert_int_equal(load("gold = 1.500", NULL).gold, 1500);
    assert_int_equal(load("gold = 1,000,000", NULL).gold, 1000000);
    assert_int_equal(load("gold = 12\u202f000", NULL).gold, 12000);
    int64_t unused = 0;
    static const char *const MALFORMED[] = {"1,00",     "1,0000",  "0,500",
                                            "1234,567", "1,000,5", "1,000.000,000"};
    for (int i = 0; i < COUNT_OF(MALFORMED); i++) {
        assert_false(key_read_number(&KEYS[0], MALFORMED[i], &unused));
    }
}

TEST(text_that_a_comment_cuts_shows_how_to_quote_it) {
    assert_string_equal(load("title = Room # 2", "title = \"Room # 2\"").title, "Room");
    assert_string_equal(load("author = Me ; you", "author = \"Me ; you\"").author, "Me");
    assert_string_equal(load("title_tr = A \"b\" ; c", "title_tr = 'A \"b\" ; c'").title, "A \"b\"");
    assert_null(load("title = # 1", "title = \"# 1\"").title);
    assert_string_equal(load("title = \"Room # 2\" ; note", NULL).title, "Room # 2");
    assert_string_equal(load("title = Room\u00a0#2; go", NULL).title, "Room #2; go");
    assert_string_equal(load("id = a ; note\ngold = 1 # note", NULL).id, "a");
}

TEST(american_spellings_are_read) {
    assert_int_equal(load("Armor = 50%", NULL).armour, 50);
    assert_int_equal(load("place = CENTER", NULL).place, 1);
    assert_int_equal(load("[color]\ncenter_color = #f00", NULL).colour, 0xff0000);
    assert_int_equal(load("[colour]\ncentre_color = #f00", NULL).colour, 0xff0000);
}

TEST(an_american_spelling_never_stops_a_file_from_loading) {
    assert_int_equal(load("armor = 50%\narmour = 20%", "line 3").armour, 20);
    assert_int_equal(load("armour = 20%\narmor = 50%", "line 2").armour, 20);
    assert_int_equal(load("armor = 50", "out of range").armour, 0);
}

TEST(unknown_languages_and_missing_characters_are_named) {
    assert_string_equal(load("title_tk = a", "\"tk\"").title, "a");
    assert_string_equal(load("title = a\ntitle.de = b", "tr, en").title, "a");
    load("title = a\ntitle_tr = 迷a宮迷", "boxes: 迷 宮");
    load("author = αβγδεζηθικλ", "η θ …");
    assert_int_equal(load("face = 🐱", "no picture for 🐱").face.emoji, 0x1f431);
}

static int free_memory(void **state) {
    (void)state;
    arena_free(&memory);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_with_two_readings_names_both),
        cmocka_unit_test(a_number_with_one_reading_is_taken_in_silence),
        cmocka_unit_test(text_that_a_comment_cuts_shows_how_to_quote_it),
        cmocka_unit_test(american_spellings_are_read),
        cmocka_unit_test(an_american_spelling_never_stops_a_file_from_loading),
        cmocka_unit_test(unknown_languages_and_missing_characters_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, free_memory);
}
