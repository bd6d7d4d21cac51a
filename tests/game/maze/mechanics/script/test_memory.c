// What a script remembers, and that going back or playing again gives the same run.
#include "tests/game/maze/mechanics/script/sample.h"

#include "engine/base/rng.h"
#include "game/maze/rules/codec.h"

#define BUSY_LEVEL                                                                                       \
    "starting_wallet = 9\n[item]\nid = gem\nprice = 1\nstock = 9\n" TILE("b", "custom") TILE("~", "ice") \
        ACTOR("rat", "custom") LANE("S.bo.b.")

// It keeps something in every place that a script can, and acts on refused steps too.
static const char BUSY[] =
    "local function anywhere() return game.random(7), game.random(2) end\n"
    "function on_start() run.starts = run.starts + 1 game.after(240, 'beat') end\n"
    "function can_enter() return game.random(5) > 1 end\n"
    "function on_step(x, y)\n"
    "  state[x] = state[x] + game.random(9) + game.ticks() + game.moves()\n"
    "  run.steps = run.steps + 1 game.add_score(y) game.say('step')\n"
    "  local tx, ty = anywhere() game.set_tile(tx, ty, ({'b', '~', '.'})[game.random(3)])\n"
    "end\n"
    "function on_timer(name)\n"
    "  game.after(120 * game.random(3), name) game.place_coin(anywhere())\n"
    "  local rat = game.spawn('rat', anywhere())\n"
    "  if rat then game.send(rat, anywhere()) end\n"
    "  game.close(4, 3) game.open(4 + game.random(2) - 1, 3)\n"
    "end\n"
    "function on_item() state.gems = state.gems + 1 game.give('shield') end\n"
    "function on_coin() game.add_coins(2) end\n";

static void act_at_random(maze_state *state, rng *random) {
    const int choice = rng_below(random, 12);
    if (choice == 0) {
        buy(state, BUILT_IN_ITEMS);
    } else {
        maze_act(state, choice == 1 ? MAZE_WAIT : (maze_action)(choice % DIRECTION_COUNT));
    }
    pass_ticks(state, MAZE_SETTLE_TICKS);
}

// Without the clock, which runs on.
static uint64_t position_of(const maze_state *state) {
    maze_state copy = *state;
    copy.tick = copy.step_cooldown = 0;
    return maze_state_hash(&copy);
}

TEST(undo_gives_back_each_earlier_position) {
    enum { ACTIONS = 40 };
    sample_start(BUSY_LEVEL BY_MOVES, BUSY);
    for (uint32_t seed = 1; seed <= 10; seed++) {
        maze_state state = start_level(sample_pack.levels, seed);
        rng random = rng_seeded(seed, 0);
        uint64_t positions[ACTIONS + 1] = {position_of(&state)};
        for (int i = 0; i < ACTIONS; i++) {
            const maze_state before = state;
            act_at_random(&state, &random);
            state = state.phase == MAZE_PLAYING ? state : before;
            assert_null(maze_script_fault(&state));
            positions[state.history.count] = position_of(&state);
        }
        assert_true(state.history.count > ACTIONS / 3 && state.score > 0);
        while (state.history.count > 0) {
            maze_act(&state, MAZE_UNDO);
            pass_ticks(&state, MAZE_SETTLE_TICKS);
            assert_int_equal(position_of(&state), positions[state.history.count]);
        }
        assert_reports(&state, "\"script\": {}, \"run\": {\"starts\": 1}");
    }
}

TEST(a_copy_of_a_run_and_a_run_from_a_replays_bytes_go_on_alike) {
    maze_state state = sample_start(BUSY_LEVEL, BUSY);
    buffer bytes = {0};
    arena memory = {0};
    maze_course course = {0};
    maze_course_write(&bytes, maze_pack_course(&sample_pack));
    assert_true(maze_course_read(buffer_span(&bytes), &memory, &course));
    buffer_free(&bytes);
    maze_state replayed = start_level(course.levels, 1);
    rng random = rng_seeded(1, 0), other = rng_seeded(2, 0);
    for (int i = 0; i < 60; i++) {
        maze_state branch = state;
        act_at_random(&branch, &other); // leaves no trace in the script that they share
        rng same = random;
        act_at_random(&state, &random);
        act_at_random(&replayed, &same);
        assert_int_equal(maze_state_hash(&state), maze_state_hash(&replayed));
    }
    assert_true(kept(&state, "gems") > 0);
    arena_free(&memory);
}

TEST(the_hash_covers_all_that_a_script_keeps) {
    static const char *const ACTS[] = {"",
                                       "state.a = 1",
                                       "state.a = 2",
                                       "state.b = 1",
                                       "run.a = 1",
                                       "game.random(2)",
                                       "game.after(9, 'a')",
                                       "game.after(9, 'b')",
                                       "game.after(8, 'a')",
                                       "game.add_score(1)",
                                       "game.close(3, 2)",
                                       "game.open(3, 0)",
                                       "game.set_tile(3, 2, 'b')"};
    uint64_t hashes[COUNT_OF(ACTS)];
    for (int i = 0; i < COUNT_OF(ACTS); i++) {
        buffer lua = {0};
        buffer_printf(&lua, "function on_timer() end function on_start() %s end", ACTS[i]);
        const maze_state state = sample_start(TILE("b", "custom") ROOM, buffer_text(&lua));
        hashes[i] = maze_state_hash(&state);
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(hashes[i], hashes[j]);
        }
        buffer_free(&lua);
    }
}

TEST(state_lasts_for_a_level_and_run_for_the_run) {
    SAMPLE_LOAD({"pack.ini", "[level]\nscript = rules.lua\n"}, {"a.ini", ROOM}, {"b.ini", ROOM},
                {"rules.lua", "function on_start()\n"
                              "  state.n, run.n = state.n + game.level(), run.n + game.level()\n"
                              "  state.zero = 0 game.win()\n"
                              "end\n"});
    assert_no_problems(&sample_problems);
    maze_state state;
    maze_start(&state, maze_pack_course(&sample_pack), 1);
    pass_ticks(&state, MAZE_OPENING_TICKS);
    maze_act(&state, MAZE_CONTINUE);
    assert_reports(&state, "\"script\": {\"n\": 2, \"zero\": 0}, \"run\": {\"n\": 3}");
}

TEST(a_fault_stops_the_level_on_that_tick_whatever_the_shield) {
    static const struct {
        const char *line, *key;
    } CASES[] = {
        {"count = 1", "lua.global_changed"},
        {"state = nil", "lua.store_replaced"},
        {"seen[1] = true", "lua.table_changed"},
        {"table.insert(seen, 1)", "lua.table_changed"},
        {"while true do end", "lua.budget_spent"},
        {"local t = {} while true do t[#t + 1] = {} end", "lua.budget_spent"},
        {"local s = 'x' while true do s = s .. s end", "lua.text_too_long"},
        {"local function f() return 1 + f() end f()", "lua.calls_too_deep"},
        {"game.win() error('late')", "lua.own_error"},
        {"local _ = os.time()", "lua.no_outside"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        buffer lua = {0};
        buffer_printf(&lua, "local seen = {}\nfunction on_step()\n%s\nend\n", CASES[i].line);
        maze_state state = sample_start(ROOM, buffer_text(&lua));
        buy(&state, ITEM_SHIELD);
        pass_ticks(&state, 3);
        walk(&state, "r");
        assert_stopped(&state, 3, CASES[i].key);
        assert_int_equal(state.tick, 3);
        assert_reports(&state, "\"script_error\": \"rules.lua:3: ");
        buffer_free(&lua);
    }
}

TEST(a_fault_in_the_shop_or_at_the_start_stops_the_level_too) {
    maze_state state = sample_start(ROOM, "function on_item()\nerror('no')\nend");
    buy(&state, ITEM_SHIELD);
    assert_stopped(&state, 2, "lua.own_error");
    state = sample_start(ROOM, "function on_start()\nerror('no')\nend");
    assert_stopped(&state, 2, "lua.own_error");
}

TEST(hooks_that_cause_each_other_for_ever_are_stopped) {
    maze_state state = sample_start(ROOM, "function on_leave(x, y)\ngame.move_player(x, y)\nend");
    walk(&state, "r");
    assert_stopped(&state, 2, "script.endless_hooks");
}

TEST(the_steps_that_hooks_use_are_counted) {
    maze_state state = sample_start(ROOM, "function on_step(x) for _ = 1, x * 1000 do end end");
    walk(&state, "r");
    const int64_t first = state.script_notes.steps;
    walk(&state, "r");
    assert_true(first >= 2000 && state.script_notes.steps > 2 * first);
}

TEST(hooks_that_each_stay_within_their_budget_cannot_slow_the_game_down) {
    static const char *const HEAVY[] = {
        "function on_tick()\nfor _ = 1, 100000 do end\nend",
        "function on_timer()\nfor _ = 1, 100000 do end\nend\n"
        "function on_start() for _ = 1, 64 do game.after(1, 'all at once') end end",
    };
    for (int i = 0; i < COUNT_OF(HEAVY); i++) {
        maze_state state = sample_start(ROOM, HEAVY[i]);
        pass_ticks(&state, TICKS_PER_SECOND);
        assert_stopped(&state, 2, "script.too_slow");
        assert_true(state.script_notes.steps <= SCRIPT_LOAD_MOST + (int64_t)state.tick * SCRIPT_TICK_STEPS);
    }
}

TEST(time_works_off_the_load_of_a_heavy_hook) {
    maze_state state = sample_start(ROOM, "function on_start() game.after(60, 'again') end\n"
                                          "function on_timer() for _ = 1, 100000 do end on_start() end");
    while (state.script_notes.steps < (int64_t)2 * SCRIPT_LOAD_MOST) {
        pass_ticks(&state, 60);
        assert_int_equal(state.phase, MAZE_PLAYING);
    }
}

TEST(undo_does_not_add_up_the_load_of_the_moves_that_it_plays_again) {
    maze_state state =
        sample_start(LANE("S......") BY_MOVES, "function on_step() for _ = 1, 100000 do end end");
    for (int i = 0; state.script_notes.steps < (int64_t)2 * SCRIPT_LOAD_MOST; i++) {
        walk(&state, i % 2 ? "l" : "r");
        pass_ticks(&state, TICKS_PER_SECOND);
        assert_int_equal(state.phase, MAZE_PLAYING);
    }
    const int moves = state.moves;
    maze_act(&state, MAZE_UNDO);
    assert_null(maze_script_fault(&state));
    assert_int_equal(state.moves, moves - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_gives_back_each_earlier_position),
        cmocka_unit_test(a_copy_of_a_run_and_a_run_from_a_replays_bytes_go_on_alike),
        cmocka_unit_test(the_hash_covers_all_that_a_script_keeps),
        cmocka_unit_test(state_lasts_for_a_level_and_run_for_the_run),
        cmocka_unit_test(a_fault_stops_the_level_on_that_tick_whatever_the_shield),
        cmocka_unit_test(a_fault_in_the_shop_or_at_the_start_stops_the_level_too),
        cmocka_unit_test(hooks_that_cause_each_other_for_ever_are_stopped),
        cmocka_unit_test(the_steps_that_hooks_use_are_counted),
        cmocka_unit_test(hooks_that_each_stay_within_their_budget_cannot_slow_the_game_down),
        cmocka_unit_test(time_works_off_the_load_of_a_heavy_hook),
        cmocka_unit_test(undo_does_not_add_up_the_load_of_the_moves_that_it_plays_again),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
