#include "game/maze/rules/generator/repair.h"
#include "tests/game/maze/rules/fixture.h"

// An empty board on which a test names the cells that will close.
static maze_level hall(void) {
    maze_level level = DRAWN_LEVEL("S????", "?????", "?????", "?????", "K???D");
    level.density_percent = 0;
    return level;
}

static void close_next(maze_state *state, cell at) {
    grid_put(&state->walls.next, at, true);
}

TEST(the_warning_covers_the_end_of_each_countdown) {
    const maze_level level = klasik_level(1);
    maze_state state = start_level(&level, 3);
    for (int tick = 1; tick <= 3 * 600; tick++) {
        const grid planned = state.walls.next;
        const maze_events events = maze_tick(&state);
        assert_int_equal(state.shift_in, 600 - tick % 600);
        assert_int_equal(state.shifts, tick / 600);
        assert_int_equal(maze_is_warning(&state), state.shift_in <= 210);
        assert_int_equal(has_event(events, EVENT_WARNING), state.shift_in == 210);
        assert_int_equal(has_event(events, EVENT_SHIFT), tick % 600 == 0);
        assert_int_equal(grid_differences(&planned, &state.walls.next) > 0, tick % 600 == 0);
    }
    assert_cell(state.player, 1, 1);
}

TEST(a_closing_cell_crushes_the_player_at_once) {
    const maze_level level = hall();
    maze_state state = start_level(&level, 1);
    walk(&state, "r");
    close_next(&state, state.player);
    assert_true(has_event(pass_ticks(&state, state.shift_in), EVENT_CRUSH));
    assert_int_equal(state.phase, MAZE_LOST);
    assert_true(grid_has(&state.walls.now, state.player));
    walk(&state, "r");
    assert_cell(state.player, 1, 0);
    assert_int_equal(state.tick, 720);
}

TEST(a_step_due_on_the_tick_of_the_shift_comes_too_late) {
    const maze_level level = hall();
    maze_state state = start_level(&level, 1);
    pass_ticks(&state, 720 - MAZE_STEP_TICKS);
    maze_act(&state, MAZE_STEP_RIGHT);
    maze_act(&state, MAZE_STEP_RIGHT);
    close_next(&state, state.player);
    assert_true(has_event(pass_ticks(&state, MAZE_STEP_TICKS), EVENT_CRUSH));
    assert_cell(state.player, 1, 0);
}

TEST(the_shield_is_kept_until_it_saves_the_player_once) {
    maze_level level = hall();
    level.starting_wallet = 6;
    maze_state state = start_level(&level, 1);
    buy(&state, ITEM_SHIELD);
    walk(&state, "r");
    assert_false(has_event(pass_ticks(&state, state.shift_in), EVENT_SHIELD_SAVE));
    close_next(&state, state.player);
    assert_true(has_event(pass_ticks(&state, state.shift_in), EVENT_SHIELD_SAVE));
    assert_false(state.shield || grid_has(&state.walls.now, state.player));
    close_next(&state, state.player);
    assert_true(has_event(pass_ticks(&state, state.shift_in), EVENT_CRUSH));
}

TEST(only_the_generators_cells_beside_the_survivor_open) {
    maze_level level = DRAWN_LEVEL("S#???", "?????", "?????", "?????", "K???D");
    level.density_percent = 0;
    maze_state state = start_level(&level, 1);
    close_next(&state, (cell){0, 1});
    close_next(&state, (cell){1, 1});
    pass_ticks(&state, 720);
    assert_false(grid_has(&state.walls.now, (cell){0, 1}));
    assert_true(grid_has(&state.walls.now, (cell){1, 1}) && grid_has(&state.walls.now, (cell){1, 0}));
}

TEST(a_rising_wall_refuses_a_step_from_safety_for_30_ticks) {
    const maze_level level = hall();
    maze_state state = start_level(&level, 1);
    close_next(&state, (cell){1, 0});
    pass_ticks(&state, 720 - 31);
    assert_true(maze_can_step(&state, DIRECTION_RIGHT));
    pass_ticks(&state, 1);
    assert_true(has_event(maze_act(&state, MAZE_STEP_RIGHT), EVENT_BUMP));
    assert_true(maze_can_step(&state, DIRECTION_DOWN));
}

TEST(an_escape_may_cross_a_rising_wall) {
    const maze_level level = hall();
    maze_state state = start_level(&level, 1);
    close_next(&state, (cell){1, 0});
    close_next(&state, (cell){2, 0});
    walk(&state, "r");
    pass_ticks(&state, state.shift_in - 12);
    walk(&state, "rr");
    assert_cell(state.player, 3, 0);
    assert_true(state.shifts == 1 && state.phase == MAZE_PLAYING);
}

TEST(a_board_without_shifting_cells_is_still_and_silent) {
    const maze_level level = DRAWN_LEVEL("S#...", ".....", "..#..", ".....", "K...D");
    maze_state state = start_level(&level, 1);
    for (int tick = 0; tick < 1500; tick++) {
        assert_int_equal(maze_tick(&state).count, 0);
        assert_false(maze_is_warning(&state));
    }
    assert_same_grid(&state.walls.now, &level.fixed_walls);
}

TEST(a_lone_shifting_cell_opens_and_closes_unless_it_is_the_only_way) {
    const maze_level loop = DRAWN_LEVEL("S.?..", ".###.", ".....", ".....", "K...D");
    const maze_level bridge = DRAWN_LEVEL("S.?..", "####.", ".....", ".....", "K...D");
    const maze_level doorstep = DRAWN_LEVEL("S....", ".....", ".....", "....#", "K..?D");
    const maze_level *levels[] = {&loop, &bridge, &doorstep};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        maze_deal deal = maze_deal_level(levels[i], 1, 0);
        int closed = 0;
        for (int shift = 0; shift < 100; shift++) {
            closed += grid_differences(&deal.sequence.walls, &levels[i]->fixed_walls);
            maze_sequence_advance(&deal.sequence, levels[i]);
        }
        assert_true(levels[i] == &loop ? closed > 20 && closed < 80 : closed == 0);
    }
}

TEST(repair_opens_just_enough_of_a_dead_end) {
    const maze_level level = DRAWN_LEVEL("S????", ".####", ".....", ".....", "K...D");
    const grid planned = grid_union(&level.fixed_walls, &level.shifting);
    const maze_level wanted = DRAWN_LEVEL("S..##", ".####", ".....", ".....", "K...D");
    const grid repaired = repair_layout(&level, &level.fixed_walls, &planned);
    assert_same_grid(&repaired, &wanted.fixed_walls);
}

TEST(a_klasik_shift_is_visible_even_if_the_same_layout_grows_twice) {
    const maze_level level = klasik_level(0);
    const maze_state state = start_level(&level, 1);
    const grid next = repair_layout(&level, &state.walls.now, &state.walls.now);
    const grid added = grid_minus(&next, &state.walls.now);
    assert_int_equal(grid_differences(&next, &state.walls.now), 15 + 5); // a survivor spares up to 5
    assert_int_equal(grid_count(&added), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_warning_covers_the_end_of_each_countdown),
        cmocka_unit_test(a_closing_cell_crushes_the_player_at_once),
        cmocka_unit_test(a_step_due_on_the_tick_of_the_shift_comes_too_late),
        cmocka_unit_test(the_shield_is_kept_until_it_saves_the_player_once),
        cmocka_unit_test(only_the_generators_cells_beside_the_survivor_open),
        cmocka_unit_test(a_rising_wall_refuses_a_step_from_safety_for_30_ticks),
        cmocka_unit_test(an_escape_may_cross_a_rising_wall),
        cmocka_unit_test(a_board_without_shifting_cells_is_still_and_silent),
        cmocka_unit_test(a_lone_shifting_cell_opens_and_closes_unless_it_is_the_only_way),
        cmocka_unit_test(repair_opens_just_enough_of_a_dead_end),
        cmocka_unit_test(a_klasik_shift_is_visible_even_if_the_same_layout_grows_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
