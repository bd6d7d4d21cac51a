#include "tests/support/test.h"

#include "engine/platform/window.h"

#include <stdlib.h>

enum { QUERY_MAJOR_VERSION = 0x821b, QUERY_MINOR_VERSION = 0x821c, QUERY_PROFILE = 0x9126, CORE_PROFILE = 1 };

static int ask_gl(const offscreen_context *context, unsigned question) {
    void (*get_integer)(unsigned, int *) =
        (void (*)(unsigned, int *))offscreen_gl_loader(context)("glGetIntegerv");
    int answer = 0;
    get_integer(question, &answer);
    return answer;
}

TEST(an_offscreen_context_needs_no_display_and_can_be_opened_again) {
    for (int round = 0; round < 2; round++) {
        diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
        offscreen_context *context = offscreen_open(&problems);
        assert_no_problems(&problems);
        assert_true(ask_gl(context, QUERY_MAJOR_VERSION) * 10 + ask_gl(context, QUERY_MINOR_VERSION) >= 33);
        assert_int_equal(ask_gl(context, QUERY_PROFILE), CORE_PROFILE);
        offscreen_close(context);
    }
}

TEST(a_window_without_a_display_says_so) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    assert_null(window_open(&(window_desc){.title = "test", .width = 64, .height = 64}, &problems));
    assert_problem(&problems, "window.no_display");
    diag_free(&problems);
}

int main(void) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_RUNTIME_DIR");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_offscreen_context_needs_no_display_and_can_be_opened_again),
        cmocka_unit_test(a_window_without_a_display_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
