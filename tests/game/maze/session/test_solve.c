#include "tests/support/test.h"

#include "game/maze/session/session.h"

TEST(solving_plays_every_level_to_the_win) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    game_session *session =
        MAZE_GAME.simulation->open(&(pack_request){SOURCE_DIR "/levels/klasik"}, &problems);
    assert_non_null(session);
    for (uint32_t seed = 0; seed < 20; seed++) {
        MAZE_GAME.simulation->start(session, (run_desc){seed});
        assert_true(MAZE_GAME.packs->solve(session, &problems));
        assert_int_equal(maze_session_of(session)->state.phase, MAZE_WON);
        assert_int_equal(maze_session_of(session)->state.level_index, 2);
    }
    assert_no_problems(&problems);
    MAZE_GAME.simulation->close(session);
}

TEST(solving_names_the_level_that_cannot_be_won) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "1.ini", "[level]\n");
    const os_path second =
        test_write_file(folder.text, "2.ini", "[map]\n#####\n#SDK#\n#####\n#####\n#o###\n");
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    game_session *session = MAZE_GAME.simulation->open(&(pack_request){folder.text}, &problems);
    assert_non_null(session);
    MAZE_GAME.simulation->start(session, (run_desc){1});
    assert_false(MAZE_GAME.packs->solve(session, &problems));
    assert_string_equal(assert_problem(&problems, "check.not_winnable")->place.file, second.text);
    MAZE_GAME.simulation->close(session);
    diag_free(&problems);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving_plays_every_level_to_the_win),
        cmocka_unit_test(solving_names_the_level_that_cannot_be_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
