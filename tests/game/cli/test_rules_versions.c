// A player's saved run and records from the first release, under the rules that came after it.
#include "tests/game/cli/rig.h"

#include "engine/os/files/file.h"
#include "game/screens/best_time.h"
#include "game/tower/session/session.h"

#include <string.h>

static rig *const game = &shared_rig;

static void open_released_folder(void) {
    static const char *const FILES[] = {"progress.ini", "records.ini", "saves/tower.save"};
    diag_list *problems = &game->program->problems;
    buffer bytes = {0};
    shell_close(game->host);
    game->host = NULL;
    game->program->storage.user = test_scratch_folder();
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const os_path from = path_join(SOURCE_DIR "/tests/released/player/folder", FILES[i]);
        const os_path to = storage_user_path(&game->program->storage, FILES[i]);
        assert_true(file_read(from.text, SAVED_RUN_MAX_BYTES, &bytes, problems) &&
                    folder_make(path_folder(to.text).text, problems) &&
                    file_write(to.text, buffer_span(&bytes), FILE_QUICK, problems));
    }
    buffer_free(&bytes);
    rig_play(game, "kule");
}

// Opens the list of maps, in a game that has just been started again.
static const char *first_map_record(void) {
    rig_play(game, "kule");
    rig_press(game, "start");
    assert_string_equal(rig_card(game), "levels");
    const ui_item *item = ui_card_view_card(rig_context(game)->card_view)->items;
    while (item->kind != UI_TILE) {
        item++;
    }
    return item->detail;
}

static int quiet_ticks_of_a_purchase(void) {
    const tower_state *state = &tower_session_of(rig_session(game))->state;
    const placed_tower *tower = &state->towers[0];
    assert_int_equal(state->phase, TOWER_FIGHTING);
    return tower_ask(state,
                     (tower_action){TOWER_BUILD, tower->cell, .kind = tower->kind, .level = tower->level})
        .quiet_ticks;
}

TEST(a_saved_run_keeps_its_rules_however_often_it_is_resumed) {
    open_released_folder();
    for (int waves = 2; waves <= 3; waves++) {
        rig_press(game, "resume");
        assert_string_equal(session_seed_code(rig_session(game)).text, "AS6-M3P-RW8");
        assert_int_equal(quiet_ticks_of_a_purchase(), 0);
        rig_press(game, "resume");
        rig_defend(game, waves, 100);
        rig_play(game, "kule");
    }
    assert_string_equal(first_map_record(), "Eski kurallarla: 3 dalga");
}

TEST(a_restart_of_a_saved_run_has_a_new_seed_and_the_current_rules) {
    open_released_folder();
    rig_press(game, "resume");
    assert_false(session_has_current_rules(rig_session(game)));
    rig_press(game, "restart");
    assert_true(session_has_current_rules(rig_session(game)));
}

TEST(a_new_run_sets_a_record_beside_the_earlier_one) {
    open_released_folder();
    assert_string_equal(first_map_record(), "Eski kurallarla: 1 dalga");
    rig_press(game, "level-1");
    rig_defend(game, 2, 100);
    assert_int_equal(session_seed_code(rig_session(game)).text[0], 'B');
    assert_int_equal(quiet_ticks_of_a_purchase(), 4 * TICKS_PER_SECOND);
    assert_string_equal(first_map_record(), "2 dalga (eski kurallar: 1)");
}

TEST(a_code_from_before_a_packs_mechanics_is_refused_with_the_cause) {
    rig_play(game, NULL);
    game_session *session = rig_session(game);
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    session->needs.generation = GENERATION_B;
    assert_true(session_accepts_code(session, (run_desc){1}, &problems));
    assert_false(session_accepts_code(session, (run_desc){1, .rules = {GENERATION_A}}, &problems));
    assert_non_null(strstr(problems.items[0].message, "A00-000-0ET is from an earlier version"));
    diag_free(&problems);
}

TEST(best_times_of_the_first_release_stay_visible_and_marked) {
    open_released_folder();
    rig_play(game, "seruven");
    const level_facts clover = session_level(rig_session(game), 0, rig_context(game)->ui->phrases);
    assert_null(best_times_of_level(rig_context(game), &clover).current);
    assert_int_equal(record_ticks(best_times_of_level(rig_context(game), &clover).earlier), 2194);
    assert_non_null(strstr(best_time_text(rig_context(game), &clover).text, "Eski kurallarla: "));
    rig_play(game, NULL);
    assert_null(records_find(&rig_context(game)->runs->records, rig_context(game)->runs->course_id));
    assert_int_equal(rig_context(game)->runs->earlier_course_id, UINT64_C(0x099602cfaa83fefe));
    assert_non_null(strstr(best_time_earlier_note(rig_context(game)).text, "Eski kurallarla: "));
}

TEST(a_run_under_maze_rules_1_has_the_old_records_and_ghosts) {
    open_released_folder();
    rig_play(game, NULL);
    run_tracker *runs = rig_context(game)->runs;
    runs_begin(runs, rig_session(game), (run_desc){7, .rules = {GENERATION_A}});
    assert_int_equal(runs->course_id, UINT64_C(0x099602cfaa83fefe));
    assert_int_equal(maze_current_level(&rig_maze(game)->state)->layout, LAYOUT_SCATTER);
    assert_string_equal(best_time_mark(rig_context(game), (phrase){"1"}).text, "1 (eski kurallar)");
    runs_begin(runs, rig_session(game), (run_desc){7});
    assert_int_equal(session_seed_code(rig_session(game)).text[0], 'B');
    assert_int_equal(maze_current_level(&rig_maze(game)->state)->layout, LAYOUT_CORRIDORS);
}

TEST(a_level_that_gains_a_key_of_rules_2_while_it_is_open_takes_them) {
    const os_path folder = test_scratch_folder();
    const os_path path = path_join(folder.text, "edited.ini");
    test_write_file(folder.text, "edited.ini", "[level]\nwidth = 9\n");
    game_session *session = maze_open(&(pack_request){path.text}, &game->program->problems);
    assert_int_equal(session->began.rules.version, 1);
    test_write_file(folder.text, "edited.ini", "[level]\nwidth = 9\nlayout = corridors\n");
    game_session *edited = maze_open(&(pack_request){path.text}, &game->program->problems);
    maze_exchange(session, edited);
    session_close(edited);
    session_start(session, session->checkpoint);
    assert_int_equal(maze_current_level(&maze_session_of(session)->state)->layout, LAYOUT_CORRIDORS);
    session_close(session);
}

TEST(a_held_key_reaches_the_pace_limit) {
    const os_path path = path_join(test_scratch_folder().text, "long.ini");
    static const char LEVEL[] =
        "[level]\nsteps_per_second = 8\ncoins = 0\n[map]\n#########################\n"
        "#S......................#\n#######################.#\n#D.....................K#\n"
        "#########################\n";
    assert_true(file_write(path.text, (byte_span){(const uint8_t *)LEVEL, sizeof LEVEL - 1}, FILE_QUICK,
                           &game->program->problems));
    game_session *session = maze_open(&(pack_request){path.text}, &game->program->problems);
    maze_input(session, &(input_event){INPUT_PRESS, DEVICE_POINTER, ACTION_RIGHT});
    for (int tick = 0; tick < STEERING_FIRST_REPEAT + 2 * TICKS_PER_SECOND; tick++) {
        session->kind->simulation->tick(session);
    }
    assert_int_equal(maze_session_of(session)->state.moves, 2 + 2 * 8);
    assert_int_equal(maze_session_of(session)->state.queued_count, 0);
    session_close(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_run_keeps_its_rules_however_often_it_is_resumed),
        cmocka_unit_test(a_restart_of_a_saved_run_has_a_new_seed_and_the_current_rules),
        cmocka_unit_test(a_new_run_sets_a_record_beside_the_earlier_one),
        cmocka_unit_test(a_code_from_before_a_packs_mechanics_is_refused_with_the_cause),
        cmocka_unit_test(best_times_of_the_first_release_stay_visible_and_marked),
        cmocka_unit_test(a_run_under_maze_rules_1_has_the_old_records_and_ghosts),
        cmocka_unit_test(a_level_that_gains_a_key_of_rules_2_while_it_is_open_takes_them),
        cmocka_unit_test(a_held_key_reaches_the_pace_limit),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
