// Whatever is played, however senseless, can be recorded and verified.
#include "tests/game/core/replay/verdicts.h"

#include "engine/base/rng.h"
#include "game/core/replay/input_log.h"
#include "game/maze/rules/codec.h"
#include "game/maze/ruleset/ruleset.h"
#include "game/maze/solver/autopilot/autopilot.h"

// The committed replays lend their levels.
static const char *const SOURCES[] = {"klasik-win.replay", "purchases.replay", "drawn-map.replay",
                                      "wide-board.replay"};

static maze_action pick_action(const maze_state *state, rng *random) {
    direction way = DIRECTION_UP;
    const bool sensible =
        rng_below(random, 3) > 0 && state->phase == MAZE_PLAYING && maze_autopilot(state, &way);
    return sensible ? (maze_action)(MAZE_STEP_UP + way) : (maze_action)rng_below(random, MAZE_ACTION_COUNT);
}

static void play_at_random(maze_state *state, rng *random, input_log *log) {
    input_log_begin(log);
    for (int beats = rng_below(random, 40 * TICKS_PER_SECOND); beats > 0; beats--) {
        while (rng_below(random, 12) == 0) {
            const maze_action action = pick_action(state, random);
            maze_act(state, action);
            input_log_add_action(log, action);
        }
        const bool counts = maze_clock_runs(state);
        maze_tick(state);
        if (counts && input_log_add_tick(log)) {
            input_log_add_check(log, maze_state_hash(state));
        }
    }
}

static run_outcome record_and_verify(int round) {
    rng random = rng_seeded((uint64_t)round, 0);
    buffer source = {0}, course_bytes = {0};
    arena memory = {0};
    input_log log = {0};
    replay run = read_kept(SOURCES[round % COUNT_OF(SOURCES)], &source);
    maze_course course;
    assert_true(maze_course_read(run.course, &memory, &course));
    course.first = rng_below(&random, course.count);
    course.wallet = rng_below(&random, 20);
    maze_course_write(&course_bytes, course);

    maze_state state;
    run.seed = rng_next(&random);
    maze_start(&state, course, run.seed);
    play_at_random(&state, &random, &log);
    run.course = buffer_span(&course_bytes);
    run.inputs = buffer_span(&log.inputs);
    run.checks = buffer_span(&log.checks);
    run.result = maze_summarise(&state);
    run.final_hash = maze_state_hash(&state);
    assert_verdict(&run, "ok");

    input_log_free(&log);
    arena_free(&memory);
    buffer_free(&course_bytes);
    buffer_free(&source);
    return run.result.outcome;
}

TEST(random_play_verifies_whatever_its_outcome) {
    bool seen[RUN_LOST + 1] = {0};
    for (int round = 0; round < 120; round++) {
        seen[record_and_verify(round)] = true;
    }
    assert_true(seen[RUN_UNFINISHED] && seen[RUN_WON] && seen[RUN_LOST]);
}

TEST(the_recorders_notes_come_back_and_leave_the_course_the_same) {
    buffer source = {0}, bytes = {0};
    const replay plain = read_kept("loss.replay", &source);
    replay noted = plain;
    noted.title = "Işık Ğ (2)";
    noted.made_at = INT64_C(1) << 33;
    noted.speed_percent = 50;
    noted.practice = true;
    noted.seed = UINT32_MAX;
    replay_encode(&noted, &bytes);
    replay back;
    diag_list problems = {0};
    assert_true(replay_decode(buffer_span(&bytes), "run", &back, &problems));
    assert_string_equal(back.title, noted.title);
    assert_int_equal(back.made_at, noted.made_at);
    assert_int_equal(back.speed_percent, 50);
    assert_true(back.practice);
    assert_int_equal(back.seed, UINT32_MAX);
    assert_int_equal(replay_course_id(&back), replay_course_id(&plain));

    const replay other = read_kept("purchases.replay", &source);
    assert_int_not_equal(replay_course_id(&other), replay_course_id(&back));
    buffer_free(&bytes);
    buffer_free(&source);
}

// So that servers of the first release go on taking players' runs.
TEST(only_a_programs_run_needs_the_second_format) {
    enum { FORMAT_AT = 8 };
    buffer source = {0}, bytes = {0};
    replay run = read_kept("loss.replay", &source);
    assert_false(run.machine_made);
    replay_encode(&run, &bytes);
    assert_int_equal(bytes.size, source.size);
    assert_memory_equal(bytes.data, source.data, source.size);

    run.machine_made = true;
    replay_encode(&run, &bytes);
    assert_int_equal(bytes.data[FORMAT_AT], 2);
    diag_list problems = {0};
    assert_true(replay_decode(buffer_span(&bytes), "run", &run, &problems));
    assert_true(run.machine_made);
    assert_false(run.practice);
    buffer_free(&bytes);
    buffer_free(&source);
}

// Records are filed under these, so a change would lose every player's best times.
TEST(the_ids_of_a_course_and_a_level_never_change) {
    buffer source = {0};
    arena memory = {0};
    const replay run = read_kept("klasik-win.replay", &source);
    maze_course course;
    assert_true(maze_course_read(run.course, &memory, &course));
    assert_int_equal(replay_course_id(&run), UINT64_C(0x099602cfaa83fefe));
    assert_int_equal(maze_level_hash(&course.levels[0]), UINT64_C(0xd8f9f1ca18f724d5));
    arena_free(&memory);
    buffer_free(&source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_verifies_whatever_its_outcome),
        cmocka_unit_test(the_recorders_notes_come_back_and_leave_the_course_the_same),
        cmocka_unit_test(only_a_programs_run_needs_the_second_format),
        cmocka_unit_test(the_ids_of_a_course_and_a_level_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
