// Installing, updating and removing packs, and whose progress each one then has.
#include "tests/game/app/rig.h"

#include "engine/assets/zip_write.h"
#include "engine/os/abilities.h"
#include "engine/os/file.h"
#include "game/app/backup/backup.h"
#include "game/app/saves/campaign.h"
#include "game/app/saves/pack_install.h"

#include <stdio.h>
#include <string.h>

static rig *const game = &shared_rig;
static os_path user_folder;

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

// A campaign of two levels, each won by two steps to the right.
typedef struct {
    const char *title; // NULL for none
    const char *id;    // NULL for none
    int shape;         // packs of different shapes have no level in common
    const char *top;   // the folder that it lies in inside a zip; NULL for none
    const char *mode;  // NULL for a campaign
} pack_spec;

static const pack_spec MINI = {"Mini"};
static const pack_spec MINI_2 = {"Mini", .shape = 1};
static const pack_spec OTHER = {"Other", .shape = 2};

static void write_manifest(buffer *out, pack_spec spec) {
    buffer_printf(out, "[pack]\nmode = %s\n", spec.mode ? spec.mode : "campaign");
    if (spec.title) {
        buffer_printf(out, "name = \"%s\"\n", spec.title);
    }
    if (spec.id) {
        buffer_printf(out, "id = %s\n", spec.id);
    }
}

static void write_level(buffer *out, int rows) {
    buffer_append_text(out, "[map]\n#####\n#SKD#\n");
    for (int i = 0; i < rows; i++) {
        buffer_append_text(out, "#...#\n");
    }
    buffer_append_text(out, "#####\n");
}

// A zip if `path` is named as one, and otherwise a folder.
static os_path write_pack(os_path path, pack_spec spec) {
    static const char *const NAMES[] = {PACK_MANIFEST, "01.ini", "02.ini"};
    buffer texts[COUNT_OF(NAMES)] = {0};
    os_path names[COUNT_OF(NAMES)];
    zip_item items[COUNT_OF(NAMES)];
    write_manifest(&texts[0], spec);
    write_level(&texts[1], 2 * spec.shape + 2);
    write_level(&texts[2], 2 * spec.shape + 3);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        names[i] = spec.top ? path_join(spec.top, NAMES[i]) : path_of(NAMES[i]);
        items[i] = (zip_item){names[i].text, buffer_span(&texts[i])};
        if (!pack_name_is_zip(path.text)) {
            test_write_file(path.text, names[i].text, buffer_text(&texts[i]));
        }
    }
    buffer zip = {0};
    if (pack_name_is_zip(path.text)) {
        assert_true(zip_write(items, COUNT_OF(items), &zip));
        assert_true(folder_make(path_folder(path.text).text, &game->program->problems));
        assert_true(file_write(path.text, buffer_span(&zip), FILE_QUICK, &game->program->problems));
    }
    buffer_free(&zip);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        buffer_free(&texts[i]);
    }
    return path;
}

static os_path own(const char *name) {
    return path_join(user_folder.text, name);
}

static os_path download(const char *name, pack_spec spec) {
    return write_pack(path_join(test_scratch_folder().text, name), spec);
}

static bool exists(const char *name) {
    return file_inspect(own(name).text).kind != FILE_MISSING;
}

static void assert_same_bytes(os_path a, os_path b) {
    buffer first = {0};
    buffer second = {0};
    assert_true(file_read(a.text, PACK_MAX_BYTES, &first, &game->program->problems));
    assert_true(file_read(b.text, PACK_MAX_BYTES, &second, &game->program->problems));
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);
    buffer_free(&first);
    buffer_free(&second);
}

static int start_afresh(void **unused) {
    (void)unused;
    is_browser = false;
    shell_close(game->host);
    game->host = NULL;
    diag_free(&game->program->problems);
    user_folder = test_scratch_folder();
    game->program->options.given[OPTION_USER_DIR] = user_folder.text;
    rig_play(game, NULL);
    return 0;
}

static void drop(os_path path) {
    shell_take_drop(game->host, path.text);
}

static void drop_and_answer(os_path path, const char *answer) {
    drop(path);
    assert_string_equal(rig_card(game), "dialog");
    rig_press(game, answer);
    assert_string_equal(rig_card(game), "title");
}

static void win_level(int level) {
    shell_play_level(game->host, level);
    rig_walk(game, "rr");
    rig_run(game, 2);
    assert_true(campaign_progress(game->host, level).stars);
    shell_go_to_title(game->host);
}

// A bit for each level of the open pack that has stars.
static int cleared(void) {
    return (campaign_progress(game->host, 0).stars ? 1 : 0) +
           (campaign_progress(game->host, 1).stars ? 2 : 0);
}

// Starts the game again, on that pack.
static void open_pack(os_path path) {
    static os_path level;
    level = path;
    rig_play(game, level.text);
}

static int cleared_in(os_path path) {
    open_pack(path);
    return cleared();
}

static void install_and_win(const char *name, pack_spec spec) {
    drop(download(name, spec));
    win_level(0);
}

static void remove_pack(const char *name) {
    assert_true(pack_remove(&game->host->runs, own(name).text, &game->program->problems));
}

TEST(an_update_keeps_the_progress_and_sets_the_old_zip_aside) {
    install_and_win("mini.zip", MINI);
    drop_and_answer(download("mini.zip", MINI_2), "update");
    assert_int_equal(cleared(), 1);
    assert_false(exists("levels/mini-2.zip"));
    assert_same_bytes(own("levels/mini.zip"), download("new.zip", MINI_2));
    assert_same_bytes(own("old-packs/mini.zip"), download("old.zip", MINI));

    drop_and_answer(own("old-packs/mini.zip"), "update"); // and back again
    assert_same_bytes(own("old-packs/mini-2.zip"), download("new.zip", MINI_2));
    assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
}

TEST(an_update_with_the_same_id_may_change_everything_else) {
    install_and_win("mini-1.0.zip", (pack_spec){"Mini", "abc", .top = "mini-1.0"});
    drop_and_answer(download("maxi.zip", (pack_spec){"Maxi", "abc", 1, "maxi-2.0"}), "update");
    assert_string_equal(game->host->session->title, "Maxi");
    win_level(1);
    assert_int_equal(cleared(), 3);
    drop_and_answer(download("midi.zip", (pack_spec){"Midi", "abc", 2}), "update");
    assert_int_equal(cleared_in(own("levels/mini-1.0.zip")), 3);
}

TEST(without_an_id_the_file_name_or_the_title_is_enough_to_ask) {
    install_and_win("mini.zip", MINI);
    drop_and_answer(download("mini (1).zip", MINI_2), "update");
    drop_and_answer(download("MINI.ZIP", OTHER), "update");
    drop_and_answer(download("mini.zip", (pack_spec){"Now with an id", "abc", 3}), "update");
    assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
}

TEST(an_installed_folder_is_updated_by_a_zip) {
    open_pack(write_pack(own("levels/mini"), MINI));
    win_level(0);
    drop_and_answer(download("mini.zip", MINI_2), "update");
    assert_false(exists("levels/mini"));
    assert_true(exists("old-packs/mini/01.ini"));
    assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
}

TEST(packs_that_are_both_kept_have_their_own_progress) {
    const pack_spec first = {"Mini", "abc"};
    install_and_win("mini.zip", first);
    drop_and_answer(download("mini.zip", (pack_spec){"Mini", "abc", .top = "again"}), "keep-both");
    assert_int_equal(cleared(), 0);
    win_level(1);
    assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
    remove_pack("levels/mini.zip");
    assert_int_equal(cleared_in(own("levels/mini-2.zip")), 2);
}

TEST(the_same_bytes_install_nothing_under_any_name) {
    install_and_win("mini.zip", MINI);
    drop_and_answer(download("mini.zip", MINI_2), "keep-both");
    drop(download("mini.zip", MINI_2));
    assert_string_equal(rig_card(game), "title");
    drop(download("renamed.zip", MINI));
    assert_string_equal(rig_card(game), "title");
    assert_int_equal(cleared(), 1);
    assert_false(exists("levels/mini-3.zip") || exists("levels/renamed.zip") || exists("old-packs"));
}

TEST(a_question_that_is_left_or_a_broken_update_changes_nothing) {
    install_and_win("mini.zip", MINI);
    drop(download("mini.zip", MINI_2));
    rig_press(game, "back");
    drop(download("mini.zip", (pack_spec){"Mini", .mode = "nonsense"}));
    assert_true(game->program->problems.errors > 0);
    assert_string_equal(rig_card(game), "title");
    assert_same_bytes(own("levels/mini.zip"), download("mini.zip", MINI));
    assert_false(exists("levels/mini-2.zip") || exists("old-packs"));
}

static void block(const char *folder) {
    test_write_file(user_folder.text, folder, "a file in the folder's way");
}

static void unblock(const char *folder) {
    assert_true(file_remove(own(folder).text, &game->program->problems));
}

TEST(an_update_that_cannot_be_written_leaves_the_old_pack_installed) {
    install_and_win("mini.zip", MINI);
    block("old-packs");
    drop_and_answer(download("mini.zip", OTHER), "update");
    shell_close(game->host);
    game->host = NULL;
    assert_problem(&game->program->problems, "store.lost");
    diag_free(&game->program->problems);
    assert_same_bytes(own("levels/mini.zip"), download("mini.zip", MINI));
    assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
}

TEST(an_update_is_retried_until_the_game_ends_and_keeps_the_progress) {
    static const char *const INSTALLED[] = {"levels/mini.zip", "levels/mini"};
    for (int i = 0; i < COUNT_OF(INSTALLED); i++) {
        start_afresh(NULL);
        open_pack(write_pack(own(INSTALLED[i]), MINI));
        win_level(0);
        block("old-packs");
        drop_and_answer(download("mini.zip", OTHER), "update");
        assert_non_null(strstr(shell_unsaved_text(game->host).text, "mini.zip"));
        unblock("old-packs");
        assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
        assert_string_equal(game->host->session->title, "Other");
        assert_true(exists(i == 0 ? "old-packs/mini.zip" : "old-packs/mini/01.ini"));
    }
}

TEST(new_packs_are_installed_once_they_can_be_with_the_stars_won_meanwhile) {
    block("levels");
    install_and_win("mini.zip", MINI);
    drop(download("mini.zip", MINI));
    drop(download("mini.zip", OTHER));
    assert_non_null(strstr(shell_unsaved_text(game->host).text, "mini.zip"));
    unblock("levels");
    store_flush(&game->program->store);
    assert_string_equal(shell_unsaved_text(game->host).text, "");
    assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
    assert_same_bytes(own("levels/mini-2.zip"), download("other.zip", OTHER));
    assert_false(exists("levels/mini-3.zip"));
}

TEST(without_a_user_folder_a_pack_opens_and_is_said_not_to_be_kept) {
    game->program->store.folder = path_of("");
    drop(download("mini.zip", MINI));
    assert_string_equal(game->host->session->title, "Mini");
    assert_problem(&game->program->problems, "store.no_folder");
    game->program->store.folder = user_folder;
}

TEST(the_question_does_not_offer_to_replace_a_file_with_its_own_name) {
    drop(download("mini.zip", MINI));
    drop(download("mini.zip", MINI_2));
    const char *question = game->host->menus.dialog.text.text;
    const char *named = strstr(question, "mini.zip");
    assert_non_null(named);
    assert_null(strstr(named + 1, "mini.zip"));
    drop(download("renamed.zip", MINI_2));
    rig_press(game, "back");
    shell_take_waiting_drops(game->host);
    assert_true(strstr(question, "mini.zip") && strstr(question, "renamed.zip"));
}

TEST(zips_that_are_dropped_together_are_asked_about_in_turn) {
    drop(download("mini.zip", MINI));
    drop(download("other.zip", OTHER));
    drop(download("mini.zip", MINI_2));
    drop(download("other.zip", (pack_spec){"Other", .shape = 3}));
    drop(download("again.zip", (pack_spec){"Other", .shape = 5}));
    drop(download("third.zip", (pack_spec){"Third", .shape = 4}));
    shell_push(game->host, &PAD_SETUP_SCREEN); // it covers the question without answering it
    shell_take_waiting_drops(game->host);
    assert_ptr_equal(shell_top(game->host), &PAD_SETUP_SCREEN);
    shell_pop(game->host);
    static const char *const ANSWERS[] = {"update", "keep-both", "back"};
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        rig_press(game, ANSWERS[i]);
        shell_take_waiting_drops(game->host);
    }
    assert_false(exists("levels/again.zip"));
    assert_true(exists("old-packs/mini.zip") && exists("levels/other-2.zip") && exists("levels/third.zip"));
}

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
    second->data = game->program->data;
    second->options.given[OPTION_USER_DIR] = user_folder.text;
    shell *other = shell_open(second, &(shell_desc){.frame = game->studio.frame, .keep_files = true});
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
    assert_true(store_add_copy(&game->program->store, "packs.ini",
                               (byte_span){(const uint8_t *)BACKUP, sizeof BACKUP - 1},
                               &game->program->problems));
    assert_non_null(pack_index_find_name(&game->host->runs.packs, "+elsewhere"));
    assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
}

TEST(an_unfinished_run_is_saved_for_its_own_pack) {
    open_pack(download("mini.zip", (pack_spec){"Mini", .mode = "run"}));
    const os_path first = runs_save_path(&game->host->runs, game->host->session);
    open_pack(download("mini.zip", (pack_spec){"Other", .shape = 1, .mode = "run"}));
    assert_string_not_equal(runs_save_path(&game->host->runs, game->host->session).text, first.text);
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
    assert_int_equal(progress_of(&game->host->runs.progress, NULL).depth, 7);
}

#define FRESH(test) cmocka_unit_test_setup(test, start_afresh)

// Then the player moves to an empty folder.
static os_path back_up_and_leave(void) {
    buffer zip = {0};
    const os_path path = path_join(test_scratch_folder().text, "backup.zip");
    shell_save(game->host);
    assert_true(backup_export(game->program, &zip, &game->program->problems));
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
    assert_int_equal(pack_index_count(&game->host->runs.packs), 2);
    assert_int_equal(cleared_in(own("levels/mini.zip")), 0);
    drop(download("back.zip", MINI));
    assert_int_equal(cleared(), 1);
}

static bool has_saved_run(os_path pack) {
    open_pack(pack);
    return !file_is_absent(runs_save_path(&game->host->runs, game->host->session).text);
}

TEST(a_backups_saved_run_stays_with_its_pack) {
    drop(download("mini.zip", (pack_spec){"Mini", .mode = "run"}));
    shell_play_level(game->host, 0);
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
        FRESH(an_update_keeps_the_progress_and_sets_the_old_zip_aside),
        FRESH(an_update_with_the_same_id_may_change_everything_else),
        FRESH(without_an_id_the_file_name_or_the_title_is_enough_to_ask),
        FRESH(an_installed_folder_is_updated_by_a_zip),
        FRESH(packs_that_are_both_kept_have_their_own_progress),
        FRESH(the_same_bytes_install_nothing_under_any_name),
        FRESH(a_question_that_is_left_or_a_broken_update_changes_nothing),
        FRESH(an_update_that_cannot_be_written_leaves_the_old_pack_installed),
        FRESH(an_update_is_retried_until_the_game_ends_and_keeps_the_progress),
        FRESH(new_packs_are_installed_once_they_can_be_with_the_stars_won_meanwhile),
        FRESH(without_a_user_folder_a_pack_opens_and_is_said_not_to_be_kept),
        FRESH(the_question_does_not_offer_to_replace_a_file_with_its_own_name),
        FRESH(zips_that_are_dropped_together_are_asked_about_in_turn),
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
