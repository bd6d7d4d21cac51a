#include "tests/support/test.h"

#include "engine/os/files/file.h"
#include "engine/os/files/folders.h"
#include "engine/os/time/clock.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

TEST(paths_come_apart_and_together) {
    assert_string_equal(path_join("a/", "b").text, "a/b");
    assert_string_equal(path_folder("b").text, ".");
    assert_string_equal(path_folder("/b").text, "/");
    assert_string_equal(path_name("a/b//").text, "b");
    os_path full = {""};
    memset(full.text, 'x', sizeof full.text - 1);
    assert_string_equal(path_join(full.text, "y").text, "");
}

TEST(a_write_replaces_the_file_and_leaves_nothing_else) {
    const os_path folder = test_scratch_folder();
    const os_path path = test_write_file(folder.text, "ş.txt", "old");
    const uint64_t stamp = file_inspect(path.text).stamp;
    diag_list problems = {0};
    assert_true(file_write(path.text, (byte_span){(const uint8_t *)"new", 3}, FILE_DURABLE, &problems));
    assert_int_not_equal(file_inspect(path.text).stamp, stamp);
    buffer bytes = {0};
    assert_true(file_read(path.text, 3, &bytes, &problems));
    assert_string_equal(buffer_text(&bytes), "new");
    arena memory = {0};
    folder_listing listing;
    assert_true(folder_list(folder.text, &memory, &listing, &problems));
    assert_int_equal(listing.count, 1);
    arena_free(&memory);
    buffer_free(&bytes);
}

TEST(failures_name_their_cause) {
    const os_path folder = test_scratch_folder();
    const os_path file = test_write_file(folder.text, "file", "four");
    const os_path fifo = path_join(folder.text, "fifo");
    const os_path missing = path_join(folder.text, "no/file");
    assert_int_equal(mkfifo(fifo.text, 0600), 0);
    diag_list problems = {0};
    buffer bytes = {0};
    assert_false(file_read(file.text, 3, &bytes, &problems));
    assert_false(file_read(folder.text, 3, &bytes, &problems));
    assert_false(file_read(fifo.text, 3, &bytes, &problems));
    assert_false(file_read(missing.text, 3, &bytes, &problems));
    assert_false(file_write(missing.text, buffer_span(&bytes), FILE_QUICK, &problems));
    assert_false(folder_make(file.text, &problems));
    const char *const keys[] = {"file.too_big", "file.is_folder", "file.special",
                                "file.missing", "file.no_parent", "file.not_folder"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_string_equal(problems.items[i].key, keys[i]);
    }
    diag_free(&problems);
}

TEST(folders_follow_the_environment) {
    setenv("HOME", "/home/ay", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_string_equal(folders_user("game").text, "/home/ay/.local/share/game");
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_string_equal(folders_user("game").text, "/data/game");
    setenv("LABIRENT_DATA", "/chosen", 1);
    assert_string_equal(folders_data("game").text, "/chosen");
}

TEST(the_clock_moves_forward) {
    const double before = clock_seconds();
    clock_sleep(0.002);
    assert_true(clock_seconds() > before);
}

TEST(a_moment_has_a_local_date_and_a_universal_one) {
    const int64_t new_years_eve = 1704060000; // 22:00 UTC
    setenv("TZ", "TRT-3", 1);
    const clock_date local = clock_local_date(new_years_eve + 62), utc = clock_utc_date(new_years_eve);
    assert_memory_equal(&local, (&(clock_date){2024, 1, 1, 1, 1, 2}), sizeof local);
    assert_memory_equal(&utc, (&(clock_date){2023, 12, 31, 22, 0, 0}), sizeof utc);
    assert_int_equal(clock_utc_date(INT64_MAX).year, 0);
    assert_true(clock_unix_seconds() > new_years_eve);
}

TEST(files_are_renamed_to_unused_names_and_removed) {
    const os_path folder = test_scratch_folder();
    const os_path stem = path_join(folder.text, "shot");
    const os_path first = test_write_file(folder.text, "shot.png", "1");
    test_write_file(folder.text, "shot-2.png", "2");
    const os_path third = file_unused_name(stem.text, ".png");
    assert_string_equal(path_name(third.text).text, "shot-3.png");
    diag_list problems = {0};
    assert_true(file_rename(first.text, third.text, &problems));
    assert_string_equal(file_unused_name(stem.text, ".png").text, first.text);
    assert_true(file_remove(third.text, &problems) && file_is_absent(third.text));
    assert_true(file_remove(third.text, &problems));
    assert_false(file_rename(first.text, third.text, &problems));
    assert_string_equal(assert_problem(&problems, "file.missing")->place.file, first.text);
    diag_free(&problems);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_come_apart_and_together),
        cmocka_unit_test(a_write_replaces_the_file_and_leaves_nothing_else),
        cmocka_unit_test(failures_name_their_cause),
        cmocka_unit_test(files_are_renamed_to_unused_names_and_removed),
        cmocka_unit_test(a_moment_has_a_local_date_and_a_universal_one),
        cmocka_unit_test(folders_follow_the_environment),
        cmocka_unit_test(the_clock_moves_forward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
