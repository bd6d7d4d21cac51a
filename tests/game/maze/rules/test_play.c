// Steps, items, the door, and the way from level to level.
#include "tests/game/maze/rules/fixture.h"

static maze_level yard(void) {
    return DRAWN_LEVEL("S.o.K", ".#...", "D....", "....o", ".....");
}

static void win_yard(maze_state *state) {
    walk(state, "rrrrddllll");
    pass_ticks(state, MAZE_OPENING_TICKS - MAZE_STEP_TICKS);
}

TEST(a_run_starts_with_nothing) {
    const maze_level level = klasik_level(0);
    const maze_state state = start_level(&level, 1);
    assert_int_equal(state.phase, MAZE_PLAYING);
    assert_cell(state.player, 1, 1);
    assert_int_equal(state.shift_in, 720);
    assert_int_equal(state.coins_left, 3);
    assert_false(state.level_index || state.tick || state.moves || state.wallet || state.shield);
}

TEST(a_step_is_one_cell_in_four_directions) {
    const maze_level level = yard();
    maze_state state = start_level(&level, 1);
    assert_true(has_event(walk(&state, "rrrd"), EVENT_STEP));
    assert_cell(state.player, 3, 1);
    walk(&state, "lu");
    assert_cell(state.player, 2, 0);
    assert_int_equal(state.moves, 6);
}

TEST(a_refused_step_is_no_move_and_starts_no_cooldown) {
    const maze_level level = yard();
    maze_state state = start_level(&level, 1);
    walk(&state, "d");
    assert_true(has_event(maze_act(&state, MAZE_STEP_RIGHT), EVENT_BUMP));
    assert_true(has_event(maze_act(&state, MAZE_STEP_LEFT), EVENT_BUMP)); // the board's edge
    assert_true(has_event(maze_act(&state, MAZE_STEP_DOWN), EVENT_DOOR_LOCKED));
    assert_int_equal(state.moves, 1);
    assert_true(has_event(maze_act(&state, MAZE_STEP_UP), EVENT_STEP));
}

TEST(early_presses_run_in_order_six_ticks_apart) {
    const maze_level level = yard();
    maze_state state = start_level(&level, 1);
    maze_act(&state, MAZE_STEP_RIGHT);
    maze_act(&state, MAZE_STEP_RIGHT);
    maze_act(&state, MAZE_STEP_DOWN);
    pass_ticks(&state, 5);
    assert_cell(state.player, 1, 0);
    pass_ticks(&state, 1);
    assert_cell(state.player, 2, 0);
    pass_ticks(&state, 5);
    assert_cell(state.player, 2, 0);
    pass_ticks(&state, 1);
    assert_cell(state.player, 2, 1);
}

TEST(a_press_does_not_overtake_one_that_waits_behind_a_bump) {
    const maze_level level = yard();
    maze_state state = start_level(&level, 1);
    maze_act(&state, MAZE_STEP_RIGHT);
    maze_act(&state, MAZE_STEP_DOWN);
    maze_act(&state, MAZE_STEP_RIGHT);
    assert_true(has_event(pass_ticks(&state, 6), EVENT_BUMP));
    assert_int_equal(maze_act(&state, MAZE_STEP_DOWN).count, 0);
    pass_ticks(&state, 7);
    assert_cell(state.player, 2, 1);
}

TEST(a_full_queue_keeps_its_presses) {
    const maze_level level = yard();
    maze_state state = start_level(&level, 1);
    for (int i = 0; i < 100; i++) {
        maze_act(&state, i % 2 ? MAZE_STEP_LEFT : MAZE_STEP_RIGHT);
    }
    pass_ticks(&state, 1000);
    assert_int_equal(state.moves, 1 + MAZE_STEP_QUEUE);
}

TEST(under_a_pace_limit_mashing_gains_nothing_and_stops_with_the_last_press) {
    maze_level level = yard();
    level.steps_per_second = 8;
    maze_state state = start_level(&level, 1);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        maze_act(&state, (state.moves + state.queued_count) % 2 ? MAZE_STEP_LEFT : MAZE_STEP_RIGHT);
        maze_tick(&state);
    }
    assert_in_range(state.moves, 1, 1 + 8);

    state = start_level(&level, 1);
    maze_act(&state, MAZE_STEP_RIGHT);
    maze_act(&state, MAZE_STEP_LEFT);
    for (int i = 0; i < 20; i++) {
        maze_act(&state, MAZE_STEP_UP);
    }
    maze_act(&state, MAZE_STEP_RIGHT);
    pass_ticks(&state, 14);
    assert_int_equal(state.moves, 1);
    pass_ticks(&state, 16);
    assert_int_equal(state.moves, 3);
    assert_int_equal(state.queued_count, 0);
    assert_cell(state.player, level.start.x + 1, level.start.y);
}

TEST(a_coin_is_taken_once) {
    const maze_level level = yard();
    maze_state state = start_level(&level, 1);
    assert_true(has_event(walk(&state, "rr"), EVENT_COIN));
    assert_false(has_event(walk(&state, "lr"), EVENT_COIN));
    assert_true(state.wallet == 1 && state.collected == 1 && state.coins_left == 1);
}

TEST(the_key_shows_from_three_cells_until_it_unlocks_the_door) {
    const maze_level level = yard();
    maze_state state = start_level(&level, 1);
    assert_false(maze_key_shows(&state));
    walk(&state, "r");
    assert_true(maze_key_shows(&state));
    const maze_events events = walk(&state, "rrr");
    assert_true(has_event(events, EVENT_KEY) && has_event(events, EVENT_UNLOCKED));
    assert_true(maze_door_unlocked(&state)); // with a coin still on the board
    assert_false(maze_key_shows(&state));
    assert_false(has_event(walk(&state, "lr"), EVENT_KEY));
}

TEST(a_door_may_ask_for_coins_of_its_own_level) {
    maze_level level = yard();
    level.coins_required = 2;
    level.starting_wallet = 9;
    maze_state state = start_level(&level, 1);
    assert_false(has_event(walk(&state, "rrrr"), EVENT_UNLOCKED));
    buy(&state, ITEM_SHIELD);
    buy(&state, ITEM_CRYSTAL);
    assert_true(has_event(walk(&state, "ddd"), EVENT_UNLOCKED));
}

TEST(the_opening_takes_72_ticks_with_the_timer_stopped) {
    const maze_level level = yard();
    maze_state state = start_level(&level, 1);
    walk(&state, "rrrrddlll");
    assert_true(has_event(maze_act(&state, MAZE_STEP_LEFT), EVENT_DOOR_OPENING));
    const int shift_in = state.shift_in;
    pass_ticks(&state, 71);
    assert_int_equal(walk(&state, "r").count, 0);
    assert_int_equal(state.phase, MAZE_WON);
    assert_int_equal(state.shift_in, shift_in);
    assert_int_equal(state.tick, 9 * 6 + 72);
    assert_int_equal(maze_act(&state, MAZE_CONTINUE).count, 0);
}

TEST(the_wallet_moves_and_shield_carry_over_and_the_rest_starts_anew) {
    maze_level levels[] = {yard(), yard()};
    levels[0].starting_wallet = 20;
    levels[1].starting_wallet = 2;
    maze_state state;
    maze_start(&state, (maze_course){levels, 2}, 1);
    assert_int_equal(maze_act(&state, MAZE_CONTINUE).count, 0);
    buy(&state, ITEM_SHIELD);
    buy(&state, ITEM_COMPASS);
    win_yard(&state);
    assert_true(state.phase == MAZE_LEVEL_DONE && state.level_index == 0);
    assert_true(has_event(maze_act(&state, MAZE_CONTINUE), EVENT_LEVEL_BEGAN));
    assert_true(state.level_index == 1 && state.moves == 10 && state.collected == 1 && state.shield);
    assert_int_equal(state.wallet, 20 - 6 - 5 + 1 + 2);
    assert_int_equal(state.shift_in, 720);
    assert_int_equal(state.level_began_tick, state.tick);
    assert_false(state.has_key || state.compass || state.coins_taken);
    assert_int_equal(maze_sale_of(&state, ITEM_COMPASS), SALE_OK);
    assert_int_equal(maze_sale_of(&state, ITEM_SHIELD), SALE_ALREADY_HELD);
    win_yard(&state);
    assert_int_equal(state.phase, MAZE_WON);
}

TEST(queued_steps_end_with_the_level) {
    const maze_level levels[] = {yard(), yard()};
    maze_state state;
    maze_start(&state, (maze_course){levels, 2}, 1);
    walk(&state, "rrrrddll");
    maze_act(&state, MAZE_STEP_LEFT);
    maze_act(&state, MAZE_STEP_LEFT);
    maze_act(&state, MAZE_STEP_RIGHT);
    assert_true(has_event(pass_ticks(&state, MAZE_STEP_TICKS + MAZE_OPENING_TICKS), EVENT_LEVEL_DONE));
    maze_act(&state, MAZE_CONTINUE);
    pass_ticks(&state, 20);
    assert_int_equal(state.moves, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_starts_with_nothing),
        cmocka_unit_test(a_step_is_one_cell_in_four_directions),
        cmocka_unit_test(a_refused_step_is_no_move_and_starts_no_cooldown),
        cmocka_unit_test(early_presses_run_in_order_six_ticks_apart),
        cmocka_unit_test(a_press_does_not_overtake_one_that_waits_behind_a_bump),
        cmocka_unit_test(a_full_queue_keeps_its_presses),
        cmocka_unit_test(under_a_pace_limit_mashing_gains_nothing_and_stops_with_the_last_press),
        cmocka_unit_test(a_coin_is_taken_once),
        cmocka_unit_test(the_key_shows_from_three_cells_until_it_unlocks_the_door),
        cmocka_unit_test(a_door_may_ask_for_coins_of_its_own_level),
        cmocka_unit_test(the_opening_takes_72_ticks_with_the_timer_stopped),
        cmocka_unit_test(the_wallet_moves_and_shield_carry_over_and_the_rest_starts_anew),
        cmocka_unit_test(queued_steps_end_with_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
