#include "tests/game/maze/rules/fixture.h"

static maze_level market(int wallet) {
    maze_level level = DRAWN_LEVEL("S....", ".....", "..?..", ".....", "D...K");
    level.starting_wallet = wallet;
    return level;
}

static void assert_refused(maze_state *state, maze_item item, maze_sale why) {
    const int wallet = state->wallet;
    const maze_events events = buy(state, item);
    assert_int_equal(events.count, 1);
    assert_true(events.items[0].kind == EVENT_SALE_REFUSED && events.items[0].item == item);
    assert_int_equal(events.items[0].sale, why);
    assert_int_equal(state->wallet, wallet);
}

TEST(the_shop_stops_the_timer_and_holds_queued_steps) {
    const maze_level level = market(0);
    maze_state state = start_level(&level, 1);
    maze_act(&state, MAZE_STEP_RIGHT);
    maze_act(&state, MAZE_STEP_RIGHT);
    assert_true(has_event(maze_act(&state, MAZE_OPEN_SHOP), EVENT_SHOP_OPENED));
    walk(&state, "ddd");
    assert_true(state.tick == 0 && state.shift_in == 720 && state.moves == 1);
    assert_true(has_event(maze_act(&state, MAZE_CLOSE_SHOP), EVENT_SHOP_CLOSED));
    pass_ticks(&state, 60);
    assert_cell(state.player, 2, 0);
}

TEST(nothing_sells_outside_the_shop) {
    const maze_level level = market(20);
    maze_state state = start_level(&level, 1);
    assert_int_equal(maze_act(&state, MAZE_BUY_SHIELD).count, 0);
    assert_true(state.wallet == 20 && !state.shield);
}

TEST(each_item_sells_once_for_its_price) {
    const int prices[BUILT_IN_ITEMS] = {5, 4, 6};
    for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
        const maze_level level = market(prices[item]);
        maze_state state = start_level(&level, 1);
        assert_true(has_event(buy(&state, item), EVENT_BOUGHT));
        assert_int_equal(state.wallet, 0);
        state.wallet = 50;
        state.shield = false;
        assert_refused(&state, item, SALE_SOLD_OUT);
    }
}

TEST(a_refusal_names_its_reason) {
    maze_level level = market(4);
    level.prices[ITEM_CRYSTAL] = PRICE_NOT_SOLD;
    maze_state state = start_level(&level, 1);
    assert_refused(&state, ITEM_COMPASS, SALE_TOO_FEW_COINS);
    assert_refused(&state, ITEM_CRYSTAL, SALE_NOT_SOLD);
    state.shield = true;
    assert_refused(&state, ITEM_SHIELD, SALE_ALREADY_HELD);
    assert_true(!state.compass && state.shift_in == 720);
}

TEST(the_compass_shows_the_key_from_anywhere) {
    const maze_level level = market(5);
    maze_state state = start_level(&level, 1);
    assert_false(maze_key_shows(&state));
    buy(&state, ITEM_COMPASS);
    assert_true(maze_key_shows(&state));
}

TEST(the_crystal_puts_off_the_same_shift_by_three_seconds) {
    const maze_level level = market(4);
    maze_state state = start_level(&level, 1);
    pass_ticks(&state, 700);
    const grid planned = state.walls.next;
    buy(&state, ITEM_CRYSTAL);
    assert_int_equal(state.shift_in, 20 + 360);
    assert_false(maze_is_warning(&state));
    assert_true(has_event(pass_ticks(&state, 140), EVENT_WARNING));
    assert_true(has_event(pass_ticks(&state, 240), EVENT_SHIFT));
    assert_same_grid(&state.walls.now, &planned);
    assert_int_equal(state.shift_in, 720);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shop_stops_the_timer_and_holds_queued_steps),
        cmocka_unit_test(nothing_sells_outside_the_shop),
        cmocka_unit_test(each_item_sells_once_for_its_price),
        cmocka_unit_test(a_refusal_names_its_reason),
        cmocka_unit_test(the_compass_shows_the_key_from_anywhere),
        cmocka_unit_test(the_crystal_puts_off_the_same_shift_by_three_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
