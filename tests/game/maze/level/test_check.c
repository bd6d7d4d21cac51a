#include "tests/support/test.h"

#include "game/maze/level/check/check.h"
#include "game/maze/level/check/survey.h"

#include <string.h>

// Five steps, which with the door's opening take 1.94 s.
#define CORRIDOR "[map]\n########\n#S.oK.D#\n########\n########\n########\n"

typedef struct {
    bool ok;
    diag_list problems;
    buffer json, text;
} outcome;

static outcome check_path(const char *path, int64_t budget) {
    outcome result = {.problems.phrases = test_phrases(LANG_ENGLISH)};
    maze_pack pack;
    maze_pack_load(&pack, path, &result.problems);
    assert_no_problems(&result.problems);
    result.ok = check_pack(&pack, &(check_desc){&(json_writer){&result.json}, &result.text, budget},
                           &result.problems);
    maze_pack_free(&pack);
    return result;
}

static outcome check_text(const char *text) {
    return check_path(test_write_file(test_scratch_folder().text, "a.ini", text).text, 0);
}

static void forget(outcome *result) {
    diag_free(&result->problems);
    buffer_free(&result->json);
    buffer_free(&result->text);
}

static void assert_has(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" lacks \"%s\"", text, part);
    }
}

static void assert_quiet(const char *text) {
    outcome result = check_text(text);
    assert_no_problems(&result.problems);
    forget(&result);
}

static void assert_warns(const char *text, const char *key, int line, const char *mentions) {
    outcome result = check_text(text);
    const diag *problem = assert_problem(&result.problems, key);
    assert_true(result.ok);
    assert_int_equal(result.problems.count, 1);
    assert_int_equal(problem->severity, DIAG_WARNING);
    assert_int_equal(problem->place.line, line);
    assert_has(problem->message, mentions);
    forget(&result);
}

TEST(klasik_has_nothing_to_warn_of) {
    outcome result = check_path(SOURCE_DIR "/levels/klasik", 0);
    assert_true(result.ok);
    assert_no_problems(&result.problems);
    assert_has(buffer_text(&result.text), "slowest of 20 seeds");
    forget(&result);
}

TEST(a_level_with_no_random_part_is_tried_once) {
    outcome result = check_text(CORRIDOR);
    assert_string_equal(buffer_text(&result.text),
                        "a (8×5): winnable in 1.94 s, or 1.94 s with every coin\n");
    assert_has(buffer_text(&result.json), "\"random\": false, \"seeds\": 1, \"seed\": null");
    forget(&result);
    result = check_text("[level]\nseed = 7\n");
    assert_has(buffer_text(&result.json), "\"random\": false, \"seeds\": 1,");
    forget(&result);
}

TEST(coins_out_of_reach_warn_until_the_door_needs_them) {
#define BEHIND_DOOR "[map]\n#######\n#SKDoo#\n#o#####\n#######\n#######\n"
    assert_warns(BEHIND_DOOR, "check.coins_out_of_reach", 1, "2 coins are out of reach, the first at (4,1)");
    outcome result = check_text("[level]\ncoins_required = 2\n" BEHIND_DOOR);
    assert_false(result.ok);
    assert_int_equal(assert_problem(&result.problems, "check.not_winnable")->severity, DIAG_ERROR);
    assert_has(buffer_text(&result.json), "\"solvable\": false");
    forget(&result);
}

TEST(a_warning_must_leave_time_for_the_steps_that_the_board_asks) {
    assert_warns("[level]\nwarning_seconds = 0.6\n", "check.short_warning", 2, "0.67 or more");
    assert_quiet("[level]\nwarning_seconds = 0.67\n");
    assert_warns("[level]\nshift_seconds = 0.5\n", "check.short_shift", 0, "0.67 or more");
    assert_quiet("[level]\nwarning_seconds = 0\n" CORRIDOR);
#define PILLAR "[map]\n#####\n#S.o#\n#.?.#\n#K.D#\n#####\n"
    assert_quiet("[level]\nwarning_seconds = 0.35\n" PILLAR);
    assert_warns("[level]\nwarning_seconds = 0.3\n" PILLAR, "check.short_warning", 2, "0.34 or more");
}

TEST(a_par_warns_only_when_it_cannot_be_met) {
    assert_warns("[level]\npar_seconds = 1.9\n" CORRIDOR, "check.short_par", 2, "takes 1.94 s");
    assert_quiet("[level]\npar_seconds = 1.94\n" CORRIDOR);
    assert_warns("[level]\npar_seconds = 5\n", "check.short_par", 2, "(--seed ");
    assert_quiet("[level]\npar_seconds = 30\n");
}

TEST(a_written_price_must_be_within_the_coins_of_the_whole_pack) {
    assert_quiet("[level]\ncoins = 0\n");
    assert_quiet("[level]\nstarting_wallet = 2\n[shop]\nshield = 5\ncompass = off\n");
    assert_warns("[level]\nstarting_wallet = 2\n[shop]\nshield = 6\n", "check.price", 4, "come to 5");

    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "1.ini", "[shop]\ncrystal = 2\n" CORRIDOR);
    const os_path second = test_write_file(folder.text, "2.ini", CORRIDOR);
    const os_path manifest = test_write_file(folder.text, "pack.ini", "[shop]\nshield = 3\n");
    outcome result = check_path(folder.text, 0);
    assert_string_equal(assert_problem(&result.problems, "check.price")->place.file, manifest.text);
    assert_int_equal(result.problems.count, 1);
    forget(&result);

    result = check_path(second.text, 0); // the other levels may have the coins
    assert_int_equal(result.problems.count, 0);
    forget(&result);
}

TEST(undecided_is_a_warning_that_names_the_seed) {
    outcome result = check_path(SOURCE_DIR "/levels/klasik/01.ini", 1);
    const diag *problem = assert_problem(&result.problems, "check.undecided");
    assert_true(result.ok);
    assert_int_equal(problem->severity, DIAG_WARNING);
    assert_has(problem->message, "(--seed 1)");
    assert_has(buffer_text(&result.json), "\"solvable\": null, \"seconds\": null");
    forget(&result);
}

TEST(a_smaller_allowance_tries_fewer_seeds) {
    maze_pack pack;
    assert_true(maze_pack_load(&pack, SOURCE_DIR "/levels/klasik", &(diag_list){0}));
    const level_survey found =
        survey_level(&(survey_desc){maze_pack_course(&pack), 2, .allowance = 3 * WORK_MILLION});
    assert_int_equal(found.verdict, VERDICT_WINNABLE);
    assert_in_range(found.seeds, 2, SURVEY_MOST_SEEDS - 1);
    maze_pack_free(&pack);
}

TEST(a_surveyed_seed_is_the_level_that_a_run_with_that_seed_reaches) {
    maze_pack pack;
    assert_true(maze_pack_load(&pack, SOURCE_DIR "/levels/klasik", &(diag_list){0}));
    maze_state played;
    maze_start(&played, maze_pack_course(&pack), 9);
    for (int i = 0; i < pack.count; i++) {
        maze_state surveyed;
        survey_begin(&surveyed, maze_pack_course(&pack), i, 9);
        assert_int_equal(surveyed.level_index, played.level_index);
        assert_int_equal(grid_differences(&surveyed.walls.next, &played.walls.next), 0);
        assert_int_equal(grid_differences(&surveyed.coins, &played.coins), 0);
        if (i + 1 < pack.count) {
            played.phase = MAZE_LEVEL_DONE;
            maze_act(&played, MAZE_CONTINUE);
        }
    }
    maze_pack_free(&pack);
}

// The key is eight steps down a corridor that shuts at the first shift.
#define RACE(seconds, item)                                                         \
    "[level]\nshift_seconds = " seconds "\nwarning_seconds = 0.5\n[map]\n"          \
    "############\n#K.......S." item "\n#D##########\n############\n############\n" \
    "[frame]\n############\n############\n#D##########\n############\n############\n"

TEST(a_race_is_won_calmly_or_in_a_hurry) {
    assert_quiet(RACE("4", "#"));
    assert_warns(RACE("2", "#"), "check.hurried", 2, "3 steps a second");
}

TEST(a_forced_crush_is_an_error) {
    outcome result = check_text(RACE("0.5", "o") "[level]\ncoins_required = 1\n");
    assert_false(result.ok);
    assert_has(assert_problem(&result.problems, "check.not_winnable")->message, "crush");
    assert_has(buffer_text(&result.json), "\"mechanics\": [\"frames\"]");
    forget(&result);
}

TEST(a_coin_that_the_ring_always_takes_is_warned_of) {
    assert_warns("[level]\nshift_seconds = 0.5\nwarning_seconds = 0.5\n[ring]\n[map]\n###############\n"
                 "#o..........SK#\n#############D#\n###############\n###############\n",
                 "check.not_all_coins", 5, "every coin");
}

// The wave fills a corridor from its closed end, so the player there has to outrun it.
#define FLOOD(speed)                                          \
    "[level]\nwarning_seconds = 0.7\n[sweep]\nspeed = " speed \
    "\n[map]\n##########\n#o......S#\n########K#\n"           \
    "########D#\n##########\n[frame]\n##########\n########.#\n########K#\n########D#\n##########\n"

TEST(a_warning_is_too_short_only_for_a_wave_that_cannot_be_outrun) {
    assert_quiet(FLOOD("2"));
    assert_warns(FLOOD("30"), "check.short_warning", 2, "to 2 or more");
}

TEST(a_conveyor_needs_time_for_one_step_and_the_step_clock_for_none) {
    assert_warns("[level]\nwarning_seconds = 0.2\n[conveyor]\nline = "
                 "2\n[map]\n#######\n#S...o#\n#.##..#\n#K...D#\n#######\n",
                 "check.short_warning", 2, "0.34");
    assert_quiet("[step_clock]\nwarning_moves = 1\n");
}

TEST(ten_coins_are_gathered_among_five_mechanics_within_the_allowance) {
    outcome result = check_path(SOURCE_DIR "/tests/game/maze/level/files/wager.ini", 0);
    assert_has(buffer_text(&result.json), "\"all_coins\": true");
    forget(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(klasik_has_nothing_to_warn_of),
        cmocka_unit_test(a_level_with_no_random_part_is_tried_once),
        cmocka_unit_test(coins_out_of_reach_warn_until_the_door_needs_them),
        cmocka_unit_test(a_warning_must_leave_time_for_the_steps_that_the_board_asks),
        cmocka_unit_test(a_par_warns_only_when_it_cannot_be_met),
        cmocka_unit_test(a_written_price_must_be_within_the_coins_of_the_whole_pack),
        cmocka_unit_test(undecided_is_a_warning_that_names_the_seed),
        cmocka_unit_test(a_smaller_allowance_tries_fewer_seeds),
        cmocka_unit_test(a_surveyed_seed_is_the_level_that_a_run_with_that_seed_reaches),
        cmocka_unit_test(a_race_is_won_calmly_or_in_a_hurry),
        cmocka_unit_test(a_forced_crush_is_an_error),
        cmocka_unit_test(a_coin_that_the_ring_always_takes_is_warned_of),
        cmocka_unit_test(a_warning_is_too_short_only_for_a_wave_that_cannot_be_outrun),
        cmocka_unit_test(a_conveyor_needs_time_for_one_step_and_the_step_clock_for_none),
        cmocka_unit_test(ten_coins_are_gathered_among_five_mechanics_within_the_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
