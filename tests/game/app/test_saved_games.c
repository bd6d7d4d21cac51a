// Leaving a tower run and taking it up again.
#include "tests/game/app/rig.h"

#include "engine/os/file.h"
#include "game/app/saves/replay_folder.h"
#include "game/app/tower/tower_session.h"
#include "game/replay/verify.h"

#include <string.h>

static rig *const game = &shared_rig;

static run_summary summary(void) {
    return game->host->session->kind->summarise(game->host->session);
}

static os_path save_path(void) {
    return app_user_path(game->program, "saves/tower.save");
}

static void begin_afresh(const char *map) {
    static os_path folder;
    shell_close(game->host);
    game->host = NULL;
    folder = test_scratch_folder();
    game->program->options.given[OPTION_USER_DIR] = folder.text;
    rig_play(game, "kule");
    rig_press(game, "start");
    rig_press(game, map);
}

static replay_file recording(void) {
    replay_file file = {0};
    assert_true(replay_file_record(&file, game->host->session, (run_notes){0}, &game->program->problems));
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
    const int count = replay_folder_list(game->host->runs.shelf.replays.text, &memory).count;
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
        assert_int_equal(game->host->session->began.first_level, 1);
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
    const level_facts map = TOWER_GAME.describe_level(game->host->session, 0, app_phrases(game->program));
    assert_int_equal(progress_of(&game->host->runs.progress, map.file).depth, waves);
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

TEST(a_save_that_cannot_be_read_is_kept_and_named) {
    static const char *const CASES[] = {"my shopping list", "LABISAVE\2\1\1\1 of a later format"};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        begin_afresh("level-1");
        test_write_file(game->program->options.given[OPTION_USER_DIR], "saves/tower.save", CASES[i]);
        shell_go_to_title(game->host);
        assert_problem(&game->program->problems, "saved.set_aside");
        diag_free(&game->program->problems);
        assert_int_equal(file_inspect(path_with_suffix(save_path().text, ".unread").text).size,
                         strlen(CASES[i]));
    }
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_left_in_mid_wave_ends_as_an_unbroken_one),
        cmocka_unit_test(a_new_run_moves_the_saved_one_to_the_replays),
        cmocka_unit_test(a_lost_run_leaves_a_record_and_nothing_to_resume),
        cmocka_unit_test(a_damaged_snapshot_is_made_again_from_the_replay),
        cmocka_unit_test(a_save_that_cannot_be_read_is_kept_and_named),
        cmocka_unit_test(only_the_same_inputs_continue_a_run),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
