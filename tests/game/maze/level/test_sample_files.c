#include "tests/support/test.h"

#include "engine/os/files/file.h"
#include "game/maze/level/check/check.h"

#include <locale.h>
#include <string.h>

#define FILES SOURCE_DIR "/tests/game/maze/level/files"

static void assert_reads_as_clean(const char *path) {
    diag_list problems = {.phrases = test_phrases(LANG_TURKISH)};
    maze_pack pack;
    maze_pack_load(&pack, path, &problems);
    assert_no_problems(&problems);
    assert_string_equal(pack.scenery[0].name, "Işıklı Geçit");
    assert_int_equal(pack.levels[0].shift_ticks, 540);
    assert_int_equal(pack.levels[0].warning_ticks, 180);
    assert_int_equal(pack.levels[0].random_coins, 4);
    assert_memory_equal(pack.levels[0].prices, ((int[]){5, 2, 7}), sizeof(int[BUILT_IN_ITEMS]));
    assert_true(check_pack(&pack, &(check_desc){0}, &problems));
    assert_int_equal(problems.count, 2); // four coins buy neither the compass nor the shield
    assert_problem(&problems, "check.price");
    diag_free(&problems);
    maze_pack_free(&pack);
}

TEST(every_way_of_saving_reads_the_same) {
    assert_reads_as_clean(FILES "/clean.ini");
    arena memory = {0};
    folder_listing listing;
    assert_true(folder_list(FILES "/same", &memory, &listing, &(diag_list){0}));
    assert_int_equal(listing.count, 7);
    for (int i = 0; i < listing.count; i++) {
        assert_reads_as_clean(path_join(FILES "/same", listing.names[i]).text);
    }
    arena_free(&memory);
}

TEST(bad_files_get_one_error_at_their_line) {
    static const struct {
        const char *file, *key, *mentions;
        int line;
    } CASES[] = {
        {"word-for-number.ini", "key.not_whole", "coins", 3},
        {"zero-timer.ini", "level_error.flashing", "shift_seconds", 3},
        {"repeated-key.ini", "key.repeated", "coins", 4},
        {"huge-board.ini", "key.range", "127", 3},
        {"newer-format.ini", "key.newer_format", "99", 2},
        {"ragged-map.ini", "map_error.ragged", "7", 6},
        {"empty.ini", "pack.empty_file", "boş", 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const os_path path = path_join(FILES "/refused", CASES[i].file);
        diag_list problems = {.phrases = test_phrases(LANG_TURKISH)};
        maze_pack pack;
        assert_false(maze_pack_load(&pack, path.text, &problems));
        const diag *problem = assert_problem(&problems, CASES[i].key);
        assert_int_equal(problems.count, 1);
        assert_string_equal(problem->place.file, path.text);
        assert_int_equal(problem->place.line, CASES[i].line);
        assert_non_null(strstr(problem->message, CASES[i].mentions));
        diag_free(&problems);
    }
}

TEST(a_misspelt_key_loads_with_a_suggestion) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    maze_pack pack;
    assert_true(maze_pack_load(&pack, FILES "/misspelt-key.ini", &problems));
    const diag *problem = assert_problem(&problems, "key.misspelt");
    assert_int_equal(problem->place.line, 3);
    assert_non_null(strstr(problem->message, "shift_seconds"));
    assert_string_equal(pack.scenery[0].name, "misspelt-key");
    assert_true(check_pack(&pack, &(check_desc){0}, &problems));
    assert_int_equal(problems.count, 1);
    maze_pack_free(&pack);
    diag_free(&problems);
}

TEST(a_map_sets_the_board) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    maze_pack pack;
    assert_true(maze_pack_load(&pack, FILES "/drawn.ini", &problems));
    const maze_level *level = &pack.levels[0];
    assert_int_equal(level->fixed_walls.width, 7);
    assert_int_equal(level->fixed_walls.height, 5);
    assert_int_equal(grid_count(&level->fixed_walls), 22);
    assert_int_equal(grid_count(&level->shifting), 3);
    assert_int_equal(grid_count(&level->drawn_coins) + level->random_coins, 1);
    assert_true(grid_has(&level->drawn_coins, (cell){5, 1}));
    assert_true(cell_equal(level->start, (cell){1, 1}) && cell_equal(level->door, (cell){5, 3}));
    assert_true(level->key_drawn && cell_equal(level->key, (cell){1, 3}));
    assert_true(check_pack(&pack, &(check_desc){0}, &problems));
    assert_no_problems(&problems);
    maze_pack_free(&pack);
}

TEST(a_walled_in_key_reads_but_fails_the_check) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    maze_pack pack;
    assert_true(maze_pack_load(&pack, FILES "/refused/walled-in-key.ini", &problems));
    assert_false(check_pack(&pack, &(check_desc){0}, &problems));
    const diag *problem = assert_problem(&problems, "check.not_winnable");
    assert_non_null(strstr(problem->message, "the key at (1,3) is walled in"));
    assert_int_equal(problems.count, 1);
    maze_pack_free(&pack);
    diag_free(&problems);
}

TEST(the_turkish_locale_changes_nothing) {
    if (!setlocale(LC_ALL, "tr_TR.UTF-8")) {
        print_error("SKIPPED: the tr_TR.UTF-8 locale is not installed; add it with locale-gen\n");
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
    every_way_of_saving_reads_the_same(NULL);
    bad_files_get_one_error_at_their_line(NULL);
    a_misspelt_key_loads_with_a_suggestion(NULL);
    a_map_sets_the_board(NULL);
    a_walled_in_key_reads_but_fails_the_check(NULL);
    setlocale(LC_ALL, "C");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_reads_the_same),
        cmocka_unit_test(bad_files_get_one_error_at_their_line),
        cmocka_unit_test(a_misspelt_key_loads_with_a_suggestion),
        cmocka_unit_test(a_map_sets_the_board),
        cmocka_unit_test(a_walled_in_key_reads_but_fails_the_check),
        cmocka_unit_test(the_turkish_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
