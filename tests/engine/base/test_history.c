#include "tests/support/test.h"

#include "engine/base/history.h"

static void change(history *past, buffer *bytes, const char *text) {
    buffer next = {0};
    buffer_append_text(&next, text);
    assert_true(history_record(past, buffer_span(bytes), buffer_span(&next)));
    buffer_free(bytes);
    *bytes = next;
}

TEST(every_version_comes_back_in_both_directions) {
    static const char *const VERSIONS[] = {"", "aaa", "aaaa", "abaa", "aa", "xaay", "", "z"};
    history past = {0};
    buffer bytes = {0};
    for (int i = 1; i < COUNT_OF(VERSIONS); i++) {
        change(&past, &bytes, VERSIONS[i]);
    }
    for (int i = COUNT_OF(VERSIONS) - 2; i >= 0; i--) {
        assert_true(history_undo(&past, &bytes));
        assert_string_equal(buffer_text(&bytes), VERSIONS[i]);
    }
    assert_false(history_undo(&past, &bytes));
    for (int i = 1; i < COUNT_OF(VERSIONS); i++) {
        assert_true(history_redo(&past, &bytes));
        assert_string_equal(buffer_text(&bytes), VERSIONS[i]);
    }
    assert_false(history_redo(&past, &bytes));
    history_free(&past);
    buffer_free(&bytes);
}

TEST(only_a_real_change_forgets_what_was_undone) {
    history past = {0};
    buffer bytes = {0};
    change(&past, &bytes, "a");
    change(&past, &bytes, "b");
    history_undo(&past, &bytes);
    change(&past, &bytes, "a");
    assert_true(history_can_redo(&past));
    change(&past, &bytes, "c");
    assert_false(history_can_redo(&past));
    history_free(&past);
    buffer_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_version_comes_back_in_both_directions),
        cmocka_unit_test(only_a_real_change_forgets_what_was_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
