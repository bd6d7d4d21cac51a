// Shell commands stand in for a driver that works, crashes or hangs. The test gives the time.
#include "tests/support/test.h"

#include "engine/gfx/backdrop/shader_trial.h"
#include "engine/os/time/clock.h"

#include <stdlib.h>

static const shader_text SOURCE = {"sky.glsl", "one\ntwo\n"};
static const double DEADLINE = 10;

static shader_trial start(const char *script) {
    return shader_trial_start((const char *const[]){"sh", "-c", script, NULL}, &SOURCE, DEADLINE);
}

static trial_state outcome_of(const char *script) {
    shader_trial trial = start(script);
    while (shader_trial_poll(&trial, 0) == TRIAL_RUNNING) {
        clock_sleep(0.002);
    }
    return trial.state;
}

TEST(a_child_that_gets_the_text_and_ends_passes) {
    assert_int_equal(outcome_of("read n; read a; read b; test $n$a$b = 8onetwo"), TRIAL_PASSED);
}

TEST(a_child_that_dies_has_crashed) {
    assert_int_equal(outcome_of("kill -KILL $$"), TRIAL_CRASHED);
}

TEST(a_child_that_hangs_is_ended_at_the_deadline) {
    shader_trial trial = start("exec cat");
    assert_int_equal(shader_trial_poll(&trial, DEADLINE - 1), TRIAL_RUNNING);
    assert_int_equal(shader_trial_poll(&trial, DEADLINE + 1), TRIAL_TIMED_OUT);
    assert_null(trial.child);
}

TEST(where_no_child_can_start_the_trial_passes) {
    const char *const command[] = {"no-such-program", NULL};
    assert_int_equal(shader_trial_start(command, &SOURCE, DEADLINE).state, TRIAL_PASSED);
}

TEST(the_child_takes_only_a_whole_text) {
    char whole[] = "3\nabcdef", cut[] = "9\nabc";
    FILE *input = fmemopen(whole, sizeof whole - 1, "r");
    char *text = shader_trial_receive(input);
    assert_string_equal(text, "abc");
    free(text);
    fclose(input);
    input = fmemopen(cut, sizeof cut - 1, "r");
    assert_null(shader_trial_receive(input));
    fclose(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_that_gets_the_text_and_ends_passes),
        cmocka_unit_test(a_child_that_dies_has_crashed),
        cmocka_unit_test(a_child_that_hangs_is_ended_at_the_deadline),
        cmocka_unit_test(where_no_child_can_start_the_trial_passes),
        cmocka_unit_test(the_child_takes_only_a_whole_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
