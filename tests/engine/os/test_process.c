#include "tests/support/test.h"

#include "engine/os/process/process.h"
#include "engine/os/time/clock.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

static diag_list problems;
static const uint8_t FLOOD[4 << 20]; // far more than a pipe holds

static process *start(const char *const *arguments) {
    diag_free(&problems);
    problems.phrases = test_phrases(LANG_ENGLISH);
    return process_start(&(process_desc){arguments, .takes_input = true, .gives_lines = true}, &problems);
}

static bool say(process *child, const char *text) {
    return process_write(child, (byte_span){(const uint8_t *)text, strlen(text)});
}

static const char *await_line(process *child) {
    for (int i = 0; i < 60000; i++) {
        const char *line = process_next_line(child);
        if (line) {
            return line;
        }
        clock_sleep(0.001);
    }
    return "no line came";
}

TEST(arguments_arrive_untouched) {
    process *child = start(ARGUMENTS("printf", "%s\\n", "a b; echo $HOME *", "ğ'\""));
    assert_true(process_wait(child, &problems));
    assert_string_equal(process_next_line(child), "a b; echo $HOME *");
    assert_string_equal(process_next_line(child), "ğ'\"");
    assert_null(process_next_line(child));
    process_close(child);
}

TEST(lines_come_whole_and_without_waiting) {
    process *child = start(ARGUMENTS("cat"));
    assert_null(process_next_line(child));
    assert_true(say(child, "10%\r20%\r\n3"));
    assert_string_equal(await_line(child), "10%");
    assert_string_equal(await_line(child), "20%");
    assert_null(process_next_line(child));
    assert_int_equal(process_poll(child), PROCESS_RUNNING);
    assert_true(say(child, "0%"));
    assert_true(process_wait(child, &problems));
    assert_string_equal(process_next_line(child), "30%");
    assert_int_equal(process_poll(child), PROCESS_SUCCEEDED);
    process_close(child);
}

TEST(a_missing_program_is_told_from_a_broken_and_a_failing_one) {
    assert_null(start(ARGUMENTS("no-such-program-anywhere")));
    assert_problem(&problems, "process.missing");
    assert_null(start(ARGUMENTS(test_write_file(test_scratch_folder().text, "plain", "text").text)));
    assert_problem(&problems, "process.not_started");
    process *child = start(ARGUMENTS("sh", "-c", "echo no codec >&2; exit 127"));
    assert_false(process_wait(child, &problems));
    assert_string_equal(assert_problem(&problems, "process.failed")->message,
                        "sh failed with status 127.\nno codec");
    process_close(child);
}

TEST(writing_to_a_dead_program_is_an_error_and_no_signal) {
    process *child = start(ARGUMENTS("sh", "-c", "kill -9 $$"));
    assert_false(process_write(child, (byte_span){FLOOD, sizeof FLOOD}));
    assert_false(say(child, "more"));
    assert_false(process_wait(child, &problems));
    assert_string_equal(assert_problem(&problems, "process.killed")->message, "sh was ended by signal 9.");
    process_close(child);
}

TEST(a_program_that_talks_before_it_listens_blocks_nobody) {
    process *child = start(ARGUMENTS("sh", "-c", "seq 100000 >&2; seq 50000; wc -c"));
    assert_true(process_write(child, (byte_span){FLOOD, sizeof FLOOD}));
    assert_true(process_wait(child, &problems));
    for (int line = 1; line <= 50000; line++) {
        assert_string_equal(process_next_line(child), NUMERAL(line));
    }
    assert_string_equal(process_next_line(child), NUMERAL(sizeof FLOOD));
    const char *tail = process_errors(child);
    assert_in_range(strlen(tail), 100, 1000);
    assert_int_equal(strcspn(tail, "\n"), strlen("99999"));
    assert_string_equal(tail + strlen(tail) - strlen("\n100000\n"), "\n100000\n");
    process_close(child);
}

TEST(without_pipes_the_input_is_empty_and_the_output_goes_nowhere) {
    process *child = process_start(&(process_desc){ARGUMENTS("sh", "-c", "cat; seq 100000")}, &problems);
    assert_false(say(child, "unheard"));
    assert_true(process_wait(child, &problems));
    assert_null(process_next_line(child));
    process_close(child);
}

TEST(closing_ends_even_a_program_that_will_not_stop) {
    const char *const scripts[] = {"echo $$; exec sleep 600", "trap '' TERM; echo $$; exec sleep 600"};
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        process *child = start(ARGUMENTS("sh", "-c", scripts[i]));
        const pid_t id = (pid_t)strtol(await_line(child), NULL, 10);
        assert_true(id > 0 && kill(id, 0) == 0);
        process_close(child);
        assert_true(kill(id, 0) != 0 && errno == ESRCH);
    }
}

TEST(the_running_program_knows_its_path) {
    assert_string_equal(path_name(process_own_path().text).text, "engine_os_test_process");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_arrive_untouched),
        cmocka_unit_test(lines_come_whole_and_without_waiting),
        cmocka_unit_test(a_missing_program_is_told_from_a_broken_and_a_failing_one),
        cmocka_unit_test(writing_to_a_dead_program_is_an_error_and_no_signal),
        cmocka_unit_test(a_program_that_talks_before_it_listens_blocks_nobody),
        cmocka_unit_test(without_pipes_the_input_is_empty_and_the_output_goes_nowhere),
        cmocka_unit_test(closing_ends_even_a_program_that_will_not_stop),
        cmocka_unit_test(the_running_program_knows_its_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
