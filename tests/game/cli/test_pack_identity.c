// Whose progress each pack has, as packs are removed, renamed, migrated and imported.
#include "tests/game/cli/pack_rig.h"

#include "engine/os/abilities.h"
#include "game/screens/screens.h"
#include "game/storage/backup/backup.h"

#include <stdio.h>
#include <string.h>

static bool is_browser;

// The linker puts this in the place of abilities().
// NOLINTBEGIN(bugprone-reserved-identifier)
platform_abilities __real_abilities(void);
platform_abilities __wrap_abilities(void);

platform_abilities __wrap_abilities(void) {
    platform_abilities able = __real_abilities();
    able.show_folders = !is_browser;
    return able;
}
// NOLINTEND(bugprone-reserved-identifier)

TEST(a_pack_with_another_id_is_installed_beside_without_a_question) {
    install_and_win("mini.zip", (pack_spec){"Mini", "abc"});
    drop(download("mini.zip", (pack_spec){"Mini", "xyz"}));
    assert_string_equal(rig_card(game), "title");
    assert_true(exists("levels/mini-2.zip"));
    assert_int_equal(cleared(), 0);
}

TEST(an_unrelated_pack_of_the_same_file_name_inherits_nothing) {
    install_and_win("mini.zip", MINI);
    assert_int_equal(cleared_in(download("mini.zip", OTHER)), 0); // played where it lies
    assert_int_equal(cleared_in(download("mini", (pack_spec){.shape = 3})), 0);
    write_pack(own("levels/mini.zip"), (pack_spec){"Copied over it", .shape = 4});
    assert_int_equal(cleared_in(own("levels/mini.zip")), 0);
    remove_pack("levels/mini.zip");
    drop(download("mini.zip", (pack_spec){"The same maps, retitled"}));
    assert_int_equal(cleared(), 0);
}

TEST(a_removed_pack_finds_its_progress_when_it_comes_back) {
    install_and_win("mini.zip", MINI);
    remove_pack("levels/mini.zip");
    assert_true(exists("old-packs/mini.zip") && !exists("levels/mini.zip"));
    install_and_win("mini.zip", OTHER);
    win_level(1);
    drop(download("found again.zip", MINI));
    assert_int_equal(cleared(), 1);
}

TEST(in_a_browser_a_removed_zip_or_folder_is_deleted) {
    is_browser = true;
    install_and_win("mini.zip", MINI);
    write_pack(own("levels/other"), (pack_spec){"Other", .top = "within"});
    remove_pack("levels/mini.zip");
    remove_pack("levels/other");
    assert_false(exists("levels/mini.zip") || exists("levels/other") || exists("old-packs"));
    drop(download("mini.zip", MINI));
    assert_int_equal(cleared(), 1);
    is_browser = false;
}

TEST(progress_follows_a_pack_that_is_edited_renamed_or_unzipped_by_hand) {
    install_and_win("mini.zip", (pack_spec){"Işık ; #1 = %20", .top = "Işık"});
    const pack_spec edited = {"Işık ; #1 = %20", .shape = 1};
    assert_int_equal(cleared_in(write_pack(own("levels/mini.zip"), edited)), 1);
    assert_int_equal(rename(own("levels/mini.zip").text, own("levels/ğ ü.zip").text), 0);
    assert_int_equal(cleared_in(own("levels/ğ ü.zip")), 1);
    assert_int_equal(cleared_in(write_pack(own("levels/ğ ü"), edited)), 1);
}

TEST(a_working_folder_keeps_its_progress_through_edits_that_change_everything) {
    const os_path folder = download("mine", MINI);
    open_pack(folder);
    win_level(0);
    write_pack(folder, MINI_2);
    shell_reload_pack(game->host);
    write_pack(folder, (pack_spec){"Retitled", .shape = 1});
    shell_reload_pack(game->host);
    assert_int_equal(cleared_in(folder), 1);
}

TEST(two_windows_agree_on_whose_progress_is_whose) {
    app *second = app_create(LANG_ENGLISH);
    second->storage.data = game->program->storage.data;
    second->storage.user = user_folder;
    shell *other =
        shell_open(second, &SCREENS, &(shell_desc){.frame = game->studio.frame, .keep_files = true});
    install_and_win("mini.zip", MINI);
    drop_and_answer(download("mini.zip", (pack_spec){"New title", .shape = 1}), "update");
    shell *first = game->host;
    game->host = other;
    const os_path unrelated = download("mini", OTHER);
    drop(unrelated);
    win_level(1);
    shell_close(other);
    app_destroy(second);
    game->host = first;
    assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
    assert_int_equal(cleared_in(unrelated), 2);
}

TEST(a_backup_s_index_takes_no_installed_pack_s_progress_away) {
    install_and_win("mini.zip", MINI);
    static const char BACKUP[] = "[file]\nformat = 1\n[pack]\nprogress = +elsewhere\npath = mini.zip\n"
                                 "title = Mini\nlevels = 1\nrevision = 99\n; --- end ---\n";
    assert_true(store_add_copy(&game->program->storage.store, "packs.ini",
                               (byte_span){(const uint8_t *)BACKUP, sizeof BACKUP - 1},
                               &game->program->problems));
    assert_non_null(pack_index_find_name(&rig_context(game)->runs->packs, "+elsewhere"));
    assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
}

TEST(an_unfinished_run_is_saved_for_its_own_pack) {
    open_pack(download("mini.zip", (pack_spec){"Mini", .mode = "run"}));
    const os_path first = runs_save_path(rig_context(game)->runs, rig_session(game));
    open_pack(download("mini.zip", (pack_spec){"Other", .shape = 1, .mode = "run"}));
    assert_string_not_equal(runs_save_path(rig_context(game)->runs, rig_session(game)).text, first.text);
}

TEST(an_archive_that_is_no_zip_is_named_when_dropped) {
    drop(test_write_file(test_scratch_folder().text, "mini.rar", "Rar!"));
    assert_non_null(strstr(diag_first_error(&game->program->problems)->message, "RAR"));
}

// The first release wrote the same progress, records and replays for the first pack of each name.
static void make_files_old(void) {
    shell_close(game->host);
    game->host = NULL;
    assert_true(exists("packs.ini"));
    assert_true(file_remove(own("packs.ini").text, &game->program->problems));
    assert_true(file_remove(own("packs.ini.bak").text, &game->program->problems));
}

TEST(old_packs_side_by_side_keep_their_progress_and_stay_apart) {
    install_and_win("mini.zip", (pack_spec){"Mini", .top = "v1"});
    drop_and_answer(download("mini.zip", MINI), "keep-both");
    win_level(1);
    make_files_old();
    write_pack(own("levels/mini-3.zip"), MINI);
    assert_int_equal(cleared_in(own("levels/mini-3.zip")), 0);
    assert_int_equal(cleared_in(own("levels/mini-2.zip")), 2);
    assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
}

TEST(old_progress_goes_to_the_pack_that_earned_it) {
    const os_path earner = download("mini", MINI);
    open_pack(earner);
    win_level(0);
    make_files_old();
    assert_int_equal(cleared_in(write_pack(own("levels/mini.zip"), OTHER)), 0);
    assert_int_equal(cleared_in(earner), 1);
}

TEST(old_progress_that_two_packs_earned_under_one_name_reaches_both) {
    const os_path second = download("mini", OTHER);
    open_pack(second);
    win_level(1);
    make_files_old();
    assert_true(file_remove(own("progress.ini").text, &game->program->problems));
    open_pack(write_pack(own("levels/mini.zip"), MINI));
    win_level(0);
    make_files_old();
    test_write_file(user_folder.text, "progress.ini",
                    "[file]\nformat = 1\n[progress]\nname = +mini/01.ini\nstars = 1\n"
                    "[progress]\nname = +mini/02.ini\nstars = 1\n; --- end ---\n");
    assert_true(cleared_in(own("levels/mini.zip")) & 1);
    assert_int_equal(cleared_in(second), 2);
}

TEST(an_old_depth_stays_with_its_installed_pack_though_the_replays_are_deleted) {
    install_and_win("mini.zip", MINI); // which leaves a replay of another title
    make_files_old();
    test_write_file(user_folder.text, "levels/deep/top/pack.ini", "[pack]\nmode = endless\n");
    test_write_file(user_folder.text, "levels/deep/top/1.ini", "[level]\n");
    test_write_file(user_folder.text, "progress.ini",
                    "[file]\nformat = 1\n[progress]\nname = +deep\ndepth = 7\nspeed = 100\n; --- end ---\n");
    open_pack(own("levels/deep"));
    assert_int_equal(progress_of(&rig_context(game)->runs->progress, NULL).depth, 7);
}

// Then the player moves to an empty folder.
static os_path back_up_and_leave(void) {
    buffer zip = {0};
    const os_path path = path_join(test_scratch_folder().text, "backup.zip");
    shell_save(game->host);
    assert_true(backup_export(&game->program->storage, &zip, &game->program->problems));
    assert_true(file_write(path.text, buffer_span(&zip), FILE_QUICK, &game->program->problems));
    buffer_free(&zip);
    start_afresh(NULL);
    return path;
}

TEST(a_backups_pack_keeps_its_stars_beside_another_of_its_file_name) {
    install_and_win("mini.zip", (pack_spec){"Mini", .top = "Işık"});
    write_pack(own("levels/loose"), (pack_spec){"Loose", .shape = 3});
    open_pack(own("levels/loose"));
    win_level(0);
    const os_path backup = back_up_and_leave();
    drop(download("mini.zip", (pack_spec){"Other", .shape = 2, .top = "Işık"}));
    win_level(1);
    open_pack(write_pack(own("levels/loose"), (pack_spec){"Mine", .shape = 4}));
    for (int round = 0; round < 2; round++) {
        drop(backup);
        assert_int_equal(cleared_in(own("levels/mini.zip")), 2);
        assert_int_equal(cleared_in(own("levels/mini-2.zip")), 1);
        assert_int_equal(cleared_in(own("levels/loose")), 0);
        assert_int_equal(cleared_in(own("levels/loose-2")), 1);
        assert_false(exists("levels/mini-3.zip") || exists("levels/loose-3") ||
                     exists("levels/loose/01-2.ini"));
    }
}

TEST(a_backups_stars_join_the_same_pack_under_another_file_name) {
    install_and_win("mini.zip", (pack_spec){"Mini", .shape = 1, .top = "old"});
    drop_and_answer(download("mini.zip", MINI), "update"); // its stars stay filed under "old"
    const os_path backup = back_up_and_leave();
    drop(download("mini (1).zip", MINI));
    win_level(1);
    drop(backup);
    assert_int_equal(cleared_in(own("levels/mini (1).zip")), 3);
    assert_false(exists("levels/mini.zip"));
}

TEST(a_backups_removed_pack_finds_its_stars_and_no_other_does) {
    install_and_win("mini.zip", MINI);
    remove_pack("levels/mini.zip");
    const os_path backup = back_up_and_leave();
    drop(download("mini.zip", OTHER));
    drop(backup);
    drop(backup);
    assert_int_equal(pack_index_count(&rig_context(game)->runs->packs), 2);
    assert_int_equal(cleared_in(own("levels/mini.zip")), 0);
    drop(download("back.zip", MINI));
    assert_int_equal(cleared(), 1);
}

static bool has_saved_run(os_path pack) {
    open_pack(pack);
    return !file_is_absent(runs_save_path(rig_context(game)->runs, rig_session(game)).text);
}

TEST(a_backups_saved_run_stays_with_its_pack) {
    drop(download("mini.zip", (pack_spec){"Mini", .mode = "run"}));
    shell_handle(game->host, (request){REQUEST_PLAY_LEVEL});
    rig_walk(game, "rr");
    rig_run(game, 4);
    const os_path backup = back_up_and_leave();
    drop(download("mini.zip", (pack_spec){"Other", .shape = 2, .mode = "run"}));
    drop(backup);
    assert_false(has_saved_run(own("levels/mini.zip")));
    assert_true(has_saved_run(own("levels/mini-2.zip")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH(a_pack_with_another_id_is_installed_beside_without_a_question),
        FRESH(an_unrelated_pack_of_the_same_file_name_inherits_nothing),
        FRESH(a_removed_pack_finds_its_progress_when_it_comes_back),
        FRESH(in_a_browser_a_removed_zip_or_folder_is_deleted),
        FRESH(progress_follows_a_pack_that_is_edited_renamed_or_unzipped_by_hand),
        FRESH(a_working_folder_keeps_its_progress_through_edits_that_change_everything),
        FRESH(two_windows_agree_on_whose_progress_is_whose),
        FRESH(a_backup_s_index_takes_no_installed_pack_s_progress_away),
        FRESH(an_unfinished_run_is_saved_for_its_own_pack),
        FRESH(an_archive_that_is_no_zip_is_named_when_dropped),
        FRESH(old_packs_side_by_side_keep_their_progress_and_stay_apart),
        FRESH(old_progress_goes_to_the_pack_that_earned_it),
        FRESH(old_progress_that_two_packs_earned_under_one_name_reaches_both),
        FRESH(an_old_depth_stays_with_its_installed_pack_though_the_replays_are_deleted),
        FRESH(a_backups_pack_keeps_its_stars_beside_another_of_its_file_name),
        FRESH(a_backups_stars_join_the_same_pack_under_another_file_name),
        FRESH(a_backups_removed_pack_finds_its_stars_and_no_other_does),
        FRESH(a_backups_saved_run_stays_with_its_pack),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
