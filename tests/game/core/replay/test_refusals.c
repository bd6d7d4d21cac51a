// Damaged files, and forged ones whose checksum is right.
#include "tests/game/core/replay/verdicts.h"

#include "game/core/replay/input_log.h"
#include "game/maze/rules/codec.h"

#include <limits.h>

enum { FORMAT_AT = 8, LENGTH_AT = 12, BODY_AT = 16, CHECKSUM_BYTES = 8 };

static const char SAMPLE[] = "purchases.replay";

#define assert_bytes_verdict(bytes, expected) \
    assert_string_equal(verdict_on_bytes(buffer_span(bytes)).text, (expected))

TEST(a_file_cut_at_any_byte_is_refused_as_cut) {
    buffer bytes = {0};
    read_kept(SAMPLE, &bytes);
    assert_bytes_verdict(&bytes, "ok");
    while (--bytes.size > 0) {
        assert_bytes_verdict(&bytes, "replay.cut");
    }
    assert_bytes_verdict(&bytes, "replay.empty");
    buffer_free(&bytes);
}

// A larger format or length is all that a reader can see of a flip that makes one.
static const char *reason_for_flip(size_t place, bool raised) {
    if (place < FORMAT_AT) {
        return "replay.foreign";
    }
    if (raised && place < BODY_AT) {
        return place < LENGTH_AT ? "replay.newer_format" : "replay.cut";
    }
    return "replay.altered";
}

TEST(any_flipped_bit_or_added_byte_is_refused) {
    buffer bytes = {0};
    read_kept(SAMPLE, &bytes);
    for (size_t place = 0; place < bytes.size; place++) {
        const uint8_t original = bytes.data[place];
        for (int bit = 0; bit < CHAR_BIT; bit++) {
            bytes.data[place] = (uint8_t)(original ^ 1U << bit);
            const uint8_t most_known = place == FORMAT_AT ? REPLAY_FORMAT : original;
            assert_bytes_verdict(&bytes, reason_for_flip(place, bytes.data[place] > most_known));
        }
        bytes.data[place] = original;
    }
    buffer_append_text(&bytes, "\n");
    assert_bytes_verdict(&bytes, "replay.altered");
    buffer_free(&bytes);
}

TEST(a_body_that_is_cut_or_padded_and_resealed_is_malformed) {
    buffer bytes = {0};
    read_kept(SAMPLE, &bytes);
    const size_t whole = bytes.size;
    for (size_t size = BODY_AT + CHECKSUM_BYTES; size <= whole + 1; size++) {
        read_kept(SAMPLE, &bytes);
        buffer_append_text(&bytes, "x");
        bytes.size = size;
        replay_seal(bytes.data, bytes.size);
        assert_bytes_verdict(&bytes, size == whole ? "ok" : "replay.malformed");
    }
    buffer_free(&bytes);
}

TEST(another_format_game_or_rules_version_is_named) {
    buffer bytes = {0};
    const replay honest = read_kept(SAMPLE, &bytes);
    replay forged = honest;
    forged.rules_version = MAZE_RULES_VERSION + 1;
    assert_verdict(&forged, "replay.unknown_rules");
    forged = honest;
    forged.game = "chess";
    assert_verdict(&forged, "replay.unknown_game");

    bytes.data[FORMAT_AT] = REPLAY_FORMAT + 1;
    replay_seal(bytes.data, bytes.size);
    assert_bytes_verdict(&bytes, "replay.newer_format");
    bytes.data[FORMAT_AT] = 0;
    replay_seal(bytes.data, bytes.size);
    assert_bytes_verdict(&bytes, "replay.malformed");
    buffer_free(&bytes);
}

TEST(a_forged_seed_time_or_hash_strays) {
    buffer bytes = {0};
    const replay honest = read_kept(SAMPLE, &bytes);
    replay forged[] = {honest, honest, honest, honest, honest};
    forged[0].seed++;
    forged[1].result.ticks--;
    forged[2].result.ticks++;
    forged[3].result.ticks = INT_MAX;
    forged[4].final_hash ^= UINT64_C(1) << 63;
    for (int i = 0; i < COUNT_OF(forged); i++) {
        assert_verdict(&forged[i], "replay.strays");
    }
    assert_int_equal(honest.checks.size, honest.result.ticks / INPUT_LOG_CHECK_TICKS * INPUT_LOG_CHECK_BYTES);
    uint8_t *checks = bytes.data + (honest.checks.data - bytes.data);
    for (size_t i = 0; i < honest.checks.size; i++) {
        checks[i] ^= 1;
        assert_verdict(&honest, "replay.strays");
        checks[i] ^= 1;
    }
    buffer_free(&bytes);
}

TEST(a_forged_result_is_refused) {
    buffer bytes = {0};
    const replay honest = read_kept("loss.replay", &bytes);
    replay forged[] = {honest, honest, honest, honest};
    forged[0].result.outcome = RUN_WON;
    forged[1].result.level++;
    forged[2].result.cleared++;
    forged[3].result.score++;
    for (int i = 0; i < COUNT_OF(forged); i++) {
        assert_verdict(&forged[i], "replay.wrong_result");
    }
    buffer_free(&bytes);
}

// Copies the inputs with one action replaced. Returns false when there are not that many.
static bool replace_action(byte_span inputs, int index, uint32_t action, input_log *out) {
    input_log_begin(out);
    int count = 0;
    for (input_reader in = input_reader_open(inputs); in.has_next; count++) {
        out->ticks = in.next_tick;
        const uint32_t taken = input_reader_take(&in);
        input_log_add_action(out, count == index ? action : taken);
    }
    return index < count;
}

TEST(every_step_of_a_solved_run_is_needed) {
    buffer bytes = {0};
    const replay honest = read_kept("klasik-win.replay", &bytes);
    replay forged = honest;
    input_log log = {0};
    int index = 0;
    for (; replace_action(honest.inputs, index, MAZE_CLOSE_SHOP, &log); index++) {
        forged.inputs = buffer_span(&log.inputs);
        assert_verdict(&forged, "replay.strays");
    }
    assert_in_range(index, 60, 200);
    forged.inputs = buffer_span(&log.inputs);
    assert_verdict(&forged, "ok");

    log.ticks = honest.result.ticks + 1;
    input_log_add_action(&log, MAZE_STEP_UP);
    forged.inputs = buffer_span(&log.inputs);
    assert_verdict(&forged, "replay.malformed");

    replace_action(honest.inputs, 0, UINT32_MAX, &log);
    forged.inputs = buffer_span(&log.inputs);
    assert_verdict(&forged, "replay.malformed");
    input_log_free(&log);
    buffer_free(&bytes);
}

static phrase verdict_with_level(replay run, const maze_level *level) {
    buffer course = {0};
    maze_course_write(&course, (maze_course){level, 1});
    run.course = buffer_span(&course);
    const phrase verdict = verdict_on(&run);
    buffer_free(&course);
    return verdict;
}

TEST(a_forged_level_strays_or_is_unplayable) {
    buffer bytes = {0};
    arena memory = {0};
    const replay run = read_kept(SAMPLE, &bytes);
    maze_course course;
    assert_true(maze_course_read(run.course, &memory, &course));
    maze_level level = course.levels[0];
    assert_string_equal(verdict_with_level(run, &level).text, "ok");

    level.warning_ticks = 1;
    level.shift_ticks = TICKS_PER_SECOND / 4; // it would flash
    assert_string_equal(verdict_with_level(run, &level).text, "replay.bad_levels");

    const struct {
        int *field, change;
        const char *verdict;
    } forgeries[] = {
        {&level.shift_ticks, 1, "replay.strays"},          {&level.starting_wallet, 1, "replay.strays"},
        {&level.prices[ITEM_SHIELD], -1, "replay.strays"}, {&level.density_percent, -20, "replay.strays"},
        {&level.door.x, 2, "replay.bad_levels"},           {&level.start.y, -1, "replay.bad_levels"},
        {&level.random_coins, 1000, "replay.bad_levels"},
    };
    for (int i = 0; i < COUNT_OF(forgeries); i++) {
        level = course.levels[0];
        *forgeries[i].field += forgeries[i].change;
        assert_string_equal(verdict_with_level(run, &level).text, forgeries[i].verdict);
    }
    arena_free(&memory);
    buffer_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_at_any_byte_is_refused_as_cut),
        cmocka_unit_test(any_flipped_bit_or_added_byte_is_refused),
        cmocka_unit_test(a_body_that_is_cut_or_padded_and_resealed_is_malformed),
        cmocka_unit_test(another_format_game_or_rules_version_is_named),
        cmocka_unit_test(a_forged_seed_time_or_hash_strays),
        cmocka_unit_test(a_forged_result_is_refused),
        cmocka_unit_test(every_step_of_a_solved_run_is_needed),
        cmocka_unit_test(a_forged_level_strays_or_is_unplayable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
