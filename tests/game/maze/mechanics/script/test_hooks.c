// When each hook is called, and with what.
#include "tests/game/maze/mechanics/script/sample.h"

// Adds a digit to state.log, so that a number shows the order of the calls.
#define LOG "local function log(digit) state.log = state.log * 10 + digit end\n"

enum { SECOND = TICKS_PER_SECOND };

TEST(three_bells_open_a_wall) {
    maze_state state = sample_start(TILE("b", "custom") LANE("Sbbb#.."), //
                                    "function on_step(x, y)\n"
                                    "  if game.tile(x, y) == 'b' then\n"
                                    "    state.bells = state.bells + 1\n"
                                    "    game.set_tile(x, y, '.')\n"
                                    "    if state.bells == 3 then game.open(5, 1) end\n"
                                    "  end\n"
                                    "end\n");
    walk(&state, "rrlr");
    assert_true(maze_is_blocked(&state, (cell){5, 1}));
    assert_reports(&state, "\"tiles\": [\".........\", \"....b....\",");
    walk(&state, "rr");
    assert_cell(state.player, 5, 1);
    assert_reports(&state, "\"script\": {\"bells\": 3}");
}

TEST(a_step_asks_first_then_leaves_then_picks_up_then_arrives) {
    maze_state state =
        sample_start(LANE("So....."), LOG
                     "function on_start() log(1) end\n"
                     "function can_enter(x, y, dx, dy)\n"
                     "  assert(x == 2 and y == 1 and dx == 1 and dy == 0 and game.player() == 1) log(2)\n"
                     "end\n"
                     "function on_leave(x, y) assert(x == 1 and y == 1) log(3) end\n"
                     "function on_coin(x, y) assert(x == 2 and y == 1 and game.coins() == 1) log(4) end\n"
                     "function on_step(x, y, dx, dy) assert(x == 2 and dx == 1 and dy == 0) log(5) end\n");
    assert_int_equal(kept(&state, "log"), 1);
    walk(&state, "urul");
    assert_stopped(&state, 4, "lua.assertion_failed"); // the step back; the two into the wall asked nothing
    assert_reports(&state, "\"log\": 12345");
}

TEST(only_false_refuses_a_step) {
    maze_state state = sample_start(ROOM, "local ANSWERS = {true, true, 0, nil, 'no', false}\n"
                                          "function can_enter(x) return ANSWERS[x] end\n");
    assert_true(has_event(walk(&state, "rrrrr"), EVENT_BUMP));
    assert_cell(state.player, 5, 1);
    assert_int_equal(state.moves, 4);
}

TEST(can_enter_may_push_a_solid_tile_out_of_the_way) {
    maze_state state =
        sample_start(TILE("x", "custom") "solid = on\n" LANE("Sx..#.."),
                     "function can_enter(x, y, dx, dy)\n"
                     "  if game.tile(x, y) == 'x' and not game.is_blocked(x + dx, y + dy) then\n"
                     "    game.set_tile(x, y, '.') game.set_tile(x + dx, y + dy, 'x')\n"
                     "  end\n"
                     "end\n");
    walk(&state, "rrrr");
    assert_cell(state.player, 3, 1);
    assert_true(maze_is_blocked(&state, (cell){4, 1}));
}

TEST(on_key_comes_once_and_the_door_calls_no_on_step) {
    maze_state state =
        sample_start(ROOM, "function on_key() assert(game.has_key()) state.keys = state.keys + 1 end\n"
                           "function on_step(x) state.x = x end\n");
    walk(&state, "rrrrrrddudllllll");
    assert_int_equal(state.phase, MAZE_OPENING);
    assert_int_equal(kept(&state, "keys"), 1);
    assert_int_equal(kept(&state, "x"), 2);
}

TEST(on_shift_follows_the_countdown_with_or_without_walls_that_move) {
    static const char *const LEVELS[] = {"shift_seconds = 2\n" ROOM, "shift_seconds = 2\n" LANE("S..????"),
                                         "shift_seconds = 2\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        maze_state state = sample_start(LEVELS[i], "function on_shift() state.n = state.n + 1 end");
        pass_ticks(&state, 4 * SECOND - 1);
        assert_int_equal(kept(&state, "n"), 1);
        pass_ticks(&state, 1);
        assert_int_equal(kept(&state, "n"), 2);
    }
}

TEST(timers_fire_on_their_tick_in_the_order_that_they_were_set) {
    maze_state state =
        sample_start(ROOM, LOG "function on_start()\n"
                               "  game.after(20, '3') game.after(10, '1') game.after(10, '2')\n"
                               "  game.after(15, '9') game.after(16, '9') game.cancel('9')\n"
                               "end\n"
                               "function on_timer(name)\n"
                               "  log(tonumber(name)) state['at' .. name] = game.ticks()\n"
                               "  if name == '3' then game.after(5, '4') game.after(0, '5') end\n"
                               "end\n");
    pass_ticks(&state, 40);
    assert_reports(&state,
                   "{\"at1\": 10, \"at2\": 10, \"at3\": 20, \"at4\": 25, \"at5\": 21, \"log\": 12354}");
}

TEST(a_timer_set_in_a_step_counts_from_that_step_and_waits_in_the_shop) {
    maze_state state = sample_start(ROOM, "function on_step() game.after(30, 'go') end\n"
                                          "function on_timer() state.at = game.ticks() end\n");
    pass_ticks(&state, 7);
    maze_act(&state, MAZE_STEP_RIGHT);
    maze_act(&state, MAZE_OPEN_SHOP);
    pass_ticks(&state, 100);
    maze_act(&state, MAZE_CLOSE_SHOP);
    pass_ticks(&state, 100);
    assert_int_equal(kept(&state, "at"), 37);
}

TEST(on_a_turn_based_level_time_is_moves) {
    maze_state state =
        sample_start(BY_MOVES ROOM, "function on_step(x) if x == 2 then game.after(240, 'go') end end\n"
                                    "function on_timer() state.at = game.moves() end\n"
                                    "function on_tick() state.ticks = state.ticks + 1 end\n");
    walk(&state, "rrrr");
    pass_ticks(&state, 10 * SECOND);
    assert_int_equal(kept(&state, "at"), 3);
    assert_int_equal(kept(&state, "ticks"), 4);
}

TEST(on_tick_comes_on_every_tick) {
    maze_state state = sample_start(ROOM, "function on_tick() state.n = state.n + 1 end");
    pass_ticks(&state, 50);
    assert_int_equal(kept(&state, "n"), 50);
}

TEST(on_item_hears_of_every_purchase_but_no_refusal) {
    maze_state state = sample_start("starting_wallet = 3\n[item]\nid = gem\nprice = 2\nstock = 5\n" ROOM,
                                    "function on_item(id) state[id] = state[id] + 1 end");
    buy(&state, BUILT_IN_ITEMS);
    buy(&state, BUILT_IN_ITEMS);
    buy(&state, ITEM_SHIELD);
    assert_reports(&state, "\"script\": {\"gem\": 1, \"shield\": 1}");
}

TEST(a_crush_is_told_for_each_actor_and_then_once_with_the_count) {
    maze_state state =
        sample_start(ACTOR("rat", "custom") ROOM,
                     LOG "function on_start()\n"
                         "  for x = 4, 5 do state[x] = game.spawn('rat', x, 1) game.close(x, 1) end\n"
                         "end\n"
                         "function on_actor_crush(id, x, y)\n"
                         "  assert(id == state[x] and y == 1 and not game.actor_cell(id)) log(x)\n"
                         "end\n"
                         "function on_crush(count) log(count) game.add_score(100 * count) end\n");
    assert_reports(&state, "\"kind\": \"custom\"");
    pass_ticks(&state, sample_pack.levels->warning_ticks);
    assert_int_equal(kept(&state, "log"), 452);
    assert_reports(&state, "\"score\": 200, \"actors\": []");
}

#define OGRE ACTOR("ogre", "custom") "cell = 4,1\n"
#define WALL_UP_THE_OGRE                                                                      \
    "function on_start() game.make_boss(1, 2, 'Ogre') end\n"                                  \
    "function on_step() local x, y = game.actor_cell(1) game.close(x, y, 60) end\n"           \
    "function on_boss_hit(id, health) state.hits = state.hits + id state.left = health end\n" \
    "function on_crush() error('a boss is not counted') end\n"

TEST(a_wall_takes_one_health_from_a_boss_and_throws_it_away_from_the_player) {
    maze_state state = sample_start(OGRE ROOM, WALL_UP_THE_OGRE);
    walk(&state, "r");
    pass_ticks(&state, SECOND);
    assert_int_equal(kept(&state, "hits"), 1);
    assert_int_equal(kept(&state, "left"), 1);
    assert_true(cell_distance(state.actors.items[0].at, (cell){4, 1}) == 1 &&
                state.actors.items[0].stunned > 0);
    assert_int_equal(cell_distance(state.actors.items[0].at, state.player), 3);
    assert_reports(&state, "\"health\"");
}

TEST(a_boss_that_has_just_been_hit_is_only_thrown_and_falls_to_the_next_hit) {
    maze_state state = sample_start(OGRE ROOM, WALL_UP_THE_OGRE);
    walk(&state, "r");
    pass_ticks(&state, SECOND);
    walk(&state, "l");
    pass_ticks(&state, 2 * SECOND);
    assert_int_equal(kept(&state, "hits"), 1);
    assert_false(maze_is_blocked(&state, state.actors.items[0].at));
    walk(&state, "r");
    pass_ticks(&state, SECOND);
    assert_int_equal(kept(&state, "hits"), 2);
    assert_int_equal(kept(&state, "left"), 0);
    assert_int_equal(state.actors.count, 0);
}

TEST(a_boss_is_never_thrown_through_a_drawn_wall) {
    maze_state state =
        sample_start(OGRE "[map]\n#########\n#S.#.#..#\n#D.###.K#\n#.......#\n#########\n", WALL_UP_THE_OGRE);
    walk(&state, "r");
    pass_ticks(&state, SECOND);
    assert_int_equal(kept(&state, "hits"), 1);
    assert_int_equal(state.actors.count, 0);
}

TEST(on_touch_comes_before_the_harm) {
    static const char LEVEL[] = ACTOR("wasp", "custom") "cell = 2,1\ndeadly = on\n" ROOM;
    maze_state state = sample_start(LEVEL, "function on_touch(_, name) state[name] = 1 end");
    walk(&state, "r");
    assert_true(kept(&state, "wasp") == 1 && state.phase == MAZE_LOST);
    state = sample_start(LEVEL, "function on_touch(id) game.remove_actor(id) end");
    walk(&state, "r");
    assert_true(state.actors.count == 0 && state.phase == MAZE_PLAYING);
}

TEST(on_time_up_may_win) {
    maze_state state = sample_start("time_limit_seconds = 1\n" ROOM, "function on_time_up() game.win() end");
    pass_ticks(&state, SECOND + MAZE_OPENING_TICKS);
    assert_int_equal(state.phase, MAZE_WON);
}

TEST(a_hook_that_a_hook_causes_waits_its_turn) {
    maze_state state =
        sample_start(LANE("S....o."), LOG "function on_step() game.move_player(6, 1) log(1) end\n"
                                          "function on_coin() log(2) end\n");
    walk(&state, "r");
    assert_int_equal(kept(&state, "log"), 12);
}

TEST(no_hook_comes_after_the_level_has_ended) {
    maze_state state = sample_start(LANE("So....."), "function on_coin() game.win() game.lose() end\n"
                                                     "function on_step() error('too late') end\n"
                                                     "function on_tick() error('too late') end\n");
    walk(&state, "r");
    pass_ticks(&state, SECOND);
    assert_int_equal(state.phase, MAZE_WON);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_bells_open_a_wall),
        cmocka_unit_test(a_step_asks_first_then_leaves_then_picks_up_then_arrives),
        cmocka_unit_test(only_false_refuses_a_step),
        cmocka_unit_test(can_enter_may_push_a_solid_tile_out_of_the_way),
        cmocka_unit_test(on_key_comes_once_and_the_door_calls_no_on_step),
        cmocka_unit_test(on_shift_follows_the_countdown_with_or_without_walls_that_move),
        cmocka_unit_test(timers_fire_on_their_tick_in_the_order_that_they_were_set),
        cmocka_unit_test(a_timer_set_in_a_step_counts_from_that_step_and_waits_in_the_shop),
        cmocka_unit_test(on_a_turn_based_level_time_is_moves),
        cmocka_unit_test(on_tick_comes_on_every_tick),
        cmocka_unit_test(on_item_hears_of_every_purchase_but_no_refusal),
        cmocka_unit_test(a_crush_is_told_for_each_actor_and_then_once_with_the_count),
        cmocka_unit_test(a_wall_takes_one_health_from_a_boss_and_throws_it_away_from_the_player),
        cmocka_unit_test(a_boss_that_has_just_been_hit_is_only_thrown_and_falls_to_the_next_hit),
        cmocka_unit_test(a_boss_is_never_thrown_through_a_drawn_wall),
        cmocka_unit_test(on_touch_comes_before_the_harm),
        cmocka_unit_test(on_time_up_may_win),
        cmocka_unit_test(a_hook_that_a_hook_causes_waits_its_turn),
        cmocka_unit_test(no_hook_comes_after_the_level_has_ended),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
