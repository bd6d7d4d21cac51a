// Keeps the tables of docs/tower-modding.md in step with the code.
#include "tests/support/test.h"

#include "game/tower/level/tower_check.h"
#include "game/tower/level/tower_keys.h"
#include "tests/support/reference.h"

static const char PAGE[] = SOURCE_DIR "/docs/tower-modding.md";

TEST(the_reference_has_every_key_as_the_tables_declare_it) {
    key_table tables[1 + ENTRY_COUNT] = {TOWER_MAP_KEYS};
    for (int i = 0; i < ENTRY_COUNT; i++) {
        tables[1 + i] = TOWER_ENTRY_KEYS[i];
    }
    assert_reference_is_fresh(&(reference_page){PAGE, tables, COUNT_OF(tables)});
}

static void assert_passes(const char *file) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    assert_true(tower_pack_is_meant(file));
    tower_check(&(tower_pack_desc){file, SOURCE_DIR "/levels/kule"}, NULL, NULL, &problems);
    assert_no_problems(&problems);
}

TEST(the_pages_examples_pass_the_check_without_a_warning) {
    reference_check_examples(PAGE, assert_passes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_has_every_key_as_the_tables_declare_it),
        cmocka_unit_test(the_pages_examples_pass_the_check_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
