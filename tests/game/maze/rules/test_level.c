#include "tests/game/maze/rules/fixture.h"

#define assert_unsound_with(change)                \
    do {                                           \
        maze_level level = klasik_level(0);        \
        (change);                                  \
        assert_false(maze_level_is_valid(&level)); \
    } while (0)

TEST(an_open_board_has_a_border_and_spares_the_start_and_the_door) {
    const maze_level level = klasik_level(0);
    assert_true(maze_level_is_valid(&level));
    assert_int_equal(grid_count(&level.fixed_walls), 13 * 13 - 11 * 11);
    assert_int_equal(grid_count(&level.shifting), 11 * 11 - 5);
    const cell spared[] = {{1, 1}, {11, 11}, {10, 10}, {10, 11}, {11, 10}};
    for (int i = 0; i < COUNT_OF(spared); i++) {
        assert_false(grid_has(&level.shifting, spared[i]) || grid_has(&level.fixed_walls, spared[i]));
    }
}

TEST(bad_cells_are_unsound) {
    assert_unsound_with(level.start.x = 0);
    assert_unsound_with(level.start.x = -4);
    assert_unsound_with(level.start.x = 2);
    assert_unsound_with(level.start = level.door);
    assert_unsound_with(level.door.y = 500);
    assert_unsound_with((level.key_drawn = true, level.key = level.start));
    assert_unsound_with(grid_put(&level.drawn_coins, (cell){5, 5}, true));
    assert_unsound_with(grid_put(&level.fixed_walls, (cell){5, 5}, true));
    assert_unsound_with(level.shifting.width = 12);
    assert_unsound_with(level.shifting.rows[3][1] = 1);
    assert_unsound_with(level.fixed_walls.height = 128);
}

TEST(bad_numbers_are_unsound) {
    assert_unsound_with(level.shift_ticks = 0);
    assert_unsound_with(level.warning_ticks = -1);
    assert_unsound_with(level.density_percent = 101);
    assert_unsound_with(level.prices[ITEM_SHIELD] = -2);
    assert_unsound_with(level.amounts[ITEM_CRYSTAL] = LEVEL_MAX_TICKS + 1);
    assert_unsound_with(level.starting_wallet = LEVEL_MAX_AMOUNT + 1);
    assert_unsound_with(level.random_coins = -1);
    assert_unsound_with(level.random_coins = maze_level_coin_room(&level) + 1);
}

TEST(klasik_items_lie_apart_on_open_cells_with_the_key_far_off) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        const maze_level level = klasik_level((int)(seed % KLASIK_LEVELS));
        const maze_state state = start_level(&level, seed);
        grid items = state.coins;
        grid_put(&items, state.key, true);
        const grid buried = grid_intersection(&items, &state.walls.now);
        assert_int_equal(grid_count(&items), level.random_coins + 1);
        assert_int_equal(grid_count(&buried), 0);
        assert_false(grid_has(&items, level.start) || grid_has(&items, level.door));
        assert_true(cell_distance(state.key, level.start) >= 6);
    }
}

TEST(random_items_lie_neither_behind_walls_nor_behind_the_door) {
    maze_level level = DRAWN_LEVEL("S?o.D...", "?.##.###", "###..#..", ".....#..", ".....#..");
    assert_int_equal(maze_level_coin_room(&level), 3);
    level.random_coins = 3;
    const maze_level full = DRAWN_LEVEL("SoooD...", "oo......", "........", "........", "........");
    for (uint32_t seed = 0; seed < 20; seed++) {
        maze_state state = start_level(&level, seed);
        assert_cell(state.key, 3, 0); // the farthest there is
        grid_put(&state.coins, state.key, true);
        assert_same_grid(&state.coins, &full.drawn_coins);
    }
}

TEST(a_random_key_needs_a_cell) {
    const maze_level level = DRAWN_LEVEL("SD...", "##...", ".....", ".....", ".....");
    assert_int_equal(maze_level_coin_room(&level), 0);
    assert_false(maze_level_is_valid(&level));
}

TEST(drawn_items_stay_where_they_are_drawn) {
    const maze_level level = DRAWN_LEVEL("SK???", "??o??", "?????", "?????", "????D");
    const maze_state state = start_level(&level, 1);
    assert_cell(state.key, 1, 0);
    assert_same_grid(&state.coins, &level.drawn_coins);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_open_board_has_a_border_and_spares_the_start_and_the_door),
        cmocka_unit_test(bad_cells_are_unsound),
        cmocka_unit_test(bad_numbers_are_unsound),
        cmocka_unit_test(klasik_items_lie_apart_on_open_cells_with_the_key_far_off),
        cmocka_unit_test(random_items_lie_neither_behind_walls_nor_behind_the_door),
        cmocka_unit_test(a_random_key_needs_a_cell),
        cmocka_unit_test(drawn_items_stay_where_they_are_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
