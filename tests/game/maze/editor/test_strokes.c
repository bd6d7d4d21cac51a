// Tiles, links, actors and frames, by what each stroke does to the text.
#include "tests/game/maze/editor/bench.h"

#include <string.h>

#define ROWS(top, middle, bottom) "#######\n#" top "#\n#" middle "#\n#" bottom "#\n#######\n"
#define MAP(top, middle, bottom) "[map]\n" ROWS(top, middle, bottom)
#define TILE(mark, kind, rest) "[tile]\nmark = " mark "\nkind = " kind "\n" rest "\n"
#define ACTOR(kind, rest) "[actor]\nkind = " kind "\n" rest "\n"
#define HEAD "; mine\n[level]\ncoins = 0\n\n"
#define EMPTY MAP("S...K", ".....", "....D")
#define ROOM HEAD EMPTY

static void click(edit_state *edit, cell at) {
    bench_stroke(edit, at, at);
}

static void link_cells(edit_state *edit, cell from, cell to) {
    bench_run(edit, DO_TOOL, TOOL_LINK);
    bench_stroke(edit, from, to);
}

TEST(every_kind_has_a_brush_with_a_name_of_its_own_whose_strokes_give_a_valid_level) {
    int kinds = 0;
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        kinds += mechanic_is_tile(id) || mechanic_is_actor(id);
    }
    assert_int_equal(brush_count(), BUILT_IN_BRUSHES + kinds);
    for (int index = BUILT_IN_BRUSHES; index < brush_count(); index++) {
        edit_state *edit = bench_open(ROOM);
        bench_choose(edit, brush_at(index).name);
        assert_int_equal(edit->brush, index);
        click(edit, (cell){2, 2});
        click(edit, (cell){3, 3});
        assert_true(edit->doc.valid);
        assert_int_equal(edit->doc.level.tiles.count + edit->doc.level.actors.count,
                         brush_at(index).type == BRUSH_TILE ? 1 : 2);
        bench_erase(edit, (cell){2, 2});
        bench_erase(edit, (cell){3, 3});
        assert_text(edit, ROOM);
    }
}

TEST(a_lock_fits_the_key_and_a_new_variant_has_a_new_colour) {
    edit_state *edit = bench_open(ROOM);
    bench_choose(edit, "key-tile");
    click(edit, (cell){1, 2});
    bench_choose(edit, "lock");
    click(edit, (cell){2, 2});
    bench_choose(edit, "key-tile");
    bench_run(edit, DO_NEW_VARIANT, 0);
    click(edit, (cell){3, 2});
    bench_choose(edit, "lock");
    click(edit, (cell){4, 2});
    assert_text(edit, HEAD TILE("a", "key", "colour = red\n") TILE("b", "lock", "colour = red\n")
                          TILE("c", "key", "colour = blue\n") TILE("e", "lock", "colour = blue\n")
                              MAP("S...K", "abce.", "....D"));
    assert_int_equal(edit->links.count, 2);
}

TEST(the_next_brush_goes_through_the_variants_and_the_packs_own) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini", TILE("🔔", "custom", "") TILE("x", "custom", "solid = on\n"));
    edit_state *edit = bench_open_path(test_write_file(folder.text, "1.ini", ROOM).text);
    bench_choose(edit, "custom");
    click(edit, (cell){1, 2});
    bench_run(edit, DO_NEXT_BRUSH, 0);
    click(edit, (cell){2, 2});
    assert_text(edit, HEAD MAP("S...K", "🔔x...", "....D"));
    bench_run(edit, DO_NEXT_BRUSH, 0);
    assert_int_equal(brush_at(edit->brush).type, BRUSH_ACTOR);
}

TEST(one_drag_of_the_link_tool_makes_both_ends_in_a_new_group) {
    edit_state *edit = bench_open(ROOM);
    bench_choose(edit, "switch");
    link_cells(edit, (cell){1, 2}, (cell){3, 2});
    link_cells(edit, (cell){1, 3}, (cell){3, 3});
    link_cells(edit, (cell){1, 3}, (cell){3, 1});
    assert_text(edit, HEAD TILE("a", "switch", "group = 1\n") TILE("b", "gate", "group = 1\n")
                          TILE("c", "switch", "group = 2\n") TILE("e", "gate", "group = 2\n")
                              MAP("S.e.K", "a.b..", "c.e.D"));
    assert_int_equal(edit->links.count, 3);
    assert_int_equal(edit->doc.past.done, 3);
}

TEST(a_gate_that_is_linked_anew_keeps_its_other_keys_and_its_twin_stays) {
#define TILES TILE("a", "switch", "group = cellar\n") TILE("g", "gate", "open = on ; at first\n")
    edit_state *edit = bench_open(HEAD TILES MAP("S.g.K", "a.g..", ".g..D"));
    link_cells(edit, (cell){1, 2}, (cell){3, 1});
    assert_text(edit,
                HEAD TILES TILE("b", "gate", "group = cellar\nopen = on\n") MAP("S.b.K", "a.b..", ".g..D"));
    assert_int_equal(edit->links.count, 1);
#undef TILES
}

TEST(a_lock_is_linked_to_a_key_however_its_colour_is_spelt_or_left_out) {
#define TILES TILE("a", "key", "color = #F00\n") TILE("b", "lock", "colour = kırmızı\n") TILE("c", "key", "")
    edit_state *edit = bench_open(HEAD TILES MAP("Sa..K", ".c...", "...bD"));
    link_cells(edit, (cell){2, 1}, (cell){4, 1});
    link_cells(edit, (cell){2, 2}, (cell){4, 2});
    assert_text(edit, HEAD TILES TILE("e", "lock", "") MAP("Sa.bK", ".c.e.", "...bD"));
    assert_no_problems(&edit->doc.problems);
#undef TILES
}

TEST(linking_portals_of_two_pairs_pairs_the_other_two_as_well) {
#define TILES TILE("a", "portal", "") TILE("b", "portal", "")
    edit_state *edit = bench_open(ROOM);
    bench_choose(edit, "portal");
    link_cells(edit, (cell){1, 2}, (cell){5, 2});
    link_cells(edit, (cell){1, 3}, (cell){4, 3});
    assert_text(edit, HEAD TILES MAP("S...K", "a...a", "b..bD"));
    link_cells(edit, (cell){1, 2}, (cell){4, 3});
    assert_text(edit, HEAD TILES MAP("S...K", "a...b", "b..aD"));
    link_cells(edit, (cell){1, 2}, (cell){5, 3}); // the door
    assert_int_equal(edit->doc.past.done, 3);
#undef TILES
}

TEST(one_way_tiles_follow_the_pen_and_are_turned_by_a_drag_a_click_or_a_key) {
#define WAY(mark, way) TILE(mark, "one_way", "direction = " way "\n")
    edit_state *edit = bench_open(ROOM);
    bench_choose(edit, "one_way");
    edit_move_cursor(edit, (cell){3, 1});
    edit_begin_stroke(edit, false);
    edit_move_cursor(edit, (cell){3, 2});
    edit_move_cursor(edit, (cell){1, 2});
    edit_end_stroke(edit);
    assert_text(edit, HEAD WAY("v", "down") WAY("<", "left") MAP("S.v.K", "<<v..", "....D"));
    bench_stroke(edit, (cell){3, 1}, (cell){1, 1});
    click(edit, (cell){3, 2});
    assert_text(edit, HEAD WAY("<", "left") MAP("S.<.K", "<<<..", "....D"));
    bench_run(edit, DO_TURN, 0);
    edit_move_cursor(edit, (cell){4, 2});
    bench_run(edit, DO_TURN, 0); // the brush
    click(edit, (cell){4, 2});
    assert_text(edit, HEAD WAY("<", "left") WAY("^", "up") WAY(">", "right") MAP("S.<.K", "<<^>.", "....D"));
#undef WAY
}

TEST(a_patrols_path_is_drawn_by_its_corners_and_shortened_by_going_back) {
    edit_state *edit = bench_open(ROOM);
    bench_choose(edit, "patrol");
    edit_move_cursor(edit, (cell){1, 2});
    edit_begin_stroke(edit, false);
    const cell moves[] = {{4, 2}, {4, 1}, {4, 2}, {3, 2}, {3, 4}}; // the last is wall
    for (int i = 0; i < COUNT_OF(moves); i++) {
        edit_move_cursor(edit, moves[i]);
    }
    edit_end_stroke(edit);
    assert_text(edit, HEAD ACTOR("patrol", "cell = 1,2\npath = 1,2 3,2 3,3\n") EMPTY);
    assert_int_equal(edit->doc.past.done, 1);
    bench_erase(edit, (cell){3, 2});
    assert_text(edit, HEAD ACTOR("patrol", "cell = 1,2\npath = 1,2 3,3\n") EMPTY);
    bench_stroke(edit, (cell){1, 2}, (cell){5, 2});
    assert_text(edit, HEAD ACTOR("patrol", "cell = 1,2\npath = 1,2 5,2\n") EMPTY);
}

TEST(the_select_tool_moves_actors_points_plates_and_marks_and_keeps_comments) {
    edit_state *edit =
        bench_open(HEAD ACTOR("patrol", "path = 1,2 3,2 ; slow\n") "[plate]\ncell = 4,1 ; here\n" EMPTY);
    bench_run(edit, DO_TOOL, TOOL_SELECT);
    bench_stroke(edit, (cell){1, 2}, (cell){1, 3});
    bench_stroke(edit, (cell){3, 3}, (cell){4, 3});
    bench_stroke(edit, (cell){4, 1}, (cell){2, 1});
    bench_stroke(edit, (cell){5, 1}, (cell){5, 2});
    bench_stroke(edit, (cell){5, 2}, (cell){5, 3}); // the door
    bench_stroke(edit, (cell){1, 3}, (cell){0, 3}); // a wall
    assert_text(edit, HEAD ACTOR("patrol", "path = 1,3 4,3 ; slow\n") "[plate]\ncell = 2,1 ; here\n" MAP(
                          "S....", "....K", "....D"));
    assert_int_equal(edit->question, QUESTION_NONE);
    click(edit, (cell){1, 3});
    assert_int_equal(edit->question, QUESTION_KEYS);
    bench_erase(edit, (cell){1, 3});
    assert_non_null(strstr(buffer_text(&edit->doc.bytes), "; slow"));
    assert_int_equal(edit->doc.actors.count, 0);
}

TEST(actors_move_in_with_a_shrinking_board) {
    edit_state *edit = bench_open(HEAD ACTOR("patrol", "cell = 5,2\npath = 5,2 1,2\n") EMPTY);
    layers_resize(&edit->doc, 6, 5);
    assert_text(edit,
                HEAD ACTOR("patrol",
                           "cell = 4,2\npath = 4,2 1,2\n") "[map]\n######\n#S..K#\n#....#\n#...D#\n######\n");
}

TEST(a_stroke_on_all_frames_reaches_cells_that_the_shown_one_already_has) {
    edit_state *edit = bench_open(MAP("S...K", "#....", "....D") "[frame]\n" ROWS(
        "S...K", ".#...", ".#..D") "[frame]\n" ROWS("S...K", "..#..", "##..D"));
    bench_run(edit, DO_ALL_FRAMES, 0);
    bench_run(edit, DO_LAYER, 1);
    bench_drag(edit, MARK_WALL, (cell){2, 2}, (cell){3, 2});
    bench_drag(edit, MARK_COIN, (cell){2, 3}, (cell){2, 3});
    assert_text(edit, MAP("S...K", "###..", ".o..D") "[frame]\n" ROWS(
                          "S...K", ".##..", "....D") "[frame]\n" ROWS("S...K", ".##..", "#...D"));
    assert_int_equal(edit->doc.past.done, 2);
}

TEST(the_door_and_the_key_follow_their_switches) {
    edit_state *edit = bench_open(ROOM);
    bench_set(edit, (section_ref){"level"}, "key", "off");
    bench_set(edit, (section_ref){"level"}, "door", "off");
    assert_text(edit, "; mine\n[level]\ncoins = 0\nkey = off\ndoor = off\n\n" MAP("S....", ".....", "....."));
    bench_drag(edit, MARK_KEY, (cell){5, 1}, (cell){5, 1});
    bench_drag(edit, MARK_DOOR, (cell){5, 3}, (cell){5, 3});
    assert_text(edit, ROOM);
}

TEST(a_map_in_another_file_is_shown_with_its_tiles_and_is_not_painted) {
#define LEVEL "[level]\nmap_file = room.csv\n\n[tile]\nmark = i\nkind = ice\n"
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "room.csv", "#,#,#,#,#\n#,S,i,K,#\n#,.,.,.,#\n#,.,.,D,#\n#,#,#,#,#\n");
    edit_state *edit = bench_open_path(test_write_file(folder.text, "1.ini", LEVEL).text);
    assert_int_equal(char_map_at(&edit->map, (cell){2, 1}), mark_of_tile(0));
    bench_drag(edit, MARK_WALL, (cell){2, 2}, (cell){2, 2});
    assert_int_equal(edit->question, QUESTION_MAP_FILE);
    assert_text(edit, LEVEL);
    bench_choose(edit, "thief");
    click(edit, (cell){1, 3});
    assert_text(edit, LEVEL "\n[actor]\nkind = thief\ncell = 1,3\n");
    assert_true(edit_add_frame(edit));
    bench_drag(edit, MARK_WALL, (cell){2, 2}, (cell){2, 2});
    assert_text(edit,
                LEVEL "\n[actor]\nkind = thief\ncell = 1,3\n\n[frame]\n#####\n#S.K#\n#.#.#\n#..D#\n#####\n");
    assert_true(edit->doc.valid);
    layers_draw_map(&edit->doc);
    edit_commit(edit);
    assert_true(edit->doc.valid);
    assert_non_null(strstr(buffer_text(&edit->doc.bytes), "[map]\n#####\n#SiK#\n"));
#undef LEVEL
}

TEST(no_run_of_strokes_loses_a_comment_or_leaves_a_mark_with_no_meaning) {
    static const char FIRST[] = HEAD TILE("g", "gate", "group = 1 ; kept\n") MAP("S.g.K", ".....", "....D");
    for (uint32_t seed = 1; seed <= 4; seed++) {
        edit_state *edit = bench_open(FIRST);
        rng random = rng_seeded(seed, 0);
        edit_add_frame(edit);
        for (int step = 0; step < 60; step++) {
            static const editor_command_kind EXTRAS[] = {DO_TURN, DO_NEW_VARIANT, DO_ALL_FRAMES,
                                                         DO_NEXT_LAYER, DO_NEXT_BRUSH};
            bench_run(edit, DO_BRUSH, rng_below(&random, brush_count()));
            bench_run(edit, EXTRAS[rng_below(&random, COUNT_OF(EXTRAS))], 0);
            bench_run(edit, DO_TOOL, rng_below(&random, TOOL_HAND));
            for (int move = 0; move < 4; move++) {
                const int x = rng_below(&random, 7);
                edit_move_cursor(edit, (cell){x, rng_below(&random, 5)});
                if (move == 0) {
                    edit_begin_stroke(edit, rng_below(&random, 8) == 0);
                }
            }
            edit_end_stroke(edit);
            diag_free(edit->problems);
            assert_int_equal(char_map_count(&edit->map, MARK_UNKNOWN), 0);
            assert_non_null(strstr(buffer_text(&edit->doc.bytes), "; kept"));
        }
        while (document_undo(&edit->doc)) {
        }
        assert_text(edit, FIRST);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_has_a_brush_with_a_name_of_its_own_whose_strokes_give_a_valid_level),
        cmocka_unit_test(a_lock_fits_the_key_and_a_new_variant_has_a_new_colour),
        cmocka_unit_test(the_next_brush_goes_through_the_variants_and_the_packs_own),
        cmocka_unit_test(one_drag_of_the_link_tool_makes_both_ends_in_a_new_group),
        cmocka_unit_test(a_gate_that_is_linked_anew_keeps_its_other_keys_and_its_twin_stays),
        cmocka_unit_test(a_lock_is_linked_to_a_key_however_its_colour_is_spelt_or_left_out),
        cmocka_unit_test(linking_portals_of_two_pairs_pairs_the_other_two_as_well),
        cmocka_unit_test(one_way_tiles_follow_the_pen_and_are_turned_by_a_drag_a_click_or_a_key),
        cmocka_unit_test(a_patrols_path_is_drawn_by_its_corners_and_shortened_by_going_back),
        cmocka_unit_test(the_select_tool_moves_actors_points_plates_and_marks_and_keeps_comments),
        cmocka_unit_test(actors_move_in_with_a_shrinking_board),
        cmocka_unit_test(a_stroke_on_all_frames_reaches_cells_that_the_shown_one_already_has),
        cmocka_unit_test(the_door_and_the_key_follow_their_switches),
        cmocka_unit_test(a_map_in_another_file_is_shown_with_its_tiles_and_is_not_painted),
        cmocka_unit_test(no_run_of_strokes_loses_a_comment_or_leaves_a_mark_with_no_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
