// A player's saved run and records from the first release, under the rules that came after it.
#include "tests/game/cli/rig.h"

#include "engine/os/file.h"
#include "game/tower/session/session.h"

#include <string.h>

static rig *const game = &shared_rig;

static void open_released_folder(void) {
    static const char *const FILES[] = {"progress.ini", "saves/tower.save"};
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_run_keeps_its_rules_however_often_it_is_resumed),
        cmocka_unit_test(a_restart_of_a_saved_run_has_a_new_seed_and_the_current_rules),
        cmocka_unit_test(a_new_run_sets_a_record_beside_the_earlier_one),
        cmocka_unit_test(a_code_from_before_a_packs_mechanics_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
