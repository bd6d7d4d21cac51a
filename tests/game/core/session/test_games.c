// What the shared layers know of games, tried on made-up ones.
#include "tests/support/test.h"

#include "game/core/session/games.h"

#include <string.h>

static const pack_file *find_snake_level(const asset_pack *pack) {
    for (int i = 0; i < pack->level_count; i++) {
        if (strstr(pack->levels[i].name, "snake")) {
            return &pack->levels[i];
        }
    }
    return NULL;
}

static run_summary summary;

static run_summary summarise(const game_session *session) {
    (void)session;
    return summary;
}

static const game_kind BLOCKS = {"blocks", .simulation = &(const game_simulation){.summarise = summarise},
                                 .packs = &(const game_packs){0}};
static const game_kind SNAKE = {"snake", .packs = &(const game_packs){.find_own_level = find_snake_level}};
static const game_kind RAIN = {"rain"};

const game_entry GAME_LIST[] = {{&BLOCKS}, {&RAIN}, {&SNAKE}, {NULL}};

// `manifest` may be NULL.
static os_path write_pack(const char *manifest, const char *level_name) {
    const os_path folder = test_scratch_folder();
    if (manifest) {
        test_write_file(folder.text, "pack.ini", manifest);
    }
    test_write_file(folder.text, level_name, "[level]\nname = One\n");
    return folder;
}

TEST(games_are_found_by_name_and_listed_in_order) {
    assert_ptr_equal(games_find("Snake"), &SNAKE);
    assert_ptr_equal(games_find(NULL), &BLOCKS);
    assert_null(games_find("chess"));
    assert_int_equal(games_index(&SNAKE), 2);
    assert_string_equal(games_names(ALL_GAMES).text, "blocks, rain, snake");
    assert_string_equal(games_names(GAMES_WITH_PACKS).text, "blocks, snake");
}

TEST(a_pack_is_for_the_game_that_it_names_or_that_knows_its_levels_or_else_the_first) {
    diag_list problems = {test_phrases(LANG_ENGLISH)};
    assert_ptr_equal(games_for_pack(write_pack("[pack]\ngame = snake\n", "1.ini").text, &problems), &SNAKE);
    assert_ptr_equal(games_for_pack(write_pack(NULL, "snake.ini").text, &problems), &SNAKE);
    assert_ptr_equal(games_for_pack(write_pack(NULL, "1.ini").text, &problems), &BLOCKS);
    assert_no_problems(&problems);
}

TEST(a_pack_that_names_the_wrong_game_a_scene_or_no_game_is_refused) {
    static const struct {
        const char *manifest, *level, *problem;
    } CASES[] = {{"[pack]\ngame = blocks\n", "snake.ini", "pack.wrong_game"},
                 {"[pack]\ngame = rain\n", "1.ini", "check.scene"},
                 {"[pack]\ngame = chess\n", "1.ini", "check.unknown_game"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        diag_list problems = {test_phrases(LANG_ENGLISH)};
        assert_null(games_for_pack(write_pack(CASES[i].manifest, CASES[i].level).text, &problems));
        assert_problem(&problems, CASES[i].problem);
        diag_free(&problems);
    }
}

TEST(each_posted_request_is_taken_once) {
    static game_session session;
    session_post_request(&session, GAME_REQUEST_ASK_TEXT);
    session_post_request(&session, GAME_REQUEST_SAVE_SETTINGS);
    session_post_request(&session, GAME_REQUEST_ASK_TEXT);
    assert_int_equal(session_take_request(&session), GAME_REQUEST_SAVE_SETTINGS);
    assert_int_equal(session_take_request(&session), GAME_REQUEST_ASK_TEXT);
    assert_int_equal(session_take_request(&session), GAME_REQUEST_NOTHING);
}

TEST(a_retry_goes_back_one_level_only_where_levels_are_unlocked) {
    static game_session session = {&BLOCKS, .began = {7, 1, 10}, .checkpoint = {7, 3, 25}};
    summary.outcome = RUN_LOST;
    assert_int_equal(session_retry(&session).first_level, 1);
    session.style.unlocks_levels = true;
    assert_int_equal(session_retry(&session).first_level, 3);
    assert_int_equal(session_retry(&session).carry_over, 25);
    summary.outcome = RUN_WON;
    const run_desc again = session_retry(&session);
    assert_true(again.seed == 7 && again.first_level == 0 && again.carry_over == 0);
}

TEST(a_text_setting_loses_its_blanks_and_is_cut_between_characters) {
    const text_setting setting = {"snake", "name", .offset = 8, .size = 6};
    game_settings values = {0};
    text_setting_set(&setting, &values, "  ab ");
    assert_string_equal(text_setting_get(&setting, &values), "ab");
    text_setting_set(&setting, &values, "çğşü");
    assert_string_equal(text_setting_get(&setting, &values), "çğ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_are_found_by_name_and_listed_in_order),
        cmocka_unit_test(a_pack_is_for_the_game_that_it_names_or_that_knows_its_levels_or_else_the_first),
        cmocka_unit_test(a_pack_that_names_the_wrong_game_a_scene_or_no_game_is_refused),
        cmocka_unit_test(each_posted_request_is_taken_once),
        cmocka_unit_test(a_retry_goes_back_one_level_only_where_levels_are_unlocked),
        cmocka_unit_test(a_text_setting_loses_its_blanks_and_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
