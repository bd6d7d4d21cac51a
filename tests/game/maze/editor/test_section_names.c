#include "tests/support/test.h"

#include "game/maze/editor/fields.h"

#include <stdio.h>

TEST(every_section_that_the_editor_lists_has_a_name_in_both_languages) {
    section_kind kind;
    for (int i = 0; section_kind_at(i, &kind); i++) {
        char key[64];
        snprintf(key, sizeof key, "editor_section.%s", kind.name);
        assert_string_not_equal(phrase_text(test_phrases(LANG_ENGLISH), key), key);
        assert_string_not_equal(phrase_text(test_phrases(LANG_TURKISH), key), key);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_section_that_the_editor_lists_has_a_name_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
