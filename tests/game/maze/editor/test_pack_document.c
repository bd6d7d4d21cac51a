// pack.ini as a document, and what a copy of a level takes from it.
#include "tests/game/maze/editor/bench.h"

#include "engine/os/files/file.h"

#include <string.h>

#define MAP "[map]\n#######\n#S.i.K#\n#.....#\n#....D#\n#######\n"
#define ICE "[tile]\nmark = i ; slippery\nkind = ice\n"

static os_path folder;

static edit_state *open_pack(const char *manifest) {
    folder = test_scratch_folder();
    test_write_file(folder.text, "1.ini", MAP);
    if (manifest) {
        test_write_file(folder.text, "pack.ini", manifest);
    }
    return bench_open_path(path_join(folder.text, "pack.ini").text);
}

TEST(its_keys_are_edited_in_place_and_shown_on_the_sample_board) {
    edit_state *edit = open_pack("; ours\r\n[pack]\r\nname = Old\r\n");
    bench_set(edit, (section_ref){"pack"}, "name", "New");
    bench_set(edit, (section_ref){"theme"}, "wall", "#102030");
    assert_int_equal(edit_add_tile(edit, MECHANIC_ICE), 0);
    bench_set(edit, (section_ref){"tile", 1}, "mark", "i");
    assert_text(edit, "; ours\r\n[pack]\r\nname = New\r\n\r\n[theme]\r\nwall = #102030\r\n\r\n[tile]\r\nmark "
                      "= i\r\nkind = ice\r\n");
    assert_string_equal(edit->doc.scenery.name, "New");
    assert_int_equal(edit->doc.scenery.theme.colours[THEME_WALL], 0x102030);
    assert_int_equal(char_map_count(&edit->map, mark_of_tile(0)), 1);
    assert_int_equal(bench_verdict(edit), LIVE_CHECK_PACK_LOADS);
}

TEST(a_change_that_breaks_a_level_is_reported_there_before_it_is_saved) {
    edit_state *edit = open_pack("[pack]\n" ICE);
    assert_true(edit->doc.valid);
    edit_remove_section(edit, (section_ref){"tile", 1});
    assert_text(edit, "[pack]\n; slippery\n");
    const diag *error = diag_first_error(&edit->doc.problems);
    assert_non_null(error);
    assert_string_equal(path_name(error->place.file).text, "1.ini");
    assert_int_equal(error->place.line, 3);
}

TEST(no_stroke_or_key_writes_a_map_into_it) {
    edit_state *edit = open_pack(ICE);
    for (int erasing = 0; erasing < 2; erasing++) {
        edit_move_cursor(edit, (cell){2, 6});
        edit_begin_stroke(edit, erasing);
        edit_move_cursor(edit, (cell){4, 6});
        edit_end_stroke(edit);
    }
    bench_set(edit, (section_ref){"level"}, "width", "7");
    assert_text(edit, ICE "\n[level]\nwidth = 7\n");
}

TEST(a_folder_without_one_gets_it_from_the_first_save) {
    edit_state *edit = open_pack(NULL);
    assert_true(file_is_absent(edit->doc.path.text));
    assert_true(document_save(&edit->doc, edit->problems));
    assert_false(file_is_absent(edit->doc.path.text));
}

TEST(a_copy_of_a_level_gets_the_packs_actors_and_items) {
    open_pack(ICE "[actor]\nkind = thief\ncell = 2,2\n[actor]\nkind = hunter\nname = bat\n"
                  "[item]\nid = bomb\nname = Bomb\nprice = 2\n");
    edit_state *edit = bench_open_path(
        test_write_file(folder.text, "1.ini",
                        "[actor]\nkind = thief\nname = bat\n[item]\nid = bomb\nprice = 7\n" MAP)
            .text);
    values_make_own(&edit->doc);
    document_move(&edit->doc, path_join(test_scratch_folder().text, "copy.ini").text);
    assert_true(edit->doc.valid);
    assert_int_equal(edit->doc.level.actors.count, 2);
    assert_non_null(strstr(buffer_text(&edit->doc.bytes), "[item]\nid = bomb\nprice = 7\nname = Bomb\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_keys_are_edited_in_place_and_shown_on_the_sample_board),
        cmocka_unit_test(a_change_that_breaks_a_level_is_reported_there_before_it_is_saved),
        cmocka_unit_test(no_stroke_or_key_writes_a_map_into_it),
        cmocka_unit_test(a_folder_without_one_gets_it_from_the_first_save),
        cmocka_unit_test(a_copy_of_a_level_gets_the_packs_actors_and_items),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
