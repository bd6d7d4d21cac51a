#include "tests/game/core/replay/verdicts.h"

#include "game/core/replay/input_log.h"
#include "game/tower/ruleset/ruleset.h"

static void play(rules_run *run, input_reader *reader, int until_tick) {
    for (int tick = TOWER_RULESET.summarise(run).ticks; tick < until_tick; tick++) {
        while (input_reader_is_due(reader, tick)) {
            assert_true(TOWER_RULESET.act(run, input_reader_take(reader)));
        }
        assert_true(TOWER_RULESET.tick(run));
    }
}

TEST(a_run_restored_halfway_ends_as_its_replay_does) {
    buffer bytes = {0};
    buffer snapshot = {0};
    arena memory = {0};
    replay kept = read_kept("tower-loss.replay", &bytes);
    input_reader reader = input_reader_open(kept.inputs);
    rules_run *first = TOWER_RULESET.start(&kept, &memory);
    play(first, &reader, kept.result.ticks / 2);
    TOWER_RULESET.snapshot(first, &snapshot);

    rules_run *second = TOWER_RULESET.start(&kept, &memory);
    assert_true(TOWER_RULESET.restore(second, buffer_span(&snapshot)));
    play(second, &reader, kept.result.ticks);
    assert_int_equal(TOWER_RULESET.hash(second), kept.final_hash);
    assert_int_equal(TOWER_RULESET.summarise(second).outcome, RUN_LOST);

    kept.seed++;
    rules_run *other = TOWER_RULESET.start(&kept, &memory);
    const uint64_t at_start = TOWER_RULESET.hash(other);
    assert_false(TOWER_RULESET.restore(other, buffer_span(&snapshot)));
    assert_int_equal(TOWER_RULESET.hash(other), at_start);
    arena_free(&memory);
    buffer_free(&snapshot);
    buffer_free(&bytes);
}

TEST(a_claim_of_more_waves_or_a_cut_course_is_refused) {
    buffer bytes = {0};
    replay kept = read_kept("tower-loss.replay", &bytes);
    assert_verdict(&kept, "ok");
    kept.result.score++;
    assert_verdict(&kept, "replay.wrong_result");
    kept.course.size--;
    assert_verdict(&kept, "replay.bad_levels");
    buffer_free(&bytes);
}

TEST(a_run_that_buys_during_a_wave_verifies_only_under_its_own_rules) {
    static const char *const NAMES[] = {"tower-rebuying-1.replay", "tower-rebuying-2.replay"};
    buffer bytes = {0};
    for (int version = 1; version <= COUNT_OF(NAMES); version++) {
        replay kept = read_kept(NAMES[version - 1], &bytes);
        assert_int_equal(kept.rules_version, version);
        assert_verdict(&kept, "ok");
        kept.rules_version = 3 - version;
        assert_verdict(&kept, "replay.strays");
        kept.rules_version = 0;
        assert_verdict(&kept, "replay.unknown_rules");
    }
    buffer_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_restored_halfway_ends_as_its_replay_does),
        cmocka_unit_test(a_claim_of_more_waves_or_a_cut_course_is_refused),
        cmocka_unit_test(a_run_that_buys_during_a_wave_verifies_only_under_its_own_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
