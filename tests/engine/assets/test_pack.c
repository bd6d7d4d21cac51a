#include "tests/support/test.h"

#include "engine/assets/pack.h"

#include <unistd.h>

typedef struct {
    os_path folder;
    arena memory;
    diag_list problems;
    asset_pack pack;
} fixture;

static void put(fixture *test, const char *name, const char *text) {
    if (!test->folder.text[0]) {
        test->folder = path_join(test_scratch_folder().text, "Işık Ğ (2)");
    }
    test_write_file(test->folder.text, name, text);
}

static bool open_at(fixture *test, const char *name) {
    diag_free(&test->problems);
    const os_path path = path_join(test->folder.text, name);
    return pack_open(&test->pack, &(pack_desc){path.text, "maze"}, &test->memory, &test->problems);
}

static void assert_refused(fixture *test, const char *key) {
    assert_false(open_at(test, ""));
    assert_problem(&test->problems, key);
}

static void assert_levels(const fixture *test, const char *expected) {
    buffer names = {0};
    for (int i = 0; i < test->pack.level_count; i++) {
        buffer_printf(&names, "%s%s", i > 0 ? "|" : "", test->pack.levels[i].name);
    }
    assert_string_equal(buffer_text(&names), expected);
    buffer_free(&names);
}

static void finish(fixture *test) {
    arena_free(&test->memory);
    diag_free(&test->problems);
}

TEST(levels_sort_naturally_and_clutter_is_ignored) {
    fixture test = {0};
    const char *const names[] = {"10.ini",  "2.İNİ",          "2-b.ini",     "B.ini",  "a.ini",
                                 "._2.ini", "__MACOSX/3.ini", "Desktop.ini", "read.me"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        put(&test, names[i], "[level]");
    }
    assert_true(open_at(&test, ""));
    assert_levels(&test, "2.İNİ|2-b.ini|10.ini|a.ini|B.ini");
    assert_string_equal(test.pack.header.name, "Işık Ğ (2)");
    assert_true(open_at(&test, "B.ini"));
    assert_levels(&test, "B.ini");
    assert_string_equal(test.pack.header.name, "B");
    finish(&test);
}

TEST(an_order_names_files_loosely) {
    fixture test = {0};
    put(&test, "PACK.INI", "[pack]\nname = Mine\nlevels = ALT\\ÇIKIŞ.INI, \"a, b.ini\", ./alt/../one,");
    put(&test, "alt/c\xcc\xa7ıkış.ini", "[level]");
    put(&test, "a, b.ini", "[level]");
    put(&test, "one.ini", "[level]");
    put(&test, "spare.ini", "[level]");
    assert_true(open_at(&test, "PACK.INI"));
    assert_levels(&test, "alt/c\xcc\xa7ıkış.ini|a, b.ini|one.ini");
    assert_string_equal(test.pack.header.name, "Mine");
    assert_int_equal(assert_problem(&test.problems, "pack.unlisted")->place.line, 3);
    assert_int_equal(test.problems.count, 1);
    finish(&test);
}

TEST(an_extra_top_folder_is_seen_through_but_a_nested_pack_is_not) {
    fixture test = {0};
    put(&test, "top/pack.ini", "[pack]\nauthor = Ay");
    put(&test, "top/1.ini", "[level]");
    put(&test, "read me.txt", "Enjoy");
    assert_true(open_at(&test, ""));
    assert_string_equal(test.pack.header.author, "Ay");
    put(&test, "other/1.ini", "[level]");
    assert_refused(&test, "pack.nested");
    finish(&test);
}

TEST(nothing_leaves_the_pack) {
    fixture test = {0};
    put(&test, "1.ini", "[level]");
    const os_path outside = test_write_file(path_with_suffix(test.folder.text, "x").text, "2.ini", "[level]");
    assert_int_equal(symlink("1.ini", path_join(test.folder.text, "inside.ini").text), 0);
    assert_true(open_at(&test, ""));
    const char *const references[] = {"../2.ini", "a\\..\\..\\2.ini", "C:\\2.ini", outside.text};
    for (int i = 0; i < COUNT_OF(references); i++) {
        assert_null(pack_find(&test.pack, references[i], NOWHERE, &test.problems));
        assert_string_equal(test.problems.items[i].key, "pack.path_outside");
    }
    assert_int_equal(symlink(outside.text, path_join(test.folder.text, "2.ini").text), 0);
    assert_refused(&test, "pack.link_outside");
    finish(&test);
}

static void assert_finds(fixture *test, const char *reference, const char *text) {
    const pack_file *file =
        pack_find(&test->pack, reference, IN_FILE(test->pack.levels[0].path), &test->problems);
    assert_no_problems(&test->problems);
    buffer bytes = {0};
    assert_true(pack_file_read(file, PACK_MAX_FILE_BYTES, &bytes, &test->problems));
    assert_string_equal(buffer_text(&bytes), text);
    buffer_free(&bytes);
}

TEST(a_path_starts_beside_its_file_or_else_at_the_top_even_for_a_lone_level) {
    fixture test = {0};
    put(&test, "pack.ini", "[pack]");
    put(&test, "a.png", "top");
    put(&test, "Art/Işık.png", "art");
    put(&test, "one/a.png", "beside");
    put(&test, "one/1.ini", "[level]");
    test_write_file(path_folder(test.folder.text).text, "secret.png", "outside");
    const char *const ways_in[] = {"", "one/1.ini"};
    for (int i = 0; i < COUNT_OF(ways_in); i++) {
        assert_true(open_at(&test, ways_in[i]));
        assert_finds(&test, "A.PNG", "beside");
        assert_finds(&test, "..\\a.png", "top");
        assert_finds(&test, "art/IŞIK.png", "art");
        assert_finds(&test, "../art/ışık.png", "art");
        assert_null(
            pack_find(&test.pack, "../../secret.png", IN_FILE(test.pack.levels[0].path), &test.problems));
        assert_problem(&test.problems, "pack.path_outside");
    }
    finish(&test);
}

TEST(a_lone_level_outside_any_pack_sees_only_its_own_folder) {
    fixture test = {0};
    put(&test, "above.png", "above");
    put(&test, "one/Sky.png", "sky");
    put(&test, "one/1.ini", "[level]");
    assert_int_equal(symlink("../above.png", path_join(test.folder.text, "one/link.png").text), 0);
    assert_true(open_at(&test, "one/1.ini"));
    assert_finds(&test, "sky.PNG", "sky");
    const char *const refused[][2] = {{"../above.png", "pack.path_outside"},
                                      {"link.png", "pack.link_outside"},
                                      {"above.png", "pack.no_such_file"},
                                      {"sky.png/x", "pack.no_such_file"},
                                      {".", "pack.no_such_file"}};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_null(pack_find(&test.pack, refused[i][0], IN_FILE(test.pack.levels[0].path), &test.problems));
        assert_int_equal(test.problems.count, i + 1);
        assert_string_equal(test.problems.items[i].key, refused[i][1]);
    }
    finish(&test);
}

TEST(a_manifest_can_rule_the_pack_out) {
    fixture test = {0};
    put(&test, "pack.ini", "[pack]");
    assert_refused(&test, "pack.no_levels");
    put(&test, "1.ini", "[level]");
    put(&test, "pack.ini", "[pack]\nformat = 2");
    assert_refused(&test, "key.newer_format");
    assert_levels(&test, "");
    put(&test, "pack.ini", "[pack]\ngame = tower\n[waves]\ncount = 1");
    assert_refused(&test, "pack.other_game");

    diag_free(&test.problems);
    assert_true(pack_open(&test.pack, &(pack_desc){test.folder.text}, &test.memory, &test.problems));
    assert_no_problems(&test.problems);
    assert_string_equal(test.pack.header.game, "tower");
    finish(&test);
}

TEST(sizes_and_depth_are_limited) {
    fixture test = {0};
    put(&test, "1.ini", "[level]");
    const os_path level = path_join(test.folder.text, "1.ini");
    assert_int_equal(truncate(level.text, PACK_MAX_FILE_BYTES + 1), 0);
    assert_true(open_at(&test, ""));
    ini_file file;
    assert_false(pack_read_ini(&test.pack, &test.pack.levels[0], &test.memory, &file, &test.problems));
    assert_problem(&test.problems, "file.too_big");
    assert_int_equal(truncate(level.text, PACK_MAX_BYTES + 1), 0);
    assert_refused(&test, "pack.too_big");
    put(&test, "1.ini", "[level]");
    assert_int_equal(symlink(".", path_join(test.folder.text, "loop").text), 0);
    assert_refused(&test, "pack.too_deep");
    finish(&test);
}

TEST(a_pack_has_a_thousand_levels_at_most) {
    fixture test = {0};
    for (int i = 0; i < PACK_MAX_LEVELS; i++) {
        put(&test, path_with_suffix(NUMERAL(i), ".ini").text, "[level]");
    }
    assert_true(open_at(&test, ""));
    assert_string_equal(test.pack.levels[PACK_MAX_LEVELS - 1].name, "999.ini");
    put(&test, "more.ini", "[level]");
    assert_refused(&test, "pack.too_many_levels");
    finish(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_sort_naturally_and_clutter_is_ignored),
        cmocka_unit_test(an_order_names_files_loosely),
        cmocka_unit_test(an_extra_top_folder_is_seen_through_but_a_nested_pack_is_not),
        cmocka_unit_test(nothing_leaves_the_pack),
        cmocka_unit_test(a_path_starts_beside_its_file_or_else_at_the_top_even_for_a_lone_level),
        cmocka_unit_test(a_lone_level_outside_any_pack_sees_only_its_own_folder),
        cmocka_unit_test(a_manifest_can_rule_the_pack_out),
        cmocka_unit_test(sizes_and_depth_are_limited),
        cmocka_unit_test(a_pack_has_a_thousand_levels_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
