#include "tests/game/cli/rig.h"

#include "engine/os/files/file.h"
#include "game/core/session/games.h"

#include <string.h>

#define ROOM "[map]\n#####\n#SKD#\n#o###\n#####\n#####\n"

static rig *const game = &shared_rig;
static os_path pack;

static int set_up(void **state) {
    rig_set_up(state);
    pack = path_join(test_scratch_folder().text, "pack");
    test_write_file(pack.text, "1.ini", ROOM);
    test_write_file(pack.text, "2.ini", ROOM);
    rig_play(game, pack.text);
    return 0;
}

static const maze_state *state(void) {
    return &rig_maze(game)->state;
}

static void reach_second_level(void) {
    rig_walk(game, "rr");
    rig_press(game, "continue");
}

static void win(void) {
    reach_second_level();
    rig_walk(game, "rr");
}

static void save(const char *name, const char *text) {
    test_write_file(pack.text, name, text);
    shell_reload_pack(game->host);
}

TEST(the_seed_on_the_start_card_is_played_and_the_same_maze_is_for_one_run) {
    game->fresh_seeds = true;
    test_write_file(pack.text, "dice.lua", "function on_key() state.roll = game.random(6) end\n");
    test_write_file(pack.text, "pack.ini", "[pack]\nscript = dice.lua\n");
    rig_play(game, pack.text);
    const uint32_t shown = state()->seed;
    rig_press(game, "start");
    assert_int_equal(state()->seed, shown);
    win();
    rig_press(game, "same-seed");
    assert_int_equal(state()->seed, shown);
    win();
    rig_press(game, "retry");
    assert_int_not_equal(state()->seed, shown);
}

TEST(a_save_restarts_at_the_level_that_changed_and_a_retry_at_the_first) {
    rig_press(game, "start");
    reach_second_level();
    save("2.ini", "[level]\nstarting_wallet = 2\n" ROOM);
    assert_true(state()->level_index == 1 && state()->wallet == 2);
    rig_walk(game, "rr");
    rig_press(game, "retry");
    assert_int_equal(state()->level_index, 0);
    reach_second_level();
    save("1.ini", "[level]\nstarting_wallet = 7\n" ROOM);
    assert_true(state()->level_index == 0 && state()->wallet == 7);
}

TEST(a_save_that_changes_nothing_leaves_the_end_card_and_a_menu_stays_open) {
    rig_press(game, "start");
    win();
    save("2.ini", "; only a comment\n" ROOM);
    assert_string_equal(rig_card(game), "won");
    rig_tap(game, ACTION_MENU);
    rig_press(game, "settings");
    save("2.ini", "[level]\nstarting_wallet = 2\n" ROOM);
    assert_string_equal(rig_card(game), "settings");
    assert_int_equal(state()->wallet, 2);
}

TEST(a_save_that_walls_the_key_in_is_warned_of) {
    rig_press(game, "start");
    save("1.ini", "[map]\n#####\n#S.D#\n#o###\n###K#\n#####\n");
    assert_non_null(strstr(rig_context(game)->notices->slots[NOTICE_PACK].text.text, "(3,3)"));
}

TEST(a_replay_finds_the_installed_pack_that_has_its_levels) {
    const os_path installed = storage_user_path(&game->program->storage, "levels/mine");
    test_write_file(installed.text, "1.ini", "[level]\ncoins = 9\n");
    rig_play(game, installed.text);
    replay_file file = {0};
    assert_true(replay_file_record(&file, rig_session(game), (run_notes){0}, &game->program->problems));
    rig_play(game, NULL);
    assert_string_equal(current_run_find_art(rig_context(game)->run, &file.run).text, installed.text);
    test_write_file(installed.text, "1.ini", "[level]\ncoins = 8\n");
    assert_string_equal(current_run_find_art(rig_context(game)->run, &file.run).text, "");
    replay_file_free(&file);
}

TEST(escape_backs_out_of_rebinding_a_direction) {
    const input_bindings before = game->program->settings.bindings;
    static const char *const WAY[] = {"settings", "keyboard", "up", "first"};
    for (int i = 0; i < COUNT_OF(WAY); i++) {
        rig_press(game, WAY[i]);
    }
    shell_input(game->host, &(input_event){INPUT_CONTROL, DEVICE_KEYBOARD,
                                           .control = control_named(DEVICE_KEYBOARD, "escape")});
    assert_string_equal(rig_card(game), "binding");
    assert_memory_equal(&game->program->settings.bindings, &before, sizeof before);
}

TEST(two_running_copies_keep_each_others_settings) {
    app *other = app_create(LANG_TURKISH);
    other->storage.user = game->program->storage.user;
    app_load_settings(other);
    app_load_settings(game->program);
    other->settings.timer = true;
    app_save_settings(other);
    game->program->settings.volumes.music = 30;
    app_save_settings(game->program);
    app_load_settings(other);
    assert_true(other->settings.timer && other->settings.volumes.music == 30);
    app_destroy(other);
}

TEST(a_level_that_notepad_named_txt_is_pointed_out) {
    test_write_file(pack.text, "3.ini.txt", ROOM);
    session_close(games_open_pack(&(pack_request){pack.text}, &game->program->problems));
    assert_problem(&game->program->problems, "pack.hidden_ending");
    diag_free(&game->program->problems);
}

TEST(a_replay_is_not_written_over_a_level) {
    const os_path level = path_join(pack.text, "1.ini");
    assert_false(replay_file_save_run(rig_session(game), level.text, &game->program->problems));
    assert_int_equal(file_inspect(level.text).size, strlen(ROOM));
    diag_free(&game->program->problems);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_seed_on_the_start_card_is_played_and_the_same_maze_is_for_one_run,
                                        set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_save_restarts_at_the_level_that_changed_and_a_retry_at_the_first,
                                        set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_save_that_changes_nothing_leaves_the_end_card_and_a_menu_stays_open,
                                        set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_save_that_walls_the_key_in_is_warned_of, set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_replay_finds_the_installed_pack_that_has_its_levels, set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(escape_backs_out_of_rebinding_a_direction, set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(two_running_copies_keep_each_others_settings, set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_level_that_notepad_named_txt_is_pointed_out, set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_replay_is_not_written_over_a_level, set_up, rig_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
