// Installing and updating the packs that are dropped on the window.
#include "tests/game/cli/pack_rig.h"

#include "game/screens/settings/settings.h"
#include "game/shell/save_status.h"

#include <string.h>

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

TEST(a_replay_takes_its_pictures_from_the_version_that_an_update_set_aside) {
    drop(download("mini.zip", MINI));
    shell_handle(game->host, (request){REQUEST_PLAY_LEVEL});
    rig_walk(game, "d");
    replay_file file = {0};
    assert_true(replay_file_record(&file, rig_session(game), rig_context(game)->runs->notes,
                                   &game->program->problems));
    shell_handle(game->host, (request){REQUEST_TITLE});
    drop_and_answer(download("mini.zip", MINI_2), "update");
    assert_string_equal(current_run_find_art(rig_context(game)->run, &file.run).text,
                        own("old-packs/mini.zip").text);
    replay_file_free(&file);
}

TEST(the_list_shows_a_packs_version) {
    test_write_file(own("levels/mini").text, "pack.ini", "[pack]\nauthor = Ada\nversion = 1.2\n");
    test_write_file(own("levels/mini").text, "1.ini", "[level]\n");
    drop(own("levels/mini"));
    rig_press(game, "packs");
    shell_draw(game->host, 1280, 720);
    assert_string_equal(ui_card_view_focus(rig_context(game)->card_view)->detail, "Ada · sürüm 1.2");
}

TEST(an_update_with_the_same_id_may_change_everything_else) {
    install_and_win("mini-1.0.zip", (pack_spec){"Mini", "abc", .top = "mini-1.0"});
    drop_and_answer(download("maxi.zip", (pack_spec){"Maxi", "abc", 1, "maxi-2.0"}), "update");
    assert_string_equal(rig_session(game)->title, "Maxi");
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
        assert_non_null(strstr(save_status_text(game->program).text, "mini.zip"));
        unblock("old-packs");
        assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
        assert_string_equal(rig_session(game)->title, "Other");
        assert_true(exists(i == 0 ? "old-packs/mini.zip" : "old-packs/mini/01.ini"));
    }
}

TEST(new_packs_are_installed_once_they_can_be_with_the_stars_won_meanwhile) {
    block("levels");
    install_and_win("mini.zip", MINI);
    drop(download("mini.zip", MINI));
    drop(download("mini.zip", OTHER));
    assert_non_null(strstr(save_status_text(game->program).text, "mini.zip"));
    unblock("levels");
    store_flush(&game->program->storage.store);
    assert_string_equal(save_status_text(game->program).text, "");
    assert_int_equal(cleared_in(own("levels/mini.zip")), 1);
    assert_same_bytes(own("levels/mini-2.zip"), download("other.zip", OTHER));
    assert_false(exists("levels/mini-3.zip"));
}

TEST(without_a_user_folder_a_pack_opens_and_is_said_not_to_be_kept) {
    game->program->storage.store.folder = path_of("");
    drop(download("mini.zip", MINI));
    assert_string_equal(rig_session(game)->title, "Mini");
    assert_problem(&game->program->problems, "store.no_folder");
    game->program->storage.store.folder = user_folder;
}

TEST(the_question_does_not_offer_to_replace_a_file_with_its_own_name) {
    drop(download("mini.zip", MINI));
    drop(download("mini.zip", MINI_2));
    const char *question = rig_paragraph(game);
    const char *named = strstr(question, "mini.zip");
    assert_non_null(named);
    assert_null(strstr(named + 1, "mini.zip"));
    drop(download("renamed.zip", MINI_2));
    rig_press(game, "back");
    shell_poll(game->host, 0);
    question = rig_paragraph(game);
    assert_true(strstr(question, "mini.zip") && strstr(question, "renamed.zip"));
}

TEST(zips_that_are_dropped_together_are_asked_about_in_turn) {
    drop(download("mini.zip", MINI));
    drop(download("other.zip", OTHER));
    drop(download("mini.zip", MINI_2));
    drop(download("other.zip", (pack_spec){"Other", .shape = 3}));
    drop(download("again.zip", (pack_spec){"Other", .shape = 5}));
    drop(download("third.zip", (pack_spec){"Third", .shape = 4}));
    shell_set_pad_setup(game->host, &(pad_setup){PAD_SETUP_ASKING});
    shell_input(game->host,
                &(input_event){INPUT_PAD_UNMAPPED}); // it covers the question without answering it
    shell_poll(game->host, 0);
    assert_ptr_equal(rig_top(game), &PAD_SETUP_SCREEN);
    shell_handle(game->host, (request){REQUEST_POP});
    static const char *const ANSWERS[] = {"update", "keep-both", "back"};
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        rig_press(game, ANSWERS[i]);
        shell_poll(game->host, 0);
    }
    assert_false(exists("levels/again.zip"));
    assert_true(exists("old-packs/mini.zip") && exists("levels/other-2.zip") && exists("levels/third.zip"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH(an_update_keeps_the_progress_and_sets_the_old_zip_aside),
        FRESH(a_replay_takes_its_pictures_from_the_version_that_an_update_set_aside),
        FRESH(the_list_shows_a_packs_version),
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
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
