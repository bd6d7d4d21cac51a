// Portals in the editor, by what each stroke does to the text. They stand for every tile of a fixed count.
#include "tests/game/maze/editor/bench.h"

#include <string.h>

#define MAP(top, middle, bottom) "[map]\n#######\n#" top "#\n#" middle "#\n#" bottom "#\n#######\n"
#define TILE(mark) "[tile]\nmark = " mark "\nkind = portal\n\n"
#define HEAD "[level]\ncoins = 0\n\n"
#define ROOM HEAD MAP("S.#.K", "..#..", "D.#..")
#define PAIR HEAD TILE("a") MAP("Sa#aK", "..#..", "D.#..")

static const section_ref FIRST_TILE = {"tile", 1};

static void drag_portal(edit_state *edit, cell from, cell to) {
    bench_choose(edit, "portal");
    bench_stroke(edit, from, to);
}

static void put_portal(edit_state *edit, cell at) {
    drag_portal(edit, at, at);
}

static void erase(edit_state *edit, cell at) {
    bench_drag(edit, MARK_FLOOR, at, at);
}

TEST(two_strokes_make_a_pair_and_a_third_begins_the_next) {
    edit_state *edit = bench_open(ROOM);
    put_portal(edit, (cell){2, 1});
    assert_text(edit, HEAD TILE("a") MAP("Sa#.K", "..#..", "D.#.."));
    assert_true(tile_set_is_incomplete(&edit->doc.tiles, &edit->map, 0));
    assert_problem(&edit->doc.problems, "tile_error.too_few_cells");
    put_portal(edit, (cell){4, 1});
    assert_text(edit, PAIR);
    assert_int_equal(bench_verdict(edit), LIVE_CHECK_WINNABLE);
    put_portal(edit, (cell){2, 3});
    assert_text(edit, HEAD TILE("a") TILE("b") MAP("Sa#aK", "..#..", "Db#.."));
    edit_run_command(edit, (editor_command){DO_UNDO});
    assert_text(edit, PAIR);
}

TEST(every_tool_drags_one_end_to_its_place) {
    for (editor_tool tool = 0; tool_paints(tool); tool++) {
        edit_state *edit = bench_open(ROOM);
        edit->tool = tool;
        drag_portal(edit, (cell){1, 2}, (cell){4, 3});
        assert_text(edit, HEAD TILE("a") MAP("S.#.K", "..#..", "D.#a."));
    }
}

TEST(a_stroke_on_the_start_or_on_another_portal_changes_nothing) {
    edit_state *edit = bench_open(PAIR);
    put_portal(edit, (cell){1, 1});
    put_portal(edit, (cell){2, 1});
    assert_text(edit, PAIR);
    assert_int_equal(edit->doc.tiles.count, 1);
    assert_int_equal(edit->doc.past.done, 0);
}

TEST(erasing_a_pair_takes_its_section_away_unless_the_author_added_to_it) {
    edit_state *edit = bench_open(PAIR);
    erase(edit, (cell){2, 1});
    erase(edit, (cell){4, 1});
    assert_text(edit, ROOM);

    edit = bench_open(PAIR);
    bench_set(edit, FIRST_TILE, "colour", "#00ff00");
    erase(edit, (cell){2, 1});
    erase(edit, (cell){4, 1});
    assert_true(edit->doc.valid);
    put_portal(edit, (cell){2, 2});
    put_portal(edit, (cell){4, 2});
    assert_int_equal(section_count(&edit->doc, FIRST_TILE), 1);
    assert_int_equal(edit->doc.scenery.theme.tiles[0].colour, 0x00ff00);
}

TEST(removing_a_section_erases_its_cells_and_no_others) {
    for (int coloured = 0; coloured < 2; coloured++) {
        edit_state *edit = bench_open(HEAD TILE("a") TILE("b") MAP("Sa#aK", "b.#.b", "D.#.."));
        bench_set(edit, FIRST_TILE, "colour", coloured ? "#00ff00" : NULL);
        edit_remove_section(edit, FIRST_TILE);
        assert_non_null(strstr(buffer_text(&edit->doc.bytes), TILE("b") MAP("S.#.K", "b.#.b", "D.#..")));
        assert_int_equal(section_count(&edit->doc, FIRST_TILE), 1);
    }
}

TEST(erasing_one_pair_leaves_the_marks_of_the_others) {
    edit_state *edit = bench_open(HEAD TILE("a") TILE("ş") TILE("c") MAP("Sa#aK", "ş.#.ş", "Dc#c."));
    bench_drag(edit, MARK_WALL, (cell){2, 1}, (cell){4, 1});
    assert_text(edit, HEAD TILE("ş") TILE("c") MAP("S###K", "ş.#.ş", "Dc#c."));
}

TEST(a_new_mark_is_none_that_the_map_already_has) {
    edit_state *edit = bench_open(HEAD MAP("S.#.K", "a.#..", "D.#.."));
    put_portal(edit, (cell){2, 1});
    assert_text(edit, HEAD TILE("b") MAP("Sb#.K", "a.#..", "D.#.."));
}

TEST(a_shrinking_board_keeps_both_ends) {
    edit_state *edit = bench_open(HEAD TILE("🌀") MAP("S🌀..K", ".....", "D...🌀"));
    layers_resize(&edit->doc, 5, 5);
    edit_commit(edit);
    assert_text(edit, HEAD TILE("🌀") "[map]\n#####\n#S🌀K#\n#...#\n#D.🌀#\n#####\n");
    assert_true(edit->doc.valid);
}

TEST(a_tile_gets_a_new_mark_on_the_map_too) {
    edit_state *edit = bench_open(PAIR "[frame]\n#######\n#Sa#aK#\n#.....#\n#D.#..#\n#######\n");
    bench_set(edit, FIRST_TILE, "mark", "@");
    assert_text(edit, HEAD TILE("@") MAP("S@#@K", "..#..",
                                         "D.#..") "[frame]\n#######\n#S.#.K#\n#.....#\n#D.#..#\n#######\n");
    assert_true(edit->doc.valid);
}

TEST(a_mark_that_would_leave_a_pair_with_no_meaning_is_refused) {
    static const struct {
        const char *mark, *problem;
    } CASES[] = {
        {"b", "editor.mark_taken"}, {"k", "tile_error.reserved_mark"}, {"xy", "tile_error.long_mark"}};
    edit_state *edit = bench_open(HEAD TILE("a") TILE("b") MAP("Sa#aK", ".b#b.", "D.#.."));
    field fields[SECTION_MOST_FIELDS];
    fields_of(&edit->doc, FIRST_TILE, fields);
    assert_true(value_fits(&edit->doc, &fields[0], "a", edit->problems));
    assert_true(value_fits(&edit->doc, &fields[0], "c", edit->problems));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        diag_list found = {edit->problems->phrases};
        assert_false(value_fits(&edit->doc, &fields[0], CASES[i].mark, &found));
        assert_problem(&found, CASES[i].problem);
        diag_free(&found);
    }
}

TEST(a_mark_is_not_said_to_be_of_endless_length) {
    edit_state *edit = bench_open(PAIR);
    field fields[SECTION_MOST_FIELDS];
    fields_of(&edit->doc, FIRST_TILE, fields);
    assert_string_equal(value_range(fields[0].key, test_phrases(LANG_ENGLISH)).text, "Text");
}

TEST(a_packs_tile_is_painted_with_no_section_and_goes_along_with_a_copy) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini", "[pack]\nname = Gates\n" TILE("x") TILE("y"));
    edit_state *edit = bench_open_path(test_write_file(folder.text, "1.ini", ROOM).text);
    put_portal(edit, (cell){2, 1});
    put_portal(edit, (cell){4, 1});
    assert_text(edit, HEAD MAP("Sx#xK", "..#..", "D.#.."));
    assert_true(edit->doc.valid);
    values_make_own(&edit->doc);
    assert_text(edit, HEAD TILE("x") MAP("Sx#xK", "..#..", "D.#.."));
}

TEST(a_portal_too_many_is_refused_with_the_cause) {
    edit_state *edit = bench_open("[level]\nwidth = 21\nheight = 21\n");
    for (int i = 0; i < 2 * mechanic_most_sections(MECHANIC_PORTAL); i++) {
        put_portal(edit, (cell){2 + i % 16, 3 + i / 16});
    }
    assert_true(edit->doc.valid);
    const int steps = edit->doc.past.done;
    put_portal(edit, (cell){2, 15});
    assert_problem(edit->problems, "editor.no_tile_room");
    assert_int_equal(edit->doc.past.done, steps);
    diag_free(edit->problems);
}

TEST(no_run_of_edits_leaves_a_mark_without_a_section_or_a_section_without_a_mark) {
    for (uint32_t seed = 1; seed <= 10; seed++) {
        edit_state *edit = bench_open(ROOM);
        rng random = rng_seeded(seed, 0);
        for (int step = 0; step < 50; step++) {
            const cell from = {rng_below(&random, 8), rng_below(&random, 8)};
            const cell to = {rng_below(&random, 8), rng_below(&random, 8)};
            const int choice = rng_below(&random, 12);
            if (choice == 0) {
                edit_add_frame(edit);
            } else if (choice == 1) {
                layers_resize(&edit->doc, GRID_MIN_SIDE + from.x, GRID_MIN_SIDE + from.y);
                edit_commit(edit);
            } else if (choice < 6) {
                bench_drag(edit, brush_at(rng_below(&random, BUILT_IN_BRUSHES)).mark, from, to);
            } else {
                drag_portal(edit, from, to);
            }
            assert_int_equal(char_map_count(&edit->map, MARK_UNKNOWN), 0);
            for (int tile = 0; tile < edit->doc.tiles.count; tile++) {
                assert_in_range(char_map_count(&edit->map, mark_of_tile(tile)), 1, 2);
            }
        }
        while (document_undo(&edit->doc)) {
        }
        assert_text(edit, ROOM);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_strokes_make_a_pair_and_a_third_begins_the_next),
        cmocka_unit_test(every_tool_drags_one_end_to_its_place),
        cmocka_unit_test(a_stroke_on_the_start_or_on_another_portal_changes_nothing),
        cmocka_unit_test(erasing_a_pair_takes_its_section_away_unless_the_author_added_to_it),
        cmocka_unit_test(removing_a_section_erases_its_cells_and_no_others),
        cmocka_unit_test(erasing_one_pair_leaves_the_marks_of_the_others),
        cmocka_unit_test(a_new_mark_is_none_that_the_map_already_has),
        cmocka_unit_test(a_shrinking_board_keeps_both_ends),
        cmocka_unit_test(a_tile_gets_a_new_mark_on_the_map_too),
        cmocka_unit_test(a_mark_that_would_leave_a_pair_with_no_meaning_is_refused),
        cmocka_unit_test(a_mark_is_not_said_to_be_of_endless_length),
        cmocka_unit_test(a_packs_tile_is_painted_with_no_section_and_goes_along_with_a_copy),
        cmocka_unit_test(a_portal_too_many_is_refused_with_the_cause),
        cmocka_unit_test(no_run_of_edits_leaves_a_mark_without_a_section_or_a_section_without_a_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
