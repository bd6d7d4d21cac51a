// Painting, keys and the verdict, by what they do to the text.
#include "tests/game/maze/editor/bench.h"

#include <string.h>

#define ROWS "#######\n#S...K#\n#.....#\n#....D#\n#######\n"
#define ROOM "[map]\n" ROWS

static const section_ref LEVEL = {"level"};

TEST(a_drag_is_one_step_and_spares_the_start) {
    edit_state *edit = bench_open(ROOM);
    bench_drag(edit, MARK_WALL, (cell){1, 1}, (cell){3, 3});
    assert_text(edit, "[map]\n#######\n#S...K#\n###...#\n#.##.D#\n#######\n");
    edit_run_command(edit, (editor_command){DO_UNDO});
    assert_text(edit, ROOM);
    assert_false(document_has_changes(&edit->doc));
}

TEST(the_rectangle_and_the_fill_cover_their_cells) {
    edit_state *edit = bench_open(ROOM);
    edit->tool = TOOL_BOX;
    bench_drag(edit, MARK_WALL, (cell){3, 3}, (cell){2, 1});
    edit->tool = TOOL_FILL;
    bench_drag(edit, MARK_SHIFTING, (cell){4, 2}, (cell){4, 2});
    assert_text(edit, "[map]\n#######\n#S##?K#\n#.##??#\n#.##?D#\n#######\n");
}

TEST(keys_that_the_map_would_contradict_follow_it) {
    edit_state *edit = bench_open("[level]\nwidth = 7 ; wide\ndoor = 5,3\ncoins = 1\n" ROOM);
    bench_drag(edit, MARK_COIN, (cell){1, 2}, (cell){2, 2});
    bench_set(edit, LEVEL, "width", "5");
    assert_text(
        edit, "[level]\nwidth = 5 ; wide\ndoor = 3,3\ncoins = 2\n[map]\n#####\n#S.K#\n#oo.#\n#..D#\n#####\n");
    assert_true(edit->doc.valid);
}

TEST(growing_keeps_the_border_and_a_rows_comment) {
    edit_state *edit = bench_open("[map]\n#####\n#S.K#\n#.??#\n#.D?#\n##### ; the foot\n");
    layers_resize(&edit->doc, 6, 6);
    assert_text(edit, "[map]\n######\n#S.K.#\n#.???#\n#.D??#\n#..??#\n###### ; the foot\n");
}

TEST(painting_a_generated_board_draws_it) {
    edit_state *edit = bench_open("[level]\nwidth = 6\nheight = 5");
    bench_drag(edit, MARK_WALL, (cell){2, 1}, (cell){2, 1});
    assert_text(edit, "[level]\nwidth = 6\nheight = 5\n\n[map]\n######\n#S#??#\n#??..#\n#??.D#\n######\n");
}

TEST(a_stroke_mends_a_ragged_map_and_an_unknown_mark) {
    edit_state *edit = bench_open("[map]\n#######\n#S.ş.K#\n#.....\n#....D###\n#######\n");
    assert_int_equal(bench_verdict(edit), LIVE_CHECK_BROKEN);
    bench_drag(edit, MARK_FLOOR, (cell){3, 1}, (cell){3, 1});
    assert_text(edit, ROOM);
}

TEST(a_frame_has_its_own_walls_and_seconds_and_follows_the_map) {
    edit_state *edit = bench_open(ROOM);
    assert_true(edit_add_frame(edit));
    bench_drag(edit, MARK_WALL, (cell){5, 1}, (cell){5, 3});
    bench_set(edit, frame_section(1), "seconds", "3");
    bench_drag(edit, MARK_DOOR, (cell){5, 2}, (cell){5, 2});
    bench_drag(edit, MARK_SHIFTING, (cell){2, 2}, (cell){2, 2});
    bench_set(edit, frame_section(1), "seconds", "4");
    assert_text(edit, "[map]\n#######\n#S...K#\n#.?..D#\n#.....#\n#######\n\n[frame]\nseconds = "
                      "4\n#######\n#S...##\n#.?...#\n#.....#\n#######\n");
    assert_no_problems(&edit->doc.problems);
    assert_int_equal(edit->doc.level.frames.ticks[0], 4 * TICKS_PER_SECOND);
}

TEST(each_copy_of_a_mechanic_has_its_own_keys) {
    edit_state *edit = bench_open(ROOM "[Plate 1]\ncell = 2,2\n");
    const section_ref second = section_add(&edit->doc, "plate");
    bench_set(edit, second, "cell", "3,2");
    section_remove(&edit->doc, (section_ref){"plate", 1});
    assert_text(edit, ROOM "\n[plate]\ncell = 3,2\n");
}

TEST(every_key_of_every_table_can_be_set_and_put_back) {
    section_kind kind;
    for (int i = 0; section_kind_at(i, &kind); i++) {
        edit_state *edit = bench_open("[level]\n");
        const section_ref which =
            kind.most > 0 ? section_add(&edit->doc, kind.name) : (section_ref){kind.name};
        field fields[SECTION_MOST_FIELDS];
        const int count = fields_of(&edit->doc, which, fields);
        assert_in_range(count, 1, SECTION_MOST_FIELDS - 1);
        for (const field *each = fields; each < fields + count; each++) {
            const key_type type = each->key->type;
            phrase text = {"2,2"};
            if (!value_step(each->key, &text, 1) && type != KEY_CELL && type != KEY_PATH) {
                text = type == KEY_COLOUR ? (phrase){"#123"} : (phrase){"🐱"};
            }
            assert_true(value_fits(&edit->doc, each, text.text, edit->problems));
            value_set(&edit->doc, each, text.text);
            assert_int_equal(value_now(&edit->doc, each).source, FROM_FILE);
            assert_string_equal(value_now(&edit->doc, each).text.text, text.text);
            value_set(&edit->doc, each, NULL);
            assert_int_not_equal(value_now(&edit->doc, each).source, FROM_FILE);
            assert_null(strchr(value_range(each->key, test_phrases(LANG_ENGLISH)).text, '{'));
        }
    }
}

TEST(steps_stay_in_range_and_reach_off) {
    static const struct {
        maze_key key;
        int step;
        const char *from, *to;
    } CASES[] = {{MAZE_KEY_SHIFT, 1, "4,2 s", "4.5"}, {MAZE_KEY_SHIFT, -1, "4,2", "4"},
                 {MAZE_KEY_SHIFT, -1, "0.5", "0.5"},  {MAZE_KEY_DENSITY, 1, "%38", "0.4"},
                 {MAZE_KEY_PRICES, -1, "0", "off"},   {MAZE_KEY_PAR, 1, "off", "0.1"},
                 {MAZE_KEY_WIDTH, 1, "127", "127"},   {MAZE_KEY_COINS, 1, "99", "100"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        phrase text = PHRASE(test_phrases(LANG_ENGLISH), "diag.as_is", CASES[i].from);
        assert_true(value_step(&MAZE_KEYS.keys[CASES[i].key], &text, CASES[i].step));
        assert_string_equal(text.text, CASES[i].to);
    }
}

TEST(the_verdict_follows_the_drawing_once_input_pauses) {
    edit_state *edit = bench_open(ROOM);
    assert_false(live_check_step(&edit->check, &edit->doc, 0));
    assert_int_equal(bench_verdict(edit), LIVE_CHECK_WINNABLE);
    assert_int_equal(route_steps(&edit->check.best.route), 6);
    bench_drag(edit, MARK_WALL, (cell){3, 1}, (cell){3, 3});
    assert_int_equal(edit->check.verdict, LIVE_CHECK_THINKING);
    assert_int_equal(bench_verdict(edit), LIVE_CHECK_NOT_WINNABLE);
    assert_non_null(
        strstr(live_check_describe(&edit->check, &edit->doc).detail.text, "the key at (5,1) is walled in"));
}

TEST(a_search_that_is_cut_short_is_undecided_until_it_is_asked_again) {
    edit_state *edit = bench_open("[level]\nwidth = 127\nheight = 127\nshift_seconds = 3\n");
    assert_int_equal(bench_verdict(edit), LIVE_CHECK_UNDECIDED);
    live_check_use_full_budget(&edit->check);
    assert_int_equal(bench_verdict(edit), LIVE_CHECK_WINNABLE);
}

TEST(zooming_keeps_the_cell_under_the_pointer_and_the_cursor_is_brought_into_view) {
    edit_state *edit = bench_open("[level]\nwidth = 127\nheight = 127\n");
    edit->view = (editor_viewport){.room = {0, 0, 508, 508}, .largest = 88};
    const point pointer = {102, 302};
    edit_zoom(edit, 8, pointer);
    assert_true(edit_placement(edit).size > 20);
    assert_true(cell_equal(edit_cell_at(edit, pointer), (cell){25, 75}));
    edit_move_cursor(edit, (cell){500, 500});
    edit_reveal_cursor(edit);
    assert_true(cell_equal(edit_cell_at(edit, (point){507, 507}), (cell){126, 126}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_is_one_step_and_spares_the_start),
        cmocka_unit_test(the_rectangle_and_the_fill_cover_their_cells),
        cmocka_unit_test(keys_that_the_map_would_contradict_follow_it),
        cmocka_unit_test(growing_keeps_the_border_and_a_rows_comment),
        cmocka_unit_test(painting_a_generated_board_draws_it),
        cmocka_unit_test(a_stroke_mends_a_ragged_map_and_an_unknown_mark),
        cmocka_unit_test(a_frame_has_its_own_walls_and_seconds_and_follows_the_map),
        cmocka_unit_test(each_copy_of_a_mechanic_has_its_own_keys),
        cmocka_unit_test(every_key_of_every_table_can_be_set_and_put_back),
        cmocka_unit_test(steps_stay_in_range_and_reach_off),
        cmocka_unit_test(the_verdict_follows_the_drawing_once_input_pauses),
        cmocka_unit_test(a_search_that_is_cut_short_is_undecided_until_it_is_asked_again),
        cmocka_unit_test(zooming_keeps_the_cell_under_the_pointer_and_the_cursor_is_brought_into_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
