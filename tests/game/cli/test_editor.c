// The editor's screens, driven through the shell.
#include "tests/game/cli/rig.h"

#include "engine/base/rng.h"
#include "engine/os/files/file.h"
#include "game/maze/editor/screens/editor.h"
#include "game/maze/editor/screens/level_editor.h"
#include "game/maze/session/session.h"

#include <string.h>

static rig game;

static edit_state *edited(void) {
    return &editor_of(rig_context(&game))->edit;
}

static void open_editor(const char *path) {
    rig_open(&game);
    rig_pose(&game, NULL, "title");
    const request opening = MAZE_EDITOR.open(rig_context(&game), path);
    assert_int_equal(opening.kind, REQUEST_PUSH);
    shell_handle(game.host, opening);
}

static void pass(double seconds) {
    for (int frame = 0; frame < seconds * 20; frame++) {
        shell_poll(game.host, rig_context(&game)->ui->time);
        shell_advance(game.host, 0.05);
    }
}

TEST(a_copy_of_a_shipped_level_is_saved_among_the_players_own_and_the_window_rests) {
    open_editor("");
    rig_press(&game, "klasik");
    rig_press(&game, "02.ini");
    pass(3);
    assert_int_equal(edited()->check.verdict, LIVE_CHECK_WINNABLE);
    assert_true(shell_is_at_rest(game.host));
    shell_handle(game.host, editor_save(rig_context(&game), THEN_LEAVE));
    assert_int_equal(
        file_inspect(storage_user_path(&game.program->storage, "levels/klasik-02/02.ini").text).kind,
        FILE_REGULAR);
    rig_press(&game, "back");
    rig_press(&game, "klasik-02");
    rig_press(&game, "02.ini");
    assert_string_equal(edited()->doc.scenery.name, "Çırak");
    rig_close(&game);
}

TEST(shrinking_and_growing_on_the_sizes_card_loses_nothing) {
    open_editor(path_join(test_scratch_folder().text, "new.ini").text);
    shell_handle(game.host, editor_run_command(rig_context(&game), (editor_command){DO_SIZE}));
    shell_answer_card(game.host, (ui_choice){UI_SLID, MAZE_KEY_WIDTH, .share = 0});
    assert_int_equal(edited()->map.width, GRID_MIN_SIDE);
    for (int i = GRID_MIN_SIDE; i < 13; i++) {
        shell_answer_card(game.host, (ui_choice){UI_STEPPED, MAZE_KEY_WIDTH, 1});
    }
    assert_false(document_has_changes(&edited()->doc));
    rig_close(&game);
}

// Leaves a draft, as a program does that ends while the level is unsaved.
static void change_and_quit(void) {
    shell_handle(game.host, editor_run_command(rig_context(&game), (editor_command){DO_SIZE}));
    shell_answer_card(game.host, (ui_choice){UI_STEPPED, MAZE_KEY_WIDTH, 1});
    rig_play(&game, NULL);
}

TEST(a_new_level_does_not_take_the_name_of_one_that_is_only_a_draft) {
    rig_open(&game);
    rig_play(&game, NULL);
    rig_press(&game, "editor");
    rig_press(&game, "new");
    change_and_quit();
    rig_press(&game, "editor");
    rig_press(&game, "new");
    assert_ptr_equal(rig_top(&game), &EDITOR_SCREEN);
    assert_string_equal(path_name(edited()->doc.path.text).text, "bolum-2.ini");
    rig_close(&game);
}

TEST(a_new_levels_draft_is_found_once_its_folder_is_made_and_warns_of_a_file_there) {
    const os_path folder = test_scratch_folder();
    const os_path path = path_join(folder.text, "./later/new.ini");
    rig_open(&game);
    rig_play(&game, NULL);
    shell_handle(game.host, MAZE_EDITOR.open(rig_context(&game), path.text));
    assert_non_null(editor_of(rig_context(&game)));
    change_and_quit();
    assert_true(folder_make(path_folder(path.text).text, &game.program->problems));
    test_write_file(folder.text, "later/new.ini", "[level]\nwidth = 9\n");
    shell_handle(game.host, MAZE_EDITOR.open(rig_context(&game), path.text));
    assert_non_null(editor_of(rig_context(&game)));
    assert_string_equal(rig_card(&game), "dialog");
    assert_string_equal(rig_paragraph(&game),
                        PHRASE(app_phrases(game.program), "editor.draft_text_changed", "new.ini").text);
    rig_close(&game);
}

TEST(each_of_two_drafts_of_one_level_is_offered_by_its_own_row) {
    static const char *const TEXTS[] = {"[level]\nwidth = 9\n", "[level]\nwidth = 11\n"};
    rig_open(&game);
    rig_play(&game, NULL);
    const os_path level = draft_level_path(storage_user_path(&game.program->storage, "levels/mine.ini").text);
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        draft edit = {storage_user_path(&game.program->storage, i == 0 ? "drafts/2.draft" : "drafts/1.draft"),
                      level};
        buffer_append_text(&edit.text, TEXTS[i]);
        draft_write(&game.program->storage.store, &edit);
        draft_free(&edit);
    }
    rig_press(&game, "editor");
    rig_press(&game, "draft-2");
    rig_press(&game, "restore");
    assert_string_equal(buffer_text(&edited()->doc.bytes), TEXTS[1]);
    assert_false(file_is_absent(storage_user_path(&game.program->storage, "drafts/2.draft").text));
    rig_close(&game);
}

TEST(a_won_test_of_an_undecided_level_becomes_its_proof_until_the_level_changes) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "wide-proof.replay", "someone else's");
    open_editor(
        test_write_file(folder.text, "wide.ini", "[level]\nwidth = 127\nheight = 127\nshift_seconds = 3\n")
            .text);
    shell_handle(game.host, editor_run_command(rig_context(&game), (editor_command){DO_TEST}));
    game_session *trial =
        rig_top(&game)->stage->session(screen_stack_state(rig_context(&game)->screens, &EDITOR_TEST_SCREEN));
    assert_true(maze_solve_level(maze_session_of(trial), &game.program->problems));
    pass(2);
    rig_press(&game, "proof");
    assert_non_null(strstr(buffer_text(&edited()->doc.bytes), "proof = wide-proof-2.replay\n"));
    pass(2);
    assert_int_equal(edited()->check.verdict, LIVE_CHECK_WINNABLE);
    assert_true(edited()->check.by_proof);

    const field pace = field_of(MAZE_KEY_STEPS);
    value_set(&edited()->doc, &pace, "19");
    edit_commit(edited());
    pass(2);
    assert_int_equal(edited()->check.verdict, LIVE_CHECK_UNDECIDED);
    assert_non_null(strstr(edited()->check.proof_fault.text, "wide-proof-2.replay"));
    rig_close(&game);
}

TEST(unsaved_changes_to_pack_ini_come_back_from_a_draft) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "1.ini", "[level]\n");
    rig_open(&game);
    rig_play(&game, NULL);
    shell_handle(game.host, MAZE_EDITOR.open(rig_context(&game), folder.text));
    rig_press(&game, "pack.ini");
    shell_handle(game.host, editor_run_command(rig_context(&game), (editor_command){DO_MECHANICS}));
    rig_press(&game, "add-item");
    rig_play(&game, NULL);
    rig_press(&game, "editor");
    rig_press(&game, "draft-1");
    rig_press(&game, "restore");
    assert_string_equal(buffer_text(&edited()->doc.bytes), "[pack]\nformat = 1\n\n[item]\nid = item\n");
    assert_true(edited()->doc.valid);
    rig_close(&game);
}

TEST(pack_ini_is_given_relics_with_ids_of_their_own) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "1.ini", "[level]\n");
    test_write_file(folder.text, "pack.ini", "[relic]\nid = relic\n");
    open_editor(path_join(folder.text, "pack.ini").text);
    shell_handle(game.host, editor_run_command(rig_context(&game), (editor_command){DO_MECHANICS}));
    rig_press(&game, "add-relic");
    rig_press(&game, "name");
    for (const char *letter = "Purse"; *letter; letter++) {
        shell_input(game.host, &(input_event){INPUT_TEXT, .character = (uint32_t)*letter});
    }
    rig_press(&game, "accept");
    assert_string_equal(buffer_text(&edited()->doc.bytes),
                        "[relic]\nid = relic\n\n[relic]\nid = relic2\nname = Purse\n");
    assert_true(edited()->doc.valid);
    rig_close(&game);
}

static void act_at_random(shell *host, rng *random) {
    const int kind = rng_below(random, 10);
    const input_action action = (input_action)rng_below(random, ACTION_SPECIAL + 1);
    if (kind < 5 && shell_context(host)->ui->target_count > 0) {
        const point at = rect_centre(
            shell_context(host)->ui->targets[rng_below(random, shell_context(host)->ui->target_count)].box);
        shell_input(host, &(input_event){INPUT_POINTER_DOWN, DEVICE_POINTER, .x = at.x, .y = at.y});
        shell_input(host, &(input_event){INPUT_POINTER_UP, DEVICE_POINTER, .x = at.x, .y = at.y});
    } else if (kind == 5) {
        shell_input(host,
                    &(input_event){INPUT_CONTROL, DEVICE_PAD, .control = rng_below(random, PAD_CONTROL_END)});
    } else if (kind == 6) {
        shell_input(host,
                    &(input_event){INPUT_TEXT, .character = (uint32_t) "127,\b+x"[rng_below(random, 7)]});
    } else {
        rig_tap(&game, action);
    }
}

TEST(whatever_is_pressed_the_text_is_one_that_undo_takes_back) {
    open_editor(path_join(test_scratch_folder().text, "new.ini").text);
    shell *host = game.host;
    buffer first = {0};
    buffer_append_text(&first, buffer_text(&edited()->doc.bytes));
    rng random = rng_seeded(1, 0);
    for (int i = 0; i < 1200; i++) {
        const ui_item *focus = ui_card_view_focus(shell_context(host)->card_view);
        if (rig_top(&game) == &EDITOR_MENU_SCREEN && focus) { // the way out is on it
            shell_answer_card(host, (ui_choice){UI_PICKED, DO_KEYS + rng_below(&random, 3)});
        }
        act_at_random(host, &random);
        pass(0.05);
        shell_draw(host, i % 200 < 100 ? 1280 : 390, 720);
    }
    document *doc = &edited()->doc;
    assert_true(doc->past.done > 10);
    while (document_undo(doc)) {
    }
    assert_string_equal(buffer_text(&doc->bytes), buffer_text(&first));
    buffer_free(&first);
    rig_close(&game);
}

TEST(a_copy_of_a_scripted_level_is_a_pack_among_the_players_own) {
    const os_path folder = path_join(test_scratch_folder().text, "data");
    test_write_file(folder.text, "levels/heist/rules.lua", "function on_key() end\n");
    test_write_file(folder.text, "levels/heist/1.ini", "[level]\nscript = rules.lua\n");
    open_editor("");
    game.program->storage.data = folder;
    rig_press(&game, "klasik");
    rig_press(&game, "back");
    rig_press(&game, "heist");
    rig_press(&game, "1.ini");
    assert_non_null(edited()->doc.level.program);
    assert_string_equal(edited()->doc.path.text,
                        storage_user_path(&game.program->storage, "levels/heist-1/1.ini").text);
    rig_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_of_a_shipped_level_is_saved_among_the_players_own_and_the_window_rests),
        cmocka_unit_test(shrinking_and_growing_on_the_sizes_card_loses_nothing),
        cmocka_unit_test(a_new_level_does_not_take_the_name_of_one_that_is_only_a_draft),
        cmocka_unit_test(a_new_levels_draft_is_found_once_its_folder_is_made_and_warns_of_a_file_there),
        cmocka_unit_test(each_of_two_drafts_of_one_level_is_offered_by_its_own_row),
        cmocka_unit_test(a_won_test_of_an_undecided_level_becomes_its_proof_until_the_level_changes),
        cmocka_unit_test(unsaved_changes_to_pack_ini_come_back_from_a_draft),
        cmocka_unit_test(pack_ini_is_given_relics_with_ids_of_their_own),
        cmocka_unit_test(whatever_is_pressed_the_text_is_one_that_undo_takes_back),
        cmocka_unit_test(a_copy_of_a_scripted_level_is_a_pack_among_the_players_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
