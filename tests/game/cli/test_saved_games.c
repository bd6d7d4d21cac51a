// Leaving a long run and taking it up again, in one window or two.
#include "tests/game/cli/rig.h"

#include "engine/os/files/file.h"
#include "game/core/replay/verify.h"
#include "game/maze/rules/codec.h"
#include "game/maze/solver/autopilot/autopilot.h"
#include "game/screens/resume_button.h"
#include "game/screens/title.h"
#include "game/storage/progress/best_score.h"
#include "game/storage/replays/replay_folder.h"
#include "game/tower/session/session.h"

#include <string.h>

static rig *const game = &shared_rig;

static run_summary summary(void) {
    return session_summary(rig_session(game));
}

static os_path save_path(void) {
    return storage_user_path(&game->program->storage, "saves/tower.save");
}

static void begin_afresh(const char *map) {
    static os_path folder;
    shell_close(game->host);
    game->host = NULL;
    folder = test_scratch_folder();
    game->program->storage.user = folder;
    rig_play(game, "kule");
    rig_press(game, "start");
    rig_press(game, map);
}

static replay_file recording(void) {
    replay_file file = {0};
    assert_true(replay_file_record(&file, rig_session(game), (run_notes){0}, &game->program->problems));
    return file;
}

static void assert_is_recorded_as(replay_file *expected) {
    replay_file file = recording();
    assert_int_equal(file.bytes.size, expected->bytes.size);
    assert_memory_equal(file.bytes.data, expected->bytes.data, file.bytes.size);
    replay_file_free(&file);
    replay_file_free(expected);
}

static int replay_count(void) {
    arena memory = {0};
    const int count = replay_folder_list(rig_context(game)->runs->files.replays.text, &memory).count;
    arena_free(&memory);
    return count;
}

// Flips one byte, or cuts the file there.
static void damage_save(size_t from_end, bool cut) {
    shell_close(game->host);
    game->host = NULL;
    buffer bytes = {0};
    assert_true(file_read(save_path().text, SAVED_RUN_MAX_BYTES, &bytes, &game->program->problems));
    bytes.data[bytes.size - from_end] ^= 1;
    bytes.size -= cut ? from_end : 0;
    assert_true(file_write(save_path().text, buffer_span(&bytes), FILE_QUICK, &game->program->problems));
    buffer_free(&bytes);
}

TEST(a_run_left_in_mid_wave_ends_as_an_unbroken_one) {
    begin_afresh("level-2");
    rig_defend(game, 9, 0);
    replay_file unbroken = recording();

    begin_afresh("level-2");
    for (int waves = 2; waves < 9; waves += 3) {
        rig_defend(game, waves, waves > 2 ? 500 : 0);
        rig_play(game, "kule");
        rig_press(game, "resume");
        assert_int_equal(summary().score, waves);
        assert_string_equal(rig_card(game), waves > 2 ? "paused" : "");
        assert_int_equal(rig_session(game)->began.first_level, 1);
    }
    rig_defend(game, 9, 0);
    assert_is_recorded_as(&unbroken);
    assert_int_equal(replay_count(), 0);
}

TEST(a_new_run_moves_the_saved_one_to_the_replays) {
    begin_afresh("level-1");
    rig_defend(game, 3, 0);
    replay_file first = recording();
    rig_play(game, "kule");
    rig_press(game, "start");
    rig_press(game, "level-3");
    rig_defend(game, 1, 0);
    assert_int_equal(replay_count(), 1);

    rig_play(game, "kule");
    rig_press(game, "replays");
    rig_press(game, "replay-1");
    rig_press(game, "resume");
    assert_is_recorded_as(&first);
}

TEST(a_lost_run_leaves_a_record_and_nothing_to_resume) {
    begin_afresh("level-1");
    rig_defend(game, 1, 0);
    assert_false(file_is_absent(save_path().text));
    rig_defend(game, 1000, 0);
    const int waves = summary().score;
    assert_true(file_is_absent(save_path().text));
    rig_play(game, "kule");
    assert_null(rig_target(game, "resume"));
    assert_int_equal(replay_count(), 1);
    const level_facts map =
        TOWER_GAME.packs->describe_level(rig_session(game), 0, app_phrases(game->program));
    assert_int_equal(best_score_of_run(&rig_context(game)->runs->progress, rig_session(game), map.file).depth,
                     waves);
}

TEST(a_damaged_snapshot_is_made_again_from_the_replay) {
    for (int cut = 0; cut <= 1; cut++) {
        begin_afresh("level-1");
        rig_defend(game, 2, 300);
        replay_file left = recording();
        damage_save(3, cut);
        rig_play(game, "kule");
        rig_press(game, "resume");
        assert_is_recorded_as(&left);
    }
}

TEST(a_damaged_save_is_kept_and_named) {
    begin_afresh("level-1");
    test_write_file(game->program->storage.user.text, "saves/tower.save", "my shopping list");
    shell_handle(game->host, (request){REQUEST_TITLE});
    assert_problem(&game->program->problems, "saved.set_aside");
    diag_free(&game->program->problems);
    assert_int_equal(file_inspect(path_with_suffix(save_path().text, ".unread").text).size, 16);
}

TEST(a_newer_save_is_left_in_place_and_the_run_goes_to_the_replays) {
    begin_afresh("level-1");
    test_write_file(game->program->storage.user.text, "saves/tower.save", "LABISAVE\2\1\1\1 later");
    const uint64_t stamp = file_inspect(save_path().text).stamp;
    rig_defend(game, 3, 0);
    shell_handle(game->host, (request){REQUEST_TITLE});
    assert_int_equal(game->program->problems.count, 1);
    diag_free(&game->program->problems);
    assert_int_equal(file_inspect(save_path().text).stamp, stamp);
    assert_int_equal(replay_count(), 1);
    rig_press(game, "replays");
    rig_press(game, "replay-1");
    rig_press(game, "resume");
    assert_int_equal(summary().score, 3);
}

TEST(a_save_that_an_older_version_set_aside_is_taken_back) {
    begin_afresh("level-1");
    rig_defend(game, 2, 0);
    shell_handle(game->host, (request){REQUEST_TITLE});
    assert_true(file_rename(save_path().text, path_with_suffix(save_path().text, "-2.unread").text,
                            &game->program->problems));
    rig_play(game, "kule");
    rig_press(game, "resume");
    assert_int_equal(summary().score, 2);
}

// Another window on the same folder, at the start card. It borrows the first one's canvas.
static rig open_second_window(const char *pack) {
    rig other = {app_create(LANG_TURKISH), game->studio};
    other.program->storage.data = game->program->storage.data;
    other.program->storage.user = game->program->storage.user;
    rig_play(&other, pack);
    return other;
}

static void close_second_window(rig *other) {
    shell_close(other->host);
    app_destroy(other->program);
}

static int waves_on_continuing(void) {
    rig_play(game, "kule");
    rig_press(game, "resume");
    return summary().score;
}

TEST(a_window_that_closes_without_playing_leaves_the_later_save) {
    begin_afresh("level-1");
    rig_defend(game, 1, 100);
    shell_save(game->host);
    rig other = open_second_window("kule");
    rig_press(&other, "resume");
    rig_defend(&other, 4, 0);
    close_second_window(&other);
    assert_int_equal(waves_on_continuing(), 4);
    assert_int_equal(replay_count(), 0);
}

TEST(of_two_endings_of_one_run_the_shorter_goes_to_the_replays) {
    begin_afresh("level-1");
    rig_defend(game, 1, 0);
    rig other = open_second_window("kule");
    rig_press(&other, "resume");
    rig_defend(&other, 4, 0);
    close_second_window(&other);
    rig_tap(game, ACTION_MENU);
    rig_press(game, "resume");
    rig_session(game)->kind->simulation->run_sim_command(rig_session(game), "start", "",
                                                         &game->program->problems);
    rig_run(game, 3);
    assert_int_equal(waves_on_continuing(), 4);
    assert_int_equal(replay_count(), 1);
}

TEST(the_start_card_follows_what_another_window_saves) {
    begin_afresh("level-1");
    rig other = open_second_window("kule");
    rig_defend(game, 2, 0);
    shell_poll(other.host, 1);
    const resume_button *offered = screen_stack_state(rig_context(&other)->screens, &TITLE_SCREEN);
    assert_int_equal(offered->saved.run.run.result.score, 2);
    const level_facts map =
        TOWER_GAME.packs->describe_level(rig_session(&other), 0, app_phrases(other.program));
    assert_int_equal(
        best_score_of_run(&rig_context(&other)->runs->progress, rig_session(&other), map.file).depth, 2);
    close_second_window(&other);
}

TEST(the_title_screen_does_not_look_at_the_saved_run_in_every_frame) {
    begin_afresh("level-1");
    rig other = open_second_window("kule");
    const resume_button *offered = screen_stack_state(rig_context(&other)->screens, &TITLE_SCREEN);
    shell_poll(other.host, 1);
    rig_defend(game, 2, 0);
    shell_poll(other.host, 1.1);
    assert_int_equal(offered->saved.run.run.result.score, 0);
    shell_poll(other.host, 2);
    assert_int_equal(offered->saved.run.run.result.score, 2);
    close_second_window(&other);
}

static void clear_maze_levels(int count, int more_ticks) {
    while (summary().cleared < count || more_ticks-- > 0) {
        direction way = DIRECTION_UP;
        if (rig_maze(game)->state.phase == MAZE_LEVEL_DONE) {
            maze_session_act(rig_maze(game), MAZE_CONTINUE);
        } else if (rig_session(game)->style.dealt && summary().cleared < count) {
            assert_true(maze_solve_level(rig_maze(game), &game->program->problems));
        } else if (summary().ticks % 6 == 0 && maze_autopilot(&rig_maze(game)->state, &way)) {
            maze_session_act(rig_maze(game), (maze_action)way);
        }
        maze_session_tick(rig_maze(game));
        runs_follow(rig_context(game)->runs, rig_session(game));
        assert_int_not_equal(summary().outcome, RUN_LOST);
    }
}

static void begin_maze(const char *mode) {
    begin_afresh("level-1");
    rig_play(game, NULL);
    if (mode) {
        rig_press(game, mode);
    }
    rig_press(game, "start");
}

TEST(a_maze_run_of_any_long_mode_is_saved_and_goes_on_where_it_was_left) {
    static const char *const MODES[] = {"endless", "daily", NULL};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        begin_maze(MODES[i]);
        const play_style style = rig_session(game)->style;
        clear_maze_levels(1, 30);
        replay_file left = recording();
        rig_tap(game, ACTION_MENU);
        rig_press(game, "menu");

        rig_play(game, NULL);
        if (MODES[i]) {
            rig_press(game, MODES[i]);
        }
        rig_press(game, "resume");
        assert_string_equal(rig_card(game), "paused");
        assert_true(same_style(rig_session(game)->style, style));
        assert_is_recorded_as(&left);
        rig_press(game, "resume");
        clear_maze_levels(2, 0);
        shell_handle(game->host, (request){REQUEST_TITLE});
        assert_int_equal(replay_count(), 1);
    }
}

TEST(an_endless_run_goes_on_from_the_replays_and_deeper_than_it_was_dealt) {
    begin_maze("endless");
    clear_maze_levels(1, 1);
    rig_play(game, NULL);
    rig_press(game, "replays");
    rig_press(game, "replay-1");
    rig_press(game, "resume");
    rig_press(game, "resume");
    clear_maze_levels(4, 0);
    assert_int_equal(summary().outcome, RUN_UNFINISHED);
    assert_int_equal(
        best_scores_of(&rig_context(game)->runs->progress, rig_session(game), NULL).current.depth, 4);
}

TEST(a_maze_run_outlasts_an_edit_of_its_pack_and_is_gone_once_won) {
    static const char ROOM[] = "[map]\n#####\n#SKD#\n#o###\n#####\n#####\n";
    static os_path pack;
    pack = test_scratch_folder();
    test_write_file(pack.text, "1.ini", ROOM);
    test_write_file(pack.text, "2.ini", ROOM);
    begin_afresh("level-1");
    rig_play(game, pack.text);
    rig_press(game, "start");
    clear_maze_levels(1, 0);
    shell_handle(game->host, (request){REQUEST_TITLE});
    test_write_file(pack.text, "2.ini", "[map]\n#####\n#S.K#\n#o#D#\n#####\n#####\n");
    rig_play(game, pack.text);
    rig_press(game, "resume");
    clear_maze_levels(2, 0);
    assert_int_equal(summary().outcome, RUN_WON);
    rig_play(game, pack.text);
    assert_null(rig_target(game, "resume"));
}

TEST(only_the_same_inputs_continue_a_run) {
    begin_afresh("level-1");
    rig_defend(game, 1, 100);
    replay_file earlier = recording();
    rig_defend(game, 2, 0);
    replay_file later = recording();
    assert_true(replay_continues(&later.run, &earlier.run));
    assert_false(replay_continues(&earlier.run, &later.run));

    // One more action, dated before the end of the earlier run.
    buffer inputs = {0};
    buffer_append(&inputs, earlier.run.inputs.data, earlier.run.inputs.size);
    wire_put_number(&inputs, 1);
    wire_put_number(&inputs, 0);
    later.run.inputs = buffer_span(&inputs);
    assert_false(replay_continues(&later.run, &earlier.run));
    buffer_free(&inputs);
    replay_file_free(&earlier);
    replay_file_free(&later);
}

TEST(a_run_begun_from_the_list_of_packs_is_continued_from_there) {
    begin_afresh("level-1");
    rig_play(game, NULL);
    rig_press(game, "packs");
    rig_press(game, "pack-1");
    shell_draw(game->host, 1280, 720);
    assert_null(rig_target(game, "resume"));
    rig_press(game, "level-2");
    clear_maze_levels(1, 30);
    replay_file left = recording();

    rig_play(game, NULL);
    rig_press(game, "packs");
    rig_press(game, "pack-1");
    assert_string_equal(rig_card(game), "levels");
    shell_draw(game->host, 1280, 720);
    assert_string_equal(ui_card_view_focus(rig_context(game)->card_view)->text,
                        PHRASE(app_phrases(game->program), "saved.resume", "3").text);
    rig_press(game, "resume");
    assert_is_recorded_as(&left);
}

TEST(the_pause_card_says_in_full_why_the_run_is_not_saved) {
    begin_afresh("level-1");
    test_write_file(game->program->storage.store.folder.text, "saves", "a file in the folder's way");
    rig_defend(game, 1, 0);
    rig_tap(game, ACTION_MENU);
    assert_string_equal(rig_card(game), "paused");
    const ui_card *card = ui_card_view_card(rig_context(game)->card_view);
    bool wraps = false;
    for (int i = 0; i < card->count; i++) {
        wraps |= card->items[i].kind == UI_PARAGRAPH && strstr(card->items[i].text, "tower.save");
    }
    assert_true(wraps);
    assert_true(file_remove(rig_context(game)->runs->files.saves.text, &game->program->problems));
    assert_int_equal(waves_on_continuing(), 1);
}

TEST(a_run_with_actors_and_a_script_goes_on_as_an_unbroken_one) {
    static os_path pack;
    pack = test_scratch_folder();
    test_write_file(pack.text, "pack.ini", "[pack]\nscript = rules.lua\n");
    test_write_file(
        pack.text, "rules.lua",
        "function on_start() game.after(7, 'beat') end\n"
        "function on_timer(name) run.beats = run.beats + game.random(9) game.after(7, name) end\n"
        "function on_step(x) state.sum = state.sum + x game.add_score(run.beats + state.sum) end\n");
    static const char ROOM[] =
        "[actor]\nkind = patrol\npath = 1,3 7,3\n[actor]\nkind = hunter\ncell = 1,5\n"
        "[map]\n#########\n#S.o..KD#\n#########\n#.......#\n#########\n#.......#\n#########\n";
    test_write_file(pack.text, "1.ini", ROOM);
    test_write_file(pack.text, "2.ini", ROOM);
    begin_afresh("level-1");
    rig_play(game, pack.text);
    rig_press(game, "start");
    clear_maze_levels(2, 0);
    const uint64_t unbroken_end = maze_state_hash(&rig_maze(game)->state);
    assert_true(rig_maze(game)->state.score > 0);

    begin_afresh("level-1");
    rig_play(game, pack.text);
    rig_press(game, "start");
    clear_maze_levels(1, 20);
    const uint64_t left = maze_state_hash(&rig_maze(game)->state);
    shell_handle(game->host, (request){REQUEST_TITLE});
    rig_play(game, pack.text);
    rig_press(game, "resume");
    assert_int_equal(rig_maze(game)->state.level_index, 1);
    assert_int_equal(maze_state_hash(&rig_maze(game)->state), left);
    clear_maze_levels(2, 0);
    assert_int_equal(maze_state_hash(&rig_maze(game)->state), unbroken_end);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_left_in_mid_wave_ends_as_an_unbroken_one),
        cmocka_unit_test(a_new_run_moves_the_saved_one_to_the_replays),
        cmocka_unit_test(a_lost_run_leaves_a_record_and_nothing_to_resume),
        cmocka_unit_test(a_damaged_snapshot_is_made_again_from_the_replay),
        cmocka_unit_test(a_damaged_save_is_kept_and_named),
        cmocka_unit_test(a_newer_save_is_left_in_place_and_the_run_goes_to_the_replays),
        cmocka_unit_test(a_save_that_an_older_version_set_aside_is_taken_back),
        cmocka_unit_test(a_window_that_closes_without_playing_leaves_the_later_save),
        cmocka_unit_test(of_two_endings_of_one_run_the_shorter_goes_to_the_replays),
        cmocka_unit_test(the_start_card_follows_what_another_window_saves),
        cmocka_unit_test(the_title_screen_does_not_look_at_the_saved_run_in_every_frame),
        cmocka_unit_test(a_maze_run_of_any_long_mode_is_saved_and_goes_on_where_it_was_left),
        cmocka_unit_test(an_endless_run_goes_on_from_the_replays_and_deeper_than_it_was_dealt),
        cmocka_unit_test(a_maze_run_outlasts_an_edit_of_its_pack_and_is_gone_once_won),
        cmocka_unit_test(only_the_same_inputs_continue_a_run),
        cmocka_unit_test(a_run_begun_from_the_list_of_packs_is_continued_from_there),
        cmocka_unit_test(the_pause_card_says_in_full_why_the_run_is_not_saved),
        cmocka_unit_test(a_run_with_actors_and_a_script_goes_on_as_an_unbroken_one),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
