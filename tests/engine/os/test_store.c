#include "tests/support/test.h"

#include "engine/base/rng.h"
#include "engine/os/clock.h"
#include "engine/os/file.h"
#include "engine/os/store.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOTHING = -1, NOBODY = 65534 };

static diag_list problems;

static store store_in(const os_path *folder) {
    diag_free(&problems);
    problems.phrases = test_phrases(LANG_ENGLISH);
    return (store){.path = path_join(folder->text, "save.ini"), .format = 2};
}

// Takes whatever it is given, so that only the store can notice a cut; but 13 is refused.
static bool read_coins(void *target, const ini_file *contents, int format, diag_list *found) {
    (void)format;
    const ini_entry *entry = ini_find(contents, "wallet", "coins");
    const int coins = entry ? (int)strtol(entry->value, NULL, 10) : 0;
    if (coins == 13) {
        return DIAG_FAIL(found, ini_place(contents, entry->line), "file.special");
    }
    *(int *)target = coins;
    return !ini_find_section(contents, "file");
}

static int load(store *file) {
    int coins = 0;
    return store_load(file, (store_reader){read_coins, &coins}, &problems) ? coins : NOTHING;
}

static bool save(store *file, int coins) {
    buffer text = {0};
    buffer_printf(&text, "[wallet]\nowner = Işıl\ncoins = %d\n", coins);
    const bool saved = store_save(file, &text, &problems);
    buffer_free(&text);
    return saved;
}

static phrase text_of(const os_path *folder, const char *name) {
    buffer bytes = {0};
    phrase text = {""};
    assert_true(file_read(path_join(folder->text, name).text, sizeof text.text - 1, &bytes, &problems));
    memcpy(text.text, buffer_text(&bytes), bytes.size);
    buffer_free(&bytes);
    return text;
}

static int files_in(const os_path *folder) {
    arena memory = {0};
    folder_listing listing;
    folder_list(folder->text, &memory, &listing, &problems);
    arena_free(&memory);
    return listing.count;
}

static pid_t start_child(bool (*work)(store *file), store file) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        _exit(work(&file) ? 0 : 1);
    }
    return child;
}

static void expect_success(pid_t child) {
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

// Permissions do not bind root. Working from inside the folder spares its parents from being opened up.
static bool become_ordinary(store *file) {
    const bool inside = chdir(path_folder(file->path.text).text) == 0;
    file->path = path_name(file->path.text);
    return inside && (geteuid() != 0 || setuid(NOBODY) == 0);
}

TEST(a_first_run_is_quiet_and_so_is_one_after_the_file_was_deleted) {
    const os_path folder = path_join(test_scratch_folder().text, "not/made/yet");
    store file = store_in(&folder);
    assert_int_equal(load(&file), NOTHING);
    assert_true(save(&file, 7));
    assert_int_equal(load(&file), 7);
    assert_true(file_remove(file.path.text, &problems));
    assert_int_equal(load(&file), NOTHING);
    assert_no_problems(&problems);
}

TEST(a_save_cut_at_any_byte_is_set_aside_and_the_last_state_comes_back) {
    const os_path folder = test_scratch_folder();
    store file = store_in(&folder);
    assert_true(save(&file, 1) && save(&file, 1234));
    const phrase whole = text_of(&folder, "save.ini");
    for (size_t size = 0; size < strlen(whole.text); size++) {
        file = store_in(&folder);
        phrase cut = whole;
        cut.text[size] = 0;
        test_write_file(folder.text, "save.ini", cut.text);
        const os_path aside = path_name(file_unused_name(file.path.text, ".damaged").text);
        assert_int_equal(load(&file), 1234);
        assert_non_null(strstr(assert_problem(&problems, "store.set_aside")->message, aside.text));
        assert_int_equal(problems.errors, 0);
        assert_string_equal(text_of(&folder, aside.text).text, cut.text);
        assert_string_equal(text_of(&folder, "save.ini").text, whole.text);
        assert_int_equal(files_in(&folder), 3 + size);
    }
}

TEST(a_file_edited_by_hand_stays_valid) {
    const char *const edits[] = {
        "\xef\xbb\xbf[file]\r\nformat = 2\r\n[Wallet]\r\nCoins=99 ; mine\r\n; --- end ---\r\n\r\n",
        "[wallet]\nowner = I\xfe\xfdl\ncoins = 99\n[file]\nformat = 1\n; --- end ---\n",
        "[file]\nformat = 2\n[wallet]\n; --- end ---\ncoins = 99",
        "[file]\nformat = 2\n[wallet]\n; --- end ---coins = 99\n",
    };
    const os_path folder = test_scratch_folder();
    store file = store_in(&folder);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        test_write_file(folder.text, "save.ini", edits[i]);
        assert_int_equal(load(&file), 99);
    }
    buffer utf16 = {0};
    buffer_append(&utf16, "\xff\xfe", 2);
    for (const char *letter = edits[2]; *letter; letter++) {
        buffer_append(&utf16, (char[]){*letter, 0}, 2);
    }
    assert_true(file_write(file.path.text, buffer_span(&utf16), FILE_QUICK, &problems));
    buffer_free(&utf16);
    assert_int_equal(load(&file), 99);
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
        const os_path folder = test_scratch_folder();
        store file = store_in(&folder);
        assert_true(save(&file, 5));
        test_write_file(folder.text, "save.ini", edits[i].text);
        assert_int_equal(load(&file), 5);
        assert_int_equal(assert_problem(&problems, "store.set_aside")->place.line, edits[i].line);
        assert_string_equal(text_of(&folder, "save.ini.damaged").text, edits[i].text);
    }
}

TEST(a_newer_file_is_never_overwritten_whenever_it_appears) {
    const os_path folder = test_scratch_folder();
    store file = store_in(&folder), future = file;
    future.format = 3;
    assert_true(save(&future, 30));
    const phrase first = text_of(&folder, "save.ini");
    assert_int_equal(load(&file), NOTHING);
    assert_true(save(&future, 31));
    const phrase second = text_of(&folder, "save.ini");
    assert_true(save(&file, 2));
    assert_int_equal(load(&file), 2);
    assert_string_equal(text_of(&folder, "save.ini.newer").text, first.text);
    assert_string_equal(text_of(&folder, "save.ini-2.newer").text, second.text);
}

TEST(a_secret_and_its_copies_are_for_the_owner_alone) {
    const os_path folder = path_join(test_scratch_folder().text, "not/made/yet");
    store file = store_in(&folder);
    file.secret = true;
    assert_true(save(&file, 13));
    assert_int_equal(load(&file), NOTHING);
    assert_true(save(&file, 5));
    const char *const names[] = {"save.ini", "save.ini.bak", "save.ini.damaged", "save.ini.bak.damaged"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct stat status;
        assert_int_equal(stat(path_join(folder.text, names[i]).text, &status), 0);
        assert_int_equal(status.st_mode & (S_IRWXG | S_IRWXO), 0);
    }
}

TEST(a_linked_file_stays_linked) {
    const os_path folder = test_scratch_folder(), dotfiles = test_scratch_folder();
    store linked = store_in(&folder), real = store_in(&dotfiles);
    assert_true(save(&real, 1));
    assert_int_equal(symlink(real.path.text, linked.path.text), 0);
    assert_true(save(&linked, 2));
    assert_int_equal(load(&real), 2);
}

static int progress_pipe[2];

static bool save_for_ever(store *file) {
    for (int coins = load(file) + 1; save(file, coins); coins++) {
        if (write(progress_pipe[1], &coins, sizeof coins) < 0) {
            break;
        }
    }
    return false;
}

TEST(a_process_killed_while_saving_loses_no_finished_save_and_its_litter_is_cleared) {
    const os_path folder = test_scratch_folder();
    store file = store_in(&folder);
    assert_true(save(&file, 100));
    rng random = rng_seeded(5, 0);
    for (int round = 0; round < 100; round++) {
        assert_int_equal(pipe(progress_pipe), 0);
        const pid_t child = start_child(save_for_ever, file);
        close(progress_pipe[1]);
        int finished = 0;
        assert_int_equal(read(progress_pipe[0], &finished, sizeof finished), sizeof finished);
        clock_sleep(rng_below(&random, 3000) * 1e-6);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(progress_pipe[0], &finished, sizeof finished) > 0) {
        }
        close(progress_pipe[0]);
        assert_in_range(load(&file), finished, finished + 1);
        assert_no_problems(&problems);
        assert_int_equal(files_in(&folder), 2);
    }
}

TEST(a_living_writers_temporary_file_is_left_alone) {
    const os_path folder = test_scratch_folder();
    store file = store_in(&folder);
    const os_path stem = path_with_suffix("save.ini.", NUMERAL(getpid()));
    test_write_file(folder.text, "notes.tmp", "");
    test_write_file(folder.text, path_with_suffix(stem.text, ".tmp").text, "");
    assert_int_equal(load(&file), NOTHING);
    assert_int_equal(files_in(&folder), 2);
}

static bool save_and_load_in_turn(store *file) {
    bool sound = true;
    for (int i = 0; i < 40; i++) {
        sound = sound && save(file, 100 + getpid()) && load(file) > 100;
    }
    return sound && problems.count == 0;
}

TEST(two_running_copies_never_see_a_bad_file) {
    const os_path folder = test_scratch_folder();
    const store file = store_in(&folder);
    const pid_t first = start_child(save_and_load_in_turn, file);
    expect_success(start_child(save_and_load_in_turn, file));
    expect_success(first);
    assert_string_equal(text_of(&folder, "save.ini").text, text_of(&folder, "save.ini.bak").text);
}

static bool fails_twice_with_one_message(store *file, const char *cause) {
    return !save(file, 6) && !save(file, 7) && problems.count == 1 && problems.errors == 0 &&
           strstr(problems.items[0].message, phrase_text(problems.phrases, cause)) && load(file) == 5;
}

static bool save_without_permission(store *file) {
    return become_ordinary(file) && fails_twice_with_one_message(file, "file.denied");
}

static bool load_but_never_save(store *file) {
    return become_ordinary(file) && load(file) == 5 && !save(file, 6) && problems.count == 2 &&
           strcmp(problems.items[0].key, "store.spared") == 0;
}

TEST(a_read_only_folder_is_one_message_and_nothing_in_it_moves) {
    const os_path folder = test_scratch_folder();
    store file = store_in(&folder);
    assert_true(save(&file, 5));
    chmod(folder.text, 0555);
    expect_success(start_child(save_without_permission, file));
    assert_int_equal(truncate(file.path.text, 6), 0);
    expect_success(start_child(load_but_never_save, file));
    chmod(folder.text, 0700);
    assert_string_equal(text_of(&folder, "save.ini").text, "[file]");
    assert_int_equal(files_in(&folder), 2);
}

TEST(an_unreadable_file_is_neither_moved_nor_replaced) {
    const os_path folder = test_scratch_folder();
    store file = store_in(&folder);
    assert_true(save(&file, 5));
    chmod(folder.text, 0777);
    chmod(file.path.text, 0);
    const uint64_t stamp = file_inspect(file.path.text).stamp;
    expect_success(start_child(load_but_never_save, file));
    assert_int_equal(file_inspect(file.path.text).stamp, stamp);
    assert_int_equal(files_in(&folder), 2);
}

static bool save_with_every_amount_of_room(store *file) {
    struct rlimit limit;
    bool sound = getrlimit(RLIMIT_FSIZE, &limit) == 0;
    const rlim_t needed = file_inspect(file->path.text).size;
    for (limit.rlim_cur = 0; limit.rlim_cur < needed; limit.rlim_cur++) {
        store fresh = *file;
        diag_free(&problems);
        sound = sound && setrlimit(RLIMIT_FSIZE, &limit) == 0 &&
                fails_twice_with_one_message(&fresh, "file.disk_full");
    }
    return sound && !save(file, 8) && setrlimit(RLIMIT_FSIZE, &limit) == 0 && save(file, 9);
}

TEST(a_full_disk_is_one_message_and_saving_resumes_when_there_is_room) {
    const os_path folder = test_scratch_folder();
    store file = store_in(&folder);
    assert_true(save(&file, 5));
    expect_success(start_child(save_with_every_amount_of_room, file));
    assert_int_equal(files_in(&folder), 2);
    assert_int_equal(load(&file), 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_run_is_quiet_and_so_is_one_after_the_file_was_deleted),
        cmocka_unit_test(a_save_cut_at_any_byte_is_set_aside_and_the_last_state_comes_back),
        cmocka_unit_test(a_file_edited_by_hand_stays_valid),
        cmocka_unit_test(a_bad_edit_is_set_aside_with_its_line),
        cmocka_unit_test(a_newer_file_is_never_overwritten_whenever_it_appears),
        cmocka_unit_test(a_linked_file_stays_linked),
        cmocka_unit_test(a_secret_and_its_copies_are_for_the_owner_alone),
        cmocka_unit_test(a_process_killed_while_saving_loses_no_finished_save_and_its_litter_is_cleared),
        cmocka_unit_test(a_living_writers_temporary_file_is_left_alone),
        cmocka_unit_test(two_running_copies_never_see_a_bad_file),
        cmocka_unit_test(a_read_only_folder_is_one_message_and_nothing_in_it_moves),
        cmocka_unit_test(an_unreadable_file_is_neither_moved_nor_replaced),
        cmocka_unit_test(a_full_disk_is_one_message_and_saving_resumes_when_there_is_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
