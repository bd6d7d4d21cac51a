#include "tests/game/core/replay/verdicts.h"

static const generation_table UNCHANGED = {[GENERATION_A] = {1, 1}, [GENERATION_B] = {1, 1}};
static const generation_table NEW_RULES = {[GENERATION_A] = {1, 1}, [GENERATION_B] = {2, 1}};
static const generation_table NEW_DEALING = {[GENERATION_A] = {1, 1}, [GENERATION_B] = {1, 2}};

static const pack_needs PLAIN = {0}, NEW_MECHANIC = {GENERATION_B};

static void assert_rules(run_rules rules, int generation, int version) {
    assert_int_equal(rules.generation, generation);
    assert_int_equal(rules.version, version);
}

TEST(a_new_run_has_the_current_rules_and_the_oldest_letter_that_means_them) {
    assert_rules(generation_resolve(UNCHANGED, PLAIN, (run_rules){0}), GENERATION_A, 1);
    assert_rules(generation_resolve(UNCHANGED, NEW_MECHANIC, (run_rules){0}), GENERATION_B, 1);
    assert_rules(generation_resolve(NEW_RULES, PLAIN, (run_rules){0}), GENERATION_B, 2);
    assert_rules(generation_resolve(NEW_DEALING, PLAIN, (run_rules){0}), GENERATION_B, 1);
}

TEST(a_code_keeps_its_letter_and_a_replay_its_version) {
    assert_rules(generation_resolve(NEW_RULES, PLAIN, (run_rules){GENERATION_A}), GENERATION_A, 1);
    assert_rules(generation_resolve(UNCHANGED, PLAIN, (run_rules){GENERATION_B}), GENERATION_B, 1);
    assert_rules(generation_resolve(NEW_RULES, PLAIN, (run_rules){GENERATION_B, 1}), GENERATION_B, 1);
}

TEST(an_old_code_is_refused_by_a_new_mechanic_or_a_new_dealing) {
    const pack_needs dealt = {.dealing = 2};
    assert_null(generation_refusal(NEW_DEALING, PLAIN, GENERATION_A));
    assert_null(generation_refusal(NEW_DEALING, dealt, GENERATION_B));
    assert_null(generation_refusal(NEW_RULES, NEW_MECHANIC, GENERATION_B));
    assert_string_equal(generation_refusal(NEW_DEALING, dealt, GENERATION_A), "seed.older_dealing");
    assert_string_equal(generation_refusal(NEW_RULES, NEW_MECHANIC, GENERATION_A), "seed.older_than_pack");
    assert_rules(generation_resolve(NEW_RULES, NEW_MECHANIC, (run_rules){GENERATION_A}), GENERATION_B, 2);
}

static int format_written_for(const replay *run, const char *code) {
    buffer bytes = {0};
    diag_list problems = {0};
    replay again;
    replay_encode(run, &bytes);
    assert_true(replay_decode(buffer_span(&bytes), NULL, &again, &problems));
    assert_int_equal(replay_seed_code(&again).text[0], code[0]);
    const int format = bytes.data[sizeof "LABIRENT" - 1];
    buffer_free(&bytes);
    return format;
}

TEST(a_replay_needs_the_new_format_only_for_a_letter_that_its_version_does_not_tell) {
    buffer bytes = {0};
    replay run = read_kept("klasik-win.replay", &bytes);
    run.machine_made = false;
    run.generation = GENERATION_A;
    assert_int_equal(format_written_for(&run, "A"), 1);
    run.generation = GENERATION_B;
    assert_int_equal(format_written_for(&run, "B"), 3);
    assert_verdict(&run, "ok");
    run.rules_version = 2;
    assert_int_equal(format_written_for(&run, "B"), 1);
    buffer_free(&bytes);
}

TEST(a_pack_that_new_rules_play_alike_keeps_its_letter_and_version) {
    const pack_needs untouched = {.rules = 1}, touched = {.rules = 2};
    assert_rules(generation_resolve(NEW_RULES, untouched, (run_rules){0}), GENERATION_A, 1);
    assert_rules(generation_resolve(NEW_RULES, untouched, (run_rules){GENERATION_B}), GENERATION_B, 1);
    assert_rules(generation_resolve(NEW_RULES, touched, (run_rules){0}), GENERATION_B, 2);
    assert_rules(generation_resolve(NEW_RULES, touched, (run_rules){GENERATION_A}), GENERATION_A, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_run_has_the_current_rules_and_the_oldest_letter_that_means_them),
        cmocka_unit_test(a_code_keeps_its_letter_and_a_replay_its_version),
        cmocka_unit_test(an_old_code_is_refused_by_a_new_mechanic_or_a_new_dealing),
        cmocka_unit_test(a_replay_needs_the_new_format_only_for_a_letter_that_its_version_does_not_tell),
        cmocka_unit_test(a_pack_that_new_rules_play_alike_keeps_its_letter_and_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
