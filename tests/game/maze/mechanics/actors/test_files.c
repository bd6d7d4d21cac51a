// How level files give actors.
#include "tests/game/maze/mechanics/actors/sample.h"

#include <string.h>

static void assert_refused(const char *text, const char *key, int line, const char *mentions) {
    assert_false(sample_load(text));
    assert_only_problem(&sample_problems, key, line, mentions);
}

#define MAP LANE("S.#.#..")

TEST(a_bad_actor_is_one_message_at_its_line) {
    assert_refused(ACTOR("ghost", "2,1") MAP, "actor_error.unknown_kind", 2, "hunter");
    assert_refused("[actor]\nkind = hunter\n" MAP, "actor_error.no_cell", 1, "cell = 3,5");
    assert_refused(HUNTER("3,1") MAP, "actor_error.off_floor", 3, "3,1");
    assert_refused(HUNTER("30,1") MAP, "actor_error.off_floor", 3, "30,1");
    assert_refused(HUNTER("1,1") MAP, "actor_error.cell_taken", 3, "start");
    assert_refused(HUNTER("here") MAP, NULL, 3, "here");
    assert_refused(HUNTER("2,1") TILE("b", "custom") "solid = on\n" LANE("Sb....."), "actor_error.on_solid",
                   3, "2,1");
    assert_refused(HUNTER("2,1") "steps_per_second = 0\n" MAP, NULL, 4, "0.1");
    assert_refused(HUNTER("2,1") "lock_on_steps = -1\n" MAP, NULL, 4, "250");
    assert_refused(HUNTER("2,1") "name = a\n[actor]\nkind = hunter\nname = a\n" MAP,
                   "actor_error.repeated_name", 5, "line 1");
    assert_refused(HUNTER("2,1") "name = abcdefghijklmnopqrstuvwxyzabcdef\n" MAP, "actor_error.long_name", 4,
                   "31");
}

TEST(a_bad_path_is_one_message_at_its_line) {
    assert_refused(ACTOR("patrol", "2,1") MAP, NULL, 1, "path");
    assert_refused(PATROL("2,1 2,1") MAP, "patrol.short_path", 3, "two different");
    assert_refused(PATROL("2,1 3,1") MAP, "patrol.off_floor", 3, "3,1");
    assert_refused(PATROL("2,1 8,1") CORRIDOR("S...#........"), "patrol.out_of_reach", 3, "8,1");
}

TEST(a_key_of_another_kind_is_pointed_out) {
    sample_load(HUNTER("2,1") "path = 2,1 2,2\n" MAP);
    assert_true(sample_problems.count == 1 && sample_problems.items[0].place.line == 4);
    assert_non_null(strstr(sample_problems.items[0].message, "path"));
}

TEST(a_level_has_64_actors_at_most) {
    for (int count = ACTORS_MOST; count <= ACTORS_MOST + 1; count++) {
        buffer text = {0};
        for (int i = 0; i < count; i++) {
            buffer_append_text(&text, ACTOR("thief", "2,1"));
        }
        buffer_append_text(&text, MAP);
        if (count == ACTORS_MOST) {
            assert_int_equal(sample_start(buffer_text(&text)).actors.count, ACTORS_MOST);
        } else {
            assert_refused(buffer_text(&text), "actor_error.too_many", 3 * ACTORS_MOST + 1, "64");
        }
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_actor_is_one_message_at_its_line),
        cmocka_unit_test(a_bad_path_is_one_message_at_its_line),
        cmocka_unit_test(a_key_of_another_kind_is_pointed_out),
        cmocka_unit_test(a_level_has_64_actors_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
