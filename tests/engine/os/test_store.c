#include "tests/support/test.h"

#include "engine/os/files/file.h"
#include "engine/os/store/store.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

// A merge keeps the larger number of coins; a file with 13 is refused.
typedef struct {
    store_file file;
    int coins;
} wallet;

static store_merge_result merge_coins(store_file *file, const ini_file *contents, store_source source,
                                      diag_list *found) {
    (void)source;
    wallet *held = (wallet *)file;
    const ini_entry *entry = ini_find(contents, "wallet", "coins");
    const int coins = entry ? (int)strtol(entry->value, NULL, 10) : 0;
    if (coins == 13 || ini_find_section(contents, "file")) {
        DIAG_FAIL(found, ini_place(contents, entry ? entry->line : 0), "file.special");
        return STORE_REFUSED;
    }
    held->coins = max_int(held->coins, coins);
    return held->coins > coins ? STORE_HOLDS_MORE : STORE_MERGED;
}

static void write_coins(const store_file *file, buffer *text) {
    buffer_printf(text, "[wallet]\nowner = Işıl\ncoins = %d\n", ((const wallet *)file)->coins);
}

static const store_file_kind KIND = {"save.ini", .format = 2, .merge = merge_coins, .write = write_coins};
static const store_file_kind FUTURE = {"save.ini", .format = 3, .merge = merge_coins, .write = write_coins};
static const store_file_kind SECRET = {"save.ini", 2, true, merge_coins, write_coins};

static diag_list problems;
static os_path folder;
static store home;
static wallet purse;

// Starts the program again in the same folder, and returns the coins that it finds.
static int restart_as(const store_file_kind *kind) {
    diag_free(&problems);
    problems.phrases = test_phrases(LANG_ENGLISH);
    home = (store){0};
    purse = (wallet){0};
    store_open(&home, folder.text, false, &problems);
    store_attach(&home, &purse.file, kind);
    return purse.coins;
}

static int restart(void) {
    return restart_as(&KIND);
}

static void start_afresh(void) {
    folder = test_scratch_folder();
    restart();
}

static bool save(int coins) {
    purse.coins = coins;
    return store_save(&purse.file);
}

static os_path path_to(const char *name) {
    return path_join(folder.text, name);
}

static phrase text_of(const char *name) {
    buffer bytes = {0};
    phrase text = {""};
    assert_true(file_read(path_to(name).text, sizeof text.text - 1, &bytes, &problems));
    memcpy(text.text, buffer_text(&bytes), bytes.size);
    buffer_free(&bytes);
    return text;
}

static void expect_in_child(bool (*work)(void)) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        _exit(work() ? 0 : 1);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

// Permissions do not bind root. Working from inside the folder spares its parents from being opened up.
static bool become_ordinary(void) {
    const bool inside = chdir(folder.text) == 0;
    folder = path_of(".");
    return inside && (geteuid() != 0 || setuid(NOBODY) == 0);
}

static bool is_unsaved(const char *names, const char *cause) {
    return strcmp(store_unsaved_names(&home).text, names) == 0 &&
           strcmp(home.cause.text, phrase_text(problems.phrases, cause)) == 0;
}

TEST(a_first_run_is_quiet_and_so_is_one_after_the_file_was_deleted) {
    folder = path_join(test_scratch_folder().text, "not/made/yet");
    assert_int_equal(restart(), 0);
    store_flush(&home);
    assert_true(file_is_absent(folder.text));
    assert_true(save(7));
    assert_int_equal(restart(), 7);
    assert_true(file_remove(purse.file.path.text, &problems));
    assert_int_equal(restart(), 0);
    assert_no_problems(&problems);
}

TEST(a_save_cut_at_any_byte_is_set_aside_and_the_last_state_comes_back) {
    start_afresh();
    assert_true(save(1) && save(1234));
    const phrase whole = text_of("save.ini");
    for (size_t size = 0; size < strlen(whole.text); size++) {
        phrase cut = whole;
        cut.text[size] = 0;
        test_write_file(folder.text, "save.ini", cut.text);
        const os_path aside = path_name(file_unused_name(purse.file.path.text, ".damaged").text);
        assert_int_equal(restart(), 1234);
        assert_non_null(strstr(assert_problem(&problems, "store.set_aside")->message, aside.text));
        assert_int_equal(problems.errors, 0);
        assert_string_equal(text_of(aside.text).text, cut.text);
        assert_string_equal(text_of("save.ini").text, whole.text);
        assert_int_equal(test_count_entries(folder.text), 3 + size);
    }
}

TEST(a_file_edited_by_hand_stays_valid_and_as_it_is) {
    const char *const edits[] = {
        "\xef\xbb\xbf[file]\r\nformat = 2\r\n[Wallet]\r\nCoins=99 ; mine\r\n; --- end ---\r\n\r\n",
        "[wallet]\nowner = I\xfe\xfdl\ncoins = 99\n[file]\nformat = 1\n; --- end ---\n",
        "[file]\nformat = 2\n[wallet]\n; --- end ---\ncoins = 99",
        "[file]\nformat = 2\n[wallet]\n; --- end ---coins = 99\n",
    };
    start_afresh();
    for (int i = 0; i < COUNT_OF(edits); i++) {
        test_write_file(folder.text, "save.ini", edits[i]);
        assert_int_equal(restart(), 99);
        assert_no_problems(&problems);
        assert_string_equal(text_of("save.ini").text, edits[i]);
    }
    buffer utf16 = {0};
    buffer_append(&utf16, "\xff\xfe", 2);
    for (const char *letter = edits[2]; *letter; letter++) {
        buffer_append(&utf16, (char[]){*letter, 0}, 2);
    }
    assert_true(file_write(purse.file.path.text, buffer_span(&utf16), FILE_QUICK, &problems));
    buffer_free(&utf16);
    assert_int_equal(restart(), 99);
    assert_no_problems(&problems);
}

TEST(a_bad_edit_is_set_aside_with_its_line) {
    const struct {
        const char *text;
        int line;
    } edits[] = {
        {"[file]\nformat = 2\n[wallet]\ncoins = 13\n; --- end ---", 4},
        {"[file]\nformat = 2\n[wallet\ncoins = 1\n; --- end ---", 3},
        {"[file]\nformat = two\n[wallet]\ncoins = 1\n; --- end ---", 0},
        {"\x01\x02", 0},
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        start_afresh();
        assert_true(save(5));
        test_write_file(folder.text, "save.ini", edits[i].text);
        store_flush(&home); // the editor may not have finished
        assert_int_equal(test_count_entries(folder.text), 2);
        assert_int_equal(restart(), 5);
        assert_int_equal(assert_problem(&problems, "store.set_aside")->place.line, edits[i].line);
        assert_string_equal(text_of("save.ini.damaged").text, edits[i].text);
    }
}

TEST(what_another_copy_saves_is_read_without_a_restart_and_never_written_over) {
    start_afresh();
    store other = {0};
    wallet theirs = {.coins = 0};
    store_open(&other, folder.text, false, &problems);
    store_attach(&other, &theirs.file, &KIND);
    assert_true(save(5));
    store_poll(&other, 1);
    assert_int_equal(theirs.coins, 5);
    assert_true(save(9));
    theirs.coins = 6;
    assert_true(store_save(&theirs.file));
    assert_int_equal(restart(), 9);
}

TEST(a_newer_file_is_left_unwritten_and_later_takes_in_what_the_older_program_saved) {
    start_afresh();
    restart_as(&FUTURE);
    assert_true(save(30));
    const uint64_t stamp = file_inspect(path_to("save.ini").text).stamp;
    assert_int_equal(restart(), 0);
    assert_problem(&problems, "store.left_alone");
    assert_true(save(40));
    assert_int_equal(restart(), 40);
    assert_int_equal(file_inspect(path_to("save.ini").text).stamp, stamp);

    assert_int_equal(restart_as(&FUTURE), 40);
    assert_no_problems(&problems);
    assert_int_equal(test_count_entries(folder.text), 2);
    assert_non_null(strstr(text_of("save.ini").text, "coins = 40"));
}

TEST(a_file_that_becomes_newer_while_the_program_runs_is_left_too) {
    start_afresh();
    assert_true(save(1));
    const char *newer = "[file]\nformat = 3\n[purse]\n";
    test_write_file(folder.text, "save.ini", newer);
    assert_true(save(2));
    assert_string_equal(text_of("save.ini").text, newer);
    assert_int_equal(restart(), 2);
}

TEST(files_that_the_first_release_renamed_are_merged_back_once_they_can_be_read) {
    start_afresh();
    assert_true(save(1));
    test_write_file(folder.text, "save.ini.newer", "[file]\nformat = 2\n[wallet]\ncoins = 20\n; --- end ---");
    test_write_file(folder.text, "save.ini-2.newer",
                    "[file]\nformat = 3\n[wallet]\ncoins = 30\n; --- end ---");
    assert_int_equal(restart(), 20);
    assert_int_equal(test_count_entries(folder.text), 3);
    assert_int_equal(restart_as(&FUTURE), 30);
    assert_int_equal(test_count_entries(folder.text), 2);
    assert_int_equal(restart_as(&FUTURE), 30);
}

TEST(an_added_copy_is_merged_at_once) {
    start_afresh();
    assert_true(save(8));
    const phrase backup = text_of("save.ini");
    start_afresh();
    assert_true(store_add_copy(&home, "save.ini",
                               (byte_span){(const uint8_t *)backup.text, strlen(backup.text)}, &problems));
    assert_int_equal(purse.coins, 8);
    assert_int_equal(test_count_entries(folder.text), 2);
}

TEST(a_secret_and_its_copies_are_for_the_owner_alone) {
    start_afresh();
    restart_as(&SECRET);
    assert_true(save(5));
    test_write_file(folder.text, "save.ini", "cut");
    test_write_file(folder.text, "save.ini.bak", "cut");
    restart_as(&SECRET);
    const char *const names[] = {"save.ini", "save.ini.bak", "save.ini.damaged", "save.ini.bak.damaged"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct stat status;
        assert_int_equal(stat(path_to(names[i]).text, &status), 0);
        assert_int_equal(status.st_mode & (S_IRWXG | S_IRWXO), 0);
    }
}

TEST(a_linked_file_stays_linked) {
    start_afresh();
    const os_path dotfiles = folder;
    assert_true(save(1));
    start_afresh();
    assert_int_equal(symlink(path_join(dotfiles.text, "save.ini").text, purse.file.path.text), 0);
    assert_true(save(2));
    folder = dotfiles;
    assert_int_equal(restart(), 2);
}

TEST(only_a_dead_writers_temporary_file_is_removed) {
    start_afresh();
    const os_path living = path_with_suffix(path_with_suffix("save.ini.", NUMERAL(getpid())).text, ".tmp");
    test_write_file(folder.text, "notes.tmp", "");
    test_write_file(folder.text, living.text, "");
    test_write_file(folder.text, "save.ini.999999999.tmp", "");
    restart();
    assert_int_equal(test_count_entries(folder.text), 2);
    assert_false(file_is_absent(path_to(living.text).text));
}

TEST(nothing_is_written_while_another_copy_has_the_lock) {
    start_afresh();
    folder_lock lock;
    assert_true(folder_lock_take(folder.text, 0, &lock));
    purse.coins = 4;
    purse.file.unsaved = true;
    store_poll(&home, 1);
    assert_int_equal(test_count_entries(folder.text), 0);
    folder_lock_release(lock);
    store_poll(&home, 2);
    assert_int_equal(restart(), 4);
}

static bool save_without_permission(void) {
    return become_ordinary() && restart() == 5 && !save(6) && !save(7) && home.revisions == 1 &&
           is_unsaved("save.ini", "file.denied");
}

TEST(in_a_read_only_folder_the_failure_is_news_once_and_nothing_moves) {
    start_afresh();
    assert_true(save(5));
    chmod(folder.text, 0555);
    expect_in_child(save_without_permission);
    assert_int_equal(truncate(purse.file.path.text, 6), 0);
    expect_in_child(save_without_permission);
    chmod(folder.text, 0700);
    assert_string_equal(text_of("save.ini").text, "[file]");
    assert_int_equal(test_count_entries(folder.text), 2);
}

TEST(an_unreadable_file_is_neither_moved_nor_replaced) {
    start_afresh();
    assert_true(save(5));
    chmod(folder.text, 0777);
    chmod(purse.file.path.text, 0);
    const uint64_t stamp = file_inspect(purse.file.path.text).stamp;
    expect_in_child(save_without_permission);
    assert_int_equal(file_inspect(purse.file.path.text).stamp, stamp);
    assert_int_equal(test_count_entries(folder.text), 2);
}

static bool submit(const char *name, const char *text, bool replaces) {
    return store_submit(
        &home,
        &(store_job_desc){path_to(name).text, {(const uint8_t *)text, strlen(text)}, .replaces = replaces});
}

static bool save_with_every_amount_of_room(void) {
    bool fine = true;
    const rlim_t needed = file_inspect(purse.file.path.text).size;
    for (rlim_t room = 0; room < needed; room++) {
        fine = fine && test_limit_file_size(room) && !save(8) && is_unsaved("save.ini", "file.disk_full");
    }
    fine = fine && test_limit_file_size(1) && !submit("runs/a", "first", false) &&
           !submit("runs/a", "second", false) && !submit("b", "old", true) && !submit("b", "new", true) &&
           is_unsaved("save.ini, a, b", "file.disk_full") && home.revisions == 3 &&
           test_limit_file_size(RLIM_INFINITY);
    store_poll(&home, 1);
    return fine && !store_unsaved_names(&home).text[0] && home.revisions == 4 && !home.jobs;
}

TEST(what_a_full_disk_refuses_is_named_and_saved_once_there_is_room) {
    start_afresh();
    assert_true(save(5));
    expect_in_child(save_with_every_amount_of_room);
    assert_int_equal(restart(), 8);
    assert_string_equal(text_of("runs/a").text, "second");
    assert_string_equal(text_of("b").text, "new");
    assert_int_equal(test_count_entries(folder.text), 4);
}

TEST(what_is_still_unsaved_at_the_end_is_reported) {
    folder = path_join(test_write_file(test_scratch_folder().text, "a file", "").text, "below");
    restart();
    assert_false(save(1) || submit("run", "bytes", false));
    store_finish(&home);
    assert_non_null(strstr(assert_problem(&problems, "store.lost")->message, "save.ini, run"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_run_is_quiet_and_so_is_one_after_the_file_was_deleted),
        cmocka_unit_test(a_save_cut_at_any_byte_is_set_aside_and_the_last_state_comes_back),
        cmocka_unit_test(a_file_edited_by_hand_stays_valid_and_as_it_is),
        cmocka_unit_test(a_bad_edit_is_set_aside_with_its_line),
        cmocka_unit_test(what_another_copy_saves_is_read_without_a_restart_and_never_written_over),
        cmocka_unit_test(a_newer_file_is_left_unwritten_and_later_takes_in_what_the_older_program_saved),
        cmocka_unit_test(a_file_that_becomes_newer_while_the_program_runs_is_left_too),
        cmocka_unit_test(files_that_the_first_release_renamed_are_merged_back_once_they_can_be_read),
        cmocka_unit_test(an_added_copy_is_merged_at_once),
        cmocka_unit_test(a_secret_and_its_copies_are_for_the_owner_alone),
        cmocka_unit_test(a_linked_file_stays_linked),
        cmocka_unit_test(only_a_dead_writers_temporary_file_is_removed),
        cmocka_unit_test(nothing_is_written_while_another_copy_has_the_lock),
        cmocka_unit_test(in_a_read_only_folder_the_failure_is_news_once_and_nothing_moves),
        cmocka_unit_test(an_unreadable_file_is_neither_moved_nor_replaced),
        cmocka_unit_test(what_a_full_disk_refuses_is_named_and_saved_once_there_is_room),
        cmocka_unit_test(what_is_still_unsaved_at_the_end_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
