// Carrying one user's folder into another, where nothing of either may be lost.
#include "tests/game/cli/rig.h"

#include "engine/assets/zip_write.h"
#include "engine/os/files/file.h"
#include "game/storage/backup/backup.h"
#include "game/storage/drafts.h"

#include <string.h>

static rig *const game = &shared_rig;
static os_path folder;

static void begin_in_a_new_folder(void) {
    shell_close(game->host);
    game->host = NULL;
    folder = test_scratch_folder();
    game->program->storage.user = folder;
    app_load_settings(game->program);
    rig_play(game, "kule");
}

static void defend(const char *map, int waves) {
    rig_press(game, "start");
    rig_press(game, map);
    rig_defend(game, waves, 0);
}

static os_path write_zip(buffer *zip) {
    const os_path path = path_join(test_scratch_folder().text, "backup.zip");
    assert_true(file_write(path.text, buffer_span(zip), FILE_QUICK, &game->program->problems));
    buffer_free(zip);
    return path;
}

static buffer exported(void) {
    buffer zip = {0};
    shell_save(game->host);
    assert_true(backup_export(&game->program->storage, &zip, &game->program->problems));
    return zip;
}

static os_path make_backup(void) {
    buffer zip = exported();
    return write_zip(&zip);
}

static void assert_file_holds(const char *name, const char *text) {
    buffer bytes = {0};
    assert_true(file_read(path_join(folder.text, name).text, 1 << 20, &bytes, &game->program->problems));
    assert_non_null(strstr(buffer_text(&bytes), text));
    buffer_free(&bytes);
}

static int saved_waves(void) {
    const run_tracker *runs = rig_context(game)->runs;
    saved_game saved = {0};
    saved_game_read(&saved, &runs->files, runs_save_path(runs, rig_session(game)).text);
    const int waves = saved.run.run.result.score;
    saved_game_free(&saved);
    return waves;
}

TEST(an_import_keeps_both_sides_and_a_second_one_changes_nothing) {
    begin_in_a_new_folder();
    test_write_file(folder.text, "levels/mine.ini", "theirs");
    game->program->settings.glow_percent = game->program->settings.speed_percent = 50;
    defend("level-1", 2);
    const os_path backup = make_backup();

    begin_in_a_new_folder();
    test_write_file(folder.text, "levels/mine.ini", "ours");
    game->program->settings.speed_percent = 80;
    defend("level-2", 1);
    shell_save(game->host);
    for (int round = 0; round < 2; round++) {
        rig_drop(game, backup.text);
        assert_no_problems(&game->program->problems);
        assert_file_holds("levels/mine.ini", "ours");
        assert_file_holds("levels/mine-2.ini", "theirs");
        assert_int_equal(test_count_entries(path_join(folder.text, "levels").text), 2);
        assert_int_equal(game->program->settings.glow_percent, 50);
        assert_int_equal(game->program->settings.speed_percent, 80);
        assert_file_holds("progress.ini", "depth = 1");
        assert_file_holds("progress.ini", "depth = 2");
        assert_true(file_is_absent(path_join(folder.text, "progress.ini-2.bak").text));
        assert_int_equal(saved_waves(), 1);
        assert_int_equal(test_count_entries(path_join(folder.text, "replays").text), 1);
    }
}

TEST(an_earlier_backup_does_not_take_a_run_back) {
    begin_in_a_new_folder();
    defend("level-1", 1);
    const os_path backup = make_backup();
    rig_defend(game, 3, 0);
    shell_save(game->host);
    assert_true(backup_import(rig_context(game)->runs, backup.text, &game->program->problems));
    assert_int_equal(saved_waves(), 3);
    assert_int_equal(test_count_entries(path_join(folder.text, "replays").text), 0);
}

static os_path level_named(const char *name) {
    return draft_level_path(path_join(path_join(folder.text, "levels").text, name).text);
}

static void leave_draft(const char *level) {
    store *home = &game->program->storage.store;
    draft work = {path_join(path_join(folder.text, "drafts").text, path_with_suffix(level, ".draft").text),
                  level_named(level)};
    buffer_append_text(&work.text, "unsaved");
    draft_write(home, &work);
    draft_free(&work);
}

static bool has_draft(const char *level) {
    draft work = {0};
    const bool found = draft_find(&game->program->storage.store, level_named(level).text, &work);
    draft_free(&work);
    return found;
}

TEST(a_draft_follows_its_level_into_the_new_folder) {
    begin_in_a_new_folder();
    test_write_file(folder.text, "levels/mine.ini", "theirs");
    leave_draft("mine.ini");
    leave_draft("new.ini");
    const os_path backup = make_backup();

    begin_in_a_new_folder();
    test_write_file(folder.text, "levels/mine.ini", "ours");
    for (int round = 0; round < 2; round++) {
        rig_drop(game, backup.text);
        assert_true(has_draft("mine-2.ini"));
        assert_true(has_draft("new.ini"));
        assert_false(has_draft("mine.ini"));
        assert_int_equal(test_count_entries(path_join(folder.text, "drafts").text), 2);
    }
}

static void assert_refused_whole(buffer *zip) {
    const os_path path = write_zip(zip);
    begin_in_a_new_folder();
    assert_false(backup_import(rig_context(game)->runs, path.text, &game->program->problems));
    assert_problem(&game->program->problems, "backup.damaged");
    diag_free(&game->program->problems);
    assert_int_equal(test_count_entries(path_join(folder.text, "levels").text), 0);
}

TEST(a_damaged_backup_changes_nothing) {
    static const char LAST[] = "levels/b.ini";
    begin_in_a_new_folder();
    test_write_file(folder.text, "levels/a.ini", "first");
    test_write_file(folder.text, LAST, "second");
    buffer zip = exported();
    uint8_t *name = zip.data;
    while (memcmp(name, LAST, strlen(LAST)) != 0) {
        name++;
    }
    name[strlen(LAST) + 2] ^= 1; // in the contents, which follow the name
    assert_refused_whole(&zip);
}

TEST(a_pack_that_cannot_be_written_whole_is_left_out) {
    const byte_span text = {(const uint8_t *)"x", 1};
    const zip_item items[] = {{"labirent-backup-1.txt", text},
                              {"levels/broken/world/01.ini", text},
                              {"levels/broken/world/01.ini/below-a-file.ini", text},
                              {"levels/whole/01.ini", text}};
    buffer zip = {0};
    assert_true(zip_write(items, COUNT_OF(items), &zip));
    begin_in_a_new_folder();
    assert_false(backup_import(rig_context(game)->runs, write_zip(&zip).text, &game->program->problems));
    assert_problem(&game->program->problems, "file.not_folder");
    diag_free(&game->program->problems);
    assert_int_equal(test_count_entries(path_join(folder.text, "levels").text), 1);
    assert_file_holds("levels/whole/01.ini", "x");
}

TEST(a_backup_cannot_write_outside_the_folder) {
    const byte_span text = {(const uint8_t *)"x", 1};
    const zip_item items[] = {{"labirent-backup-1.txt", text}, {"levels/a.ini", text}, {"../out.ini", text}};
    buffer zip = {0};
    assert_true(zip_write(items, COUNT_OF(items), &zip));
    assert_refused_whole(&zip);
}

TEST(a_backup_that_the_browser_has_unpacked_is_imported_too) {
    const os_path unpacked = test_scratch_folder();
    test_write_file(unpacked.text, "labirent-backup-1.txt", "");
    test_write_file(unpacked.text, "levels/a.ini", "first");
    test_write_file(unpacked.text, "levels/.DS_Store", "");
    begin_in_a_new_folder();
    rig_drop(game, unpacked.text);
    assert_file_holds("levels/a.ini", "first");
    assert_int_equal(test_count_entries(path_join(folder.text, "levels").text), 1);
}

TEST(the_online_account_is_neither_exported_nor_imported) {
    begin_in_a_new_folder();
    test_write_file(folder.text, "levels/online.ini", "a level");
    buffer without = exported();
    const char *const names[] = {"online.ini", "online.ini.bak", "incoming/1/online.ini", "outbox/a.replay"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        test_write_file(folder.text, names[i], "[server]\naddress = localhost\n");
    }
    buffer with = exported();
    assert_int_equal(with.size, without.size);
    buffer_free(&with);
    buffer_free(&without);

    const os_path unpacked = folder;
    test_write_file(unpacked.text, "labirent-backup-1.txt", "");
    begin_in_a_new_folder();
    rig_drop(game, unpacked.text);
    assert_file_holds("levels/online.ini", "a level");
    arena memory = {0};
    folder_listing listing;
    assert_true(folder_list(folder.text, &memory, &listing, &game->program->problems));
    for (int i = 0; i < listing.count; i++) {
        assert_null(strstr(listing.names[i], "online"));
    }
    arena_free(&memory);
    assert_int_equal(test_count_entries(path_join(folder.text, "outbox").text) +
                         test_count_entries(path_join(folder.text, "incoming").text),
                     0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_import_keeps_both_sides_and_a_second_one_changes_nothing),
        cmocka_unit_test(an_earlier_backup_does_not_take_a_run_back),
        cmocka_unit_test(a_draft_follows_its_level_into_the_new_folder),
        cmocka_unit_test(a_damaged_backup_changes_nothing),
        cmocka_unit_test(a_pack_that_cannot_be_written_whole_is_left_out),
        cmocka_unit_test(a_backup_cannot_write_outside_the_folder),
        cmocka_unit_test(a_backup_that_the_browser_has_unpacked_is_imported_too),
        cmocka_unit_test(the_online_account_is_neither_exported_nor_imported),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
