#include "tests/game/maze/rules/fixture.h"

TEST(a_complement_stays_on_the_board) {
    const int widths[] = {5, 63, 64, 65, 127};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        const grid none = grid_empty(widths[i], 7);
        const grid all = grid_complement(&none);
        assert_int_equal(grid_count(&all), widths[i] * 7);
        assert_int_equal(grid_differences(&all, &none), widths[i] * 7);
    }
}

TEST(spreading_crosses_from_word_to_word) {
    const grid none = grid_empty(127, 5);
    const grid all = grid_complement(&none);
    for (int x = 63; x <= 64; x++) {
        grid seed = none;
        grid_put(&seed, (cell){x, 0}, true);
        const grid wider = grid_spread(&seed, &all);
        assert_int_equal(grid_count(&wider), 4);
        assert_true(grid_has(&wider, (cell){x - 1, 0}) && grid_has(&wider, (cell){x + 1, 0}));
        cell first;
        assert_true(grid_first(&seed, &first));
        assert_cell(first, x, 0);
    }
}

TEST(a_flood_does_not_pass_between_corners) {
    const maze_level level = DRAWN_LEVEL("S.#..", ".#...", "#....", ".....", "....D");
    const grid open = grid_complement(&level.fixed_walls);
    const grid pocket = grid_flood(level.start, &open);
    const grid from_wall = grid_flood((cell){1, 1}, &open);
    assert_int_equal(grid_count(&pocket), 3);
    assert_int_equal(grid_count(&from_wall), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_complement_stays_on_the_board),
        cmocka_unit_test(spreading_crosses_from_word_to_word),
        cmocka_unit_test(a_flood_does_not_pass_between_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
