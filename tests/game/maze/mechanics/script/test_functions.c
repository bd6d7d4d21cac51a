// The functions of `game`. Most of the checks are Lua's own `assert`.
#include "tests/game/maze/mechanics/script/sample.h"

#include "game/maze/rules/board/marks.h"

#include <string.h>

enum { SECOND = TICKS_PER_SECOND };

TEST(the_board_can_be_read) {
    sample_run(
        TILE("ş", "custom") "solid = on\n" LANE("Sş#o.ş."),
        "assert(game.width() == 9 and game.height() == 5 and game.level() == 1)\n"
        "assert(table.concat({game.player()}, ',') == '1,1')\n"
        "assert(table.concat({game.door()}, ',') == '1,3')\n"
        "assert(game.is_wall(3, 1) and game.is_wall(-1, 0) and game.is_wall(2, 500))\n"
        "assert(not game.is_wall(2, 1) and game.is_blocked(2, 1) and not game.is_blocked(4, 1))\n"
        "assert(game.tile(2, 1) == 'ş' and game.tile(3, 1) == '.' and game.tile(-9, 999) == '.')\n"
        "assert(game.count_tiles('ş') == 2 and game.find_tile('ş') == 2)\n"
        "assert(game.find_tile('ş', 2) == 6 and not game.find_tile('ş', 3) and not game.find_tile('ş', 0))\n"
        "assert(game.has_coin(4, 1) and not game.has_coin(5, 1) and not game.has_coin(-1, 300))\n"
        "assert(not game.has_key() and not game.has_shield() and game.coins_left() == 1)\n");
}

TEST(an_opened_cell_stays_open_through_shifts) {
    maze_state state = sample_run("shift_seconds = 1\ndensity = 1\n" LANE("S.#????"),
                                  "for x = 3, 7 do game.open(x, 1) assert(not game.is_wall(x, 1)) end");
    for (int shift = 0; shift < 10; shift++) {
        pass_ticks(&state, SECOND);
        for (int x = 3; x <= 7; x++) {
            assert_false(maze_is_blocked(&state, (cell){x, 1}));
        }
    }
}

// Or the player would be left inside the ring's wall, unable to win or lose.
TEST(the_ring_takes_back_an_opened_cell_after_a_warning) {
    maze_state state =
        sample_start("shift_seconds = 2\nwarning_seconds = 1\n[ring]\nshifts = 1\nleast_radius = 2\n"
                     "[map]\n#########\n#.....S.#\n#.......#\n#DK.....#\n#########\n",
                     "function on_start() game.open(6, 1) game.open(7, 1) end\n"
                     "function on_shift() game.open(7, 2) end");
    pass_ticks(&state, 2 * SECOND);
    assert_true(maze_is_blocked(&state, (cell){7, 1}));
    assert_true(maze_is_blocked(&state, (cell){7, 2}));
    pass_ticks(&state, SECOND);
    assert_int_equal(maze_closes_in(&state, state.player), SECOND);
    pass_ticks(&state, SECOND);
    assert_int_equal(state.phase, MAZE_LOST);
}

TEST(a_cell_closes_only_after_a_warning) {
    maze_state state =
        sample_run("warning_seconds = 2\n" ROOM,
                   "game.close(3, 1) game.close(4, 1, 0) game.close(5, 1, 90) game.close(1, 3)\n"
                   "game.close(6, 1) game.open(6, 1)\n"
                   "assert(game.is_closing(3, 1) and not game.is_wall(3, 1))\n"
                   "assert(not game.is_closing(6, 1) and not game.is_closing(-1, 1))\n");
    int closed_at[8] = {0};
    for (int tick = 1; tick <= 3 * SECOND; tick++) {
        pass_ticks(&state, 1);
        for (int x = 3; x <= 6; x++) {
            closed_at[x] = closed_at[x] == 0 && maze_is_blocked(&state, (cell){x, 1}) ? tick : closed_at[x];
        }
    }
    assert_memory_equal(closed_at + 3, ((int[]){2 * SECOND, SECOND / 2, 90, 0}), 4 * sizeof(int));
    assert_false(maze_is_blocked(&state, (cell){1, 3}));
}

TEST(a_cell_that_closes_on_the_player_crushes_them) {
    maze_state state = sample_run(ROOM, "game.close(game.player())");
    pass_ticks(&state, sample_pack.levels->warning_ticks);
    assert_true(state.phase == MAZE_LOST && !maze_script_fault(&state));
}

TEST(a_tile_that_is_laid_does_what_its_kind_does) {
    maze_state state = sample_run(TILE("~", "ice") ROOM, "for x = 2, 5 do game.set_tile(x, 1, '~') end");
    walk(&state, "r");
    assert_cell(state.player, 6, 1);
}

TEST(coins_can_be_laid_and_taken_away) {
    maze_state state = sample_run(
        LANE("S.o#..."), "assert(game.place_coin(2, 1) and game.coins_left() == 2)\n"
                         "for _, at in ipairs({{1, 1}, {2, 1}, {4, 1}, {1, 3}, {7, 3}}) do\n"
                         "  assert(not game.place_coin(at[1], at[2]))\n"
                         "end\n"
                         "game.remove_coin(3, 1) game.remove_coin(3, 1) assert(game.coins_left() == 1)\n");
    walk(&state, "rr");
    assert_int_equal(state.wallet, 1);
}

TEST(what_is_collected_from_afar_counts_as_picked_up) {
    const maze_state state =
        sample_run(LANE("S.o#..."),
                   "local x, y = game.key()\n"
                   "assert(game.collect(3, 1) and not game.collect(3, 1) and not game.collect(-1, 900))\n"
                   "assert(game.collect(x, y) and game.has_key() and not game.key())\n");
    assert_true(state.wallet == 1 && state.coins_taken == 1 && state.coins_left == 0);
    assert_cell(state.player, 1, 1);
}

TEST(the_player_is_moved_only_where_they_can_stand_and_picks_up_there) {
    const maze_state state = sample_run(LANE("S.#...."), "assert(not game.move_player(3, 1))\n"
                                                         "assert(not game.move_player(game.door()))\n"
                                                         "assert(game.move_player(7, 3) and game.has_key())\n"
                                                         "assert(game.move_player(game.door()))\n");
    assert_true(state.phase == MAZE_OPENING && state.moves == 0);
}

TEST(a_push_slides_the_player_in_one_move) {
    maze_state state =
        sample_start(LANE("S...#.."), "function on_step(_, _, dx, dy) game.push_player(dx, dy) end");
    walk(&state, "r");
    assert_cell(state.player, 4, 1);
    assert_int_equal(state.moves, 1);
}

TEST(the_wallet_and_the_score_stay_in_range) {
    sample_run(ROOM, "game.add_coins(5) game.add_coins(-2) game.add_score(7)\n"
                     "assert(game.coins() == 3 and game.score() == 7)\n"
                     "game.add_coins(-2147483647) game.add_score(-8)\n"
                     "assert(game.coins() == 0 and game.score() == 0)\n"
                     "for _ = 1, 3 do game.add_coins(2147483647) game.add_score(2147483647) end\n"
                     "assert(game.coins() > 0 and game.score() == 1000000000)\n");
}

TEST(a_catch_spends_the_shield_and_a_loss_ignores_it) {
    maze_state state =
        sample_run(ROOM, "game.give('shield') game.catch_player() assert(not game.has_shield())");
    assert_int_equal(state.phase, MAZE_PLAYING);
    state = sample_run(ROOM, "game.catch_player()");
    assert_int_equal(state.phase, MAZE_LOST);
    state = sample_run(ROOM, "game.give('shield') game.lose('Too bad')");
    assert_true(state.phase == MAZE_LOST && state.script_notes.said_why_lost);
    assert_reports(&state, "\"message\": \"Too bad\"");
}

TEST(built_in_items_can_be_given) {
    const maze_state state =
        sample_run("shift_seconds = 5\n" ROOM, "game.give('compass') game.give('crystal')");
    assert_true(state.compass);
    assert_int_equal(state.shift_in, 8 * SECOND);
}

TEST(actors_can_be_found_and_moved) {
    sample_run(
        ACTOR("cat", "custom") "cell = 3,2\n" ACTOR("rat", "custom") LANE("S.#...."),
        "local cat, first, second = game.actor('cat'), game.spawn('rat', 4, 1), game.spawn('rat', 5, 1)\n"
        "assert(not game.spawn('rat', 3, 1) and game.count_actors() == 3 and game.count_actors('rat') == 2)\n"
        "assert(game.actor() == cat and game.actor('rat', 2) == second and not game.actor('rat', 3))\n"
        "assert(game.actor_at(4, 1) == first and not game.actor_at(-4, 1))\n"
        "assert(game.move_actor(cat, 6, 2) and not game.move_actor(cat, 3, 1) and game.actor_cell(cat) == "
        "6)\n"
        "assert(game.actor_name(first) == 'rat') game.remove_actor(first)\n"
        "assert(not game.actor_name(first) and not game.move_actor(first, 2, 2))\n"
        "game.steer(first, 1, 0) game.send(first, 2, 2) game.stun(first, 9) game.remove_actor(first)\n");
}

TEST(a_custom_actor_walks_as_it_is_told) {
    maze_state state = sample_run(
        ACTOR("rat", "custom") LANE("S.#...."),
        "local a, b, c = game.spawn('rat', 4, 1), game.spawn('rat', 2, 1), game.spawn('rat', 2, 3)\n"
        "game.steer(a, 1, 0) game.set_pace(b, 6) game.send(b, 4, 1)\n"
        "game.steer(c, 1, 0) game.stun(c, 1000)\n");
    pass_ticks(&state, 3 * SECOND);
    assert_cell(state.actors.items[0].at, 7, 1);
    assert_cell(state.actors.items[1].at, 4, 1);
    assert_cell(state.actors.items[2].at, 2, 3);
}

TEST(a_disarmed_actor_does_no_harm) {
    maze_state state =
        sample_run(ACTOR("wasp", "custom") "cell = 2,1\ndeadly = on\n" ROOM, "game.disarm(game.actor(), 60)");
    walk(&state, "rr");
    pass_ticks(&state, 60);
    assert_int_equal(state.phase, MAZE_PLAYING);
    walk(&state, "l");
    assert_int_equal(state.phase, MAZE_LOST);
}

static int draw_on(uint32_t seed) {
    const maze_state state = start_level(sample_pack.levels, seed);
    return kept(&state, "draw");
}

TEST(random_numbers_are_even_and_come_from_the_seed) {
    static const char DRAWS[] = "for _ = 1, 600 do local n = game.random(6) state[n] = state[n] + 1 end\n"
                                "for n = 1, 6 do assert(state[n] > 60) end\n"
                                "assert(state[0] + state[7] == 0 and game.random(1) == 1)\n"
                                "state.draw = game.random(1000000)\n";
    sample_run(ROOM, DRAWS);
    assert_true(draw_on(5) == draw_on(5) && draw_on(5) != draw_on(6));
    sample_run("seed = 3\n" ROOM, DRAWS);
    assert_int_equal(draw_on(5), draw_on(6));
}

TEST(what_is_said_has_two_languages_and_stays_one_line_of_text) {
    maze_state state = sample_run(ROOM, "game.say('Hello', 'Merhaba') game.goal('Find ' .. 3, 'Bul')");
    assert_reports(&state, "\"message\": \"Hello\"");
    assert_reports(&state, "\"task\": \"Find 3\"");
    assert_string_equal(script_message_text(&state.script_notes.said, test_phrases(LANG_TURKISH)), "Merhaba");
    state = sample_run(ROOM, "game.say('{0} %s\\n' .. ('ş'):rep(500))");
    const char *text = script_message_text(&state.script_notes.said, test_phrases(LANG_TURKISH));
    assert_memory_equal(text, "{0} %s ş", strlen("{0} %s ş"));
    assert_string_equal(text + strlen(text) - strlen("ş"), "ş");
}

TEST(a_chime_is_an_event_with_its_note) {
    maze_state state = sample_start(ROOM, "function on_tick() game.chime(3, 2, 10) end");
    const maze_events events = maze_tick(&state);
    assert_true(events.count == 1 && events.items[0].mechanic == MECHANIC_SCRIPT &&
                events.items[0].detail == 9);
}

TEST(a_wrong_call_stops_the_level_and_says_why) {
    static const struct {
        const char *call, *key;
    } CASES[] = {
        {"game.open(9, 1)", "script.off_board"},
        {"game.move_player(1, -1)", "script.off_board"},
        {"game.open(1.5, 1)", "lua.needs_integer"},
        {"game.open(1)", "lua.needs_integer"},
        {"game.open('1x', 1)", "lua.needs_integer"},
        {"game.say()", "lua.needs_text"},
        {"game.random(0)", "script.out_of_range"},
        {"game.chime(1, 1, 11)", "script.out_of_range"},
        {"game.after(-1, 'a')", "script.out_of_range"},
        {"game.after(1, ('a'):rep(32))", "script.long_name"},
        {"for _ = 1, 65 do game.after(9, 'a') end", "script.too_many_timers"},
        {"game.set_tile(2, 2, 'q')", "script.unknown_mark"},
        {"game.set_tile(2, 2, '')", "script.unknown_mark"},
        {"game.set_tile(2, 2, '#')", "script.wall_is_no_tile"},
        {"game.count_tiles('o')", "script.coin_is_no_tile"},
        {"game.spawn('dog', 2, 2)", "script.unknown_actor"},
        {"game.steer(game.spawn('wolf', 5, 2), 1, 0)", "script.not_custom"},
        {"game.steer(1, 1, 1)", "script.not_direction"},
        {"game.push_player(1, 0)", "script.push_outside_step"},
        {"game.give('sword')", "script.unknown_item"},
        {"state.on = true", "lua.store_needs_integer"},
        {"state[('ş'):sub(1, 1)] = 1", "script.name_not_text"},
        {"for i = 1, 401 do state[i] = 1 end", "script.too_many_variables"},
        {"for i = 1, 101 do run[i] = 1 end", "script.too_many_variables"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        buffer lua = {0};
        buffer_printf(&lua, "function on_timer() game.spawn('wolf', 2, 2) end\nfunction on_tick()\n%s\nend\n",
                      CASES[i].call);
        maze_state state = sample_start(ACTOR("wolf", "hunter") ROOM, buffer_text(&lua));
        pass_ticks(&state, 5);
        assert_stopped(&state, 3, CASES[i].key);
        assert_int_equal(state.tick, 1);
        buffer_free(&lua);
    }
}

TEST(actors_may_share_a_name_and_tell_their_direction) {
    maze_state state =
        sample_start("[actor]\nkind = patrol\nname = guard\ncell = 3,1\npath = 5,1\n"
                     "[actor]\nkind = custom\ncell = 2,2\n"
                     "[actor]\nkind = patrol\nname = guard\ncell = 5,2\npath = 3,2\n" LANE("S......"),
                     "function on_tick()\n"
                     "state.guards, state.second = game.count_actors('guard'), game.actor('guard', 2)\n"
                     "state.dx, state.dy = game.actor_direction(3)\n"
                     "assert(game.actor_direction(1) == 1 and game.actor_direction(2) == 0 and not "
                     "game.actor_direction(9))\n"
                     "end");
    maze_tick(&state);
    assert_null(maze_script_fault(&state));
    assert_true(kept(&state, "guards") == 2 && kept(&state, "second") == 3);
    assert_true(kept(&state, "dx") == -1 && kept(&state, "dy") == 0);
}

TEST(a_template_that_nothing_spawns_is_warned_of) {
    assert_true(
        sample_load(ACTOR("guard", "patrol") "path = 3,1 5,1\n" LANE("S......"), "function on_step() end"));
    assert_problem(&sample_problems, "actor_error.never_spawned");
}

TEST(a_patrol_walks_through_a_wall_that_the_script_has_opened) {
    maze_state state = sample_start("[actor]\nkind = patrol\npath = 3,1 5,1\n"
                                    "[map]\n#######\n#S#.#.#\n#K#####\n#D#####\n#######\n",
                                    "function on_start() game.after(120, 'a') end\n"
                                    "function on_timer() game.open(4, 1) end");
    int furthest = 0;
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        maze_tick(&state);
        furthest = max_int(furthest, state.actors.items[0].at.x);
        assert_true(tick > TICKS_PER_SECOND || furthest == 3);
    }
    assert_int_equal(furthest, 5);
}

TEST(digits_in_a_string_serve_for_a_number) {
    sample_run(LANE("S.#...."),
               "assert(game.is_wall(('3,1'):match('(%d+),(%d+)')) and game.is_wall('-1', 1))\n"
               "assert(not game.is_wall('2', '1'))");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_can_be_read),
        cmocka_unit_test(an_opened_cell_stays_open_through_shifts),
        cmocka_unit_test(the_ring_takes_back_an_opened_cell_after_a_warning),
        cmocka_unit_test(a_cell_closes_only_after_a_warning),
        cmocka_unit_test(a_cell_that_closes_on_the_player_crushes_them),
        cmocka_unit_test(a_tile_that_is_laid_does_what_its_kind_does),
        cmocka_unit_test(coins_can_be_laid_and_taken_away),
        cmocka_unit_test(what_is_collected_from_afar_counts_as_picked_up),
        cmocka_unit_test(the_player_is_moved_only_where_they_can_stand_and_picks_up_there),
        cmocka_unit_test(a_push_slides_the_player_in_one_move),
        cmocka_unit_test(the_wallet_and_the_score_stay_in_range),
        cmocka_unit_test(a_catch_spends_the_shield_and_a_loss_ignores_it),
        cmocka_unit_test(built_in_items_can_be_given),
        cmocka_unit_test(actors_can_be_found_and_moved),
        cmocka_unit_test(a_custom_actor_walks_as_it_is_told),
        cmocka_unit_test(a_disarmed_actor_does_no_harm),
        cmocka_unit_test(random_numbers_are_even_and_come_from_the_seed),
        cmocka_unit_test(what_is_said_has_two_languages_and_stays_one_line_of_text),
        cmocka_unit_test(a_chime_is_an_event_with_its_note),
        cmocka_unit_test(a_wrong_call_stops_the_level_and_says_why),
        cmocka_unit_test(actors_may_share_a_name_and_tell_their_direction),
        cmocka_unit_test(a_template_that_nothing_spawns_is_warned_of),
        cmocka_unit_test(a_patrol_walks_through_a_wall_that_the_script_has_opened),
        cmocka_unit_test(digits_in_a_string_serve_for_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
