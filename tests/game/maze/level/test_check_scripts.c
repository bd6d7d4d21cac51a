// `check` on levels with scripts and powers that a shortcut would misjudge.
#include "tests/support/test.h"

#include "game/maze/level/check/check.h"
#include "game/maze/solver/work.h"

#include <string.h>

#define HEAD "[level]\nscript = a.lua\ncoins = 0\ncoins_required = 0\n"
#define SHOP "[shop]\ncompass = off\ncrystal = off\nshield = off\n"
// The wall at 4,1 shuts off the key and the door.
#define VAULT "[map]\n########\n#S..#KD#\n#...####\n########\n########\n"
#define OPEN "game.open(4, 1)"

#define WINNABLE "\"solvable\": true"
#define NOT_WINNABLE "\"solvable\": false"
#define UNDECIDED "\"solvable\": null"

typedef struct {
    const char *level, *script;
    const char *shows;   // part of the last level's JSON
    const char *problem; // the only one, or NULL
    const char *earlier; // a level before it, or NULL
} example;

static void assert_checks(example given) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "a.lua", given.script);
    test_write_file(folder.text, "2.ini", given.level);
    if (given.earlier) {
        test_write_file(folder.text, "1.ini", given.earlier);
    }
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    buffer json = {0};
    maze_pack pack;
    maze_pack_load(&pack, folder.text, &problems);
    assert_no_problems(&problems);
    check_pack(&pack, &(check_desc){&(json_writer){&json}, .budget = 300 * WORK_MILLION}, &problems);
    if (!strstr(strstr(buffer_text(&json), "\"name\": \"2\""), given.shows)) {
        fail_msg("%s\ngives %s", given.script, buffer_text(&json));
    }
    if (given.problem) {
        assert_problem(&problems, given.problem);
        assert_int_equal(problems.count, 1);
    } else {
        assert_no_problems(&problems);
    }
    maze_pack_free(&pack);
    buffer_free(&json);
    diag_free(&problems);
}

TEST(whatever_opens_the_wall_is_found) {
    static const char *const SCRIPTS[] = {
        "function on_start() " OPEN " end",
        "function on_step(x, y) if y == 2 then " OPEN " end end",
        "function on_start() game.after(1200, 'late') end function on_timer() " OPEN " end",
        "function on_shift() " OPEN " end",
        "function on_step() if game.ticks() > 900 then " OPEN " end end",
        "function on_step() if game.moves() == 21 then " OPEN " end end",
        "function on_tick() state.t = state.t + 1 if state.t == 300 then " OPEN " end end",
        "function on_step() if game.random(5) == 1 then " OPEN " end end",
        "function on_step() game.add_score(1) if game.score() == 9 then " OPEN " end end",
        "function on_step() run.n = run.n + 1 if run.n == 9 then " OPEN " end end",
        "function on_step() state.n = state.n + 1 state[state.n] = 1 if state[40] == 1 then " OPEN " end end",
        "function on_step(x, y, dx, dy) for i = 1, 3 do state['v' .. i] = 1 end " OPEN " end",
        "function on_step(x, y) if y == 2 then game.win() end end",
        "function on_start() game.win() end",
    };
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        assert_checks((example){HEAD SHOP VAULT, SCRIPTS[i], WINNABLE});
    }
}

TEST(a_script_that_never_opens_it_is_proved_not_to) {
    static const char *const SCRIPTS[] = {
        "function on_step(x, y) if y == 3 then " OPEN " end game.add_score(1) end",
        "function on_start() game.after(60, 'again') end function on_timer() game.after(60, 'again') end",
        "function on_step(x, y) if y == 3 and game.ticks() > 900 then " OPEN " end end",
        "function on_start() game.lose() end",
    };
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        assert_checks((example){HEAD SHOP VAULT, SCRIPTS[i], NOT_WINNABLE, "check.not_winnable"});
    }
}

TEST(a_count_without_end_is_undecided) {
    assert_checks((example){HEAD SHOP VAULT,
                            "function on_step() if game.moves() == 1000000 then " OPEN " end end", UNDECIDED,
                            "check.undecided"});
}

TEST(a_refused_step_may_do_the_work_and_is_no_move) {
    assert_checks((example){HEAD SHOP VAULT,
                            "function can_enter(x, y) if y == 2 then state.n = math.min(state.n + 1, 3)\n"
                            "if state.n == 3 then " OPEN " end return false end end",
                            "\"steps\": 5, \"shortest\": true"});
}

TEST(an_item_is_bought_with_the_coins_of_this_level_or_of_an_earlier_one) {
    static const char SCRIPT[] = "function on_item(id) if id == 'pick' then " OPEN " end end";
#define PICK SHOP "[item]\nid = pick\nname = Pick\nprice = 2\n" VAULT
    assert_checks((example){"[level]\nscript = a.lua\ncoins = 2\n" PICK, SCRIPT, WINNABLE});
    assert_checks((example){HEAD PICK, SCRIPT, NOT_WINNABLE, "check.not_winnable"});
    assert_checks((example){HEAD PICK, SCRIPT, UNDECIDED, "check.needs_savings", "[level]\ncoins = 2\n"});
}

TEST(a_value_of_the_run_may_come_from_an_earlier_level) {
    static const char SCRIPT[] = "function on_key() run.sword = 1 end\n"
                                 "function on_start() if run.sword == 1 then " OPEN " end end";
    assert_checks((example){HEAD SHOP VAULT, SCRIPT, NOT_WINNABLE, "check.not_winnable"});
    assert_checks((example){HEAD SHOP VAULT, SCRIPT, UNDECIDED, "check.needs_savings", HEAD "seed = 1\n"});
}

TEST(a_script_may_lay_the_coins_that_the_door_needs) {
    assert_checks((example){"[level]\nscript = a.lua\ncoins = 0\ncoins_required = 1\nshift_seconds = 2\n"
                            "[conveyor]\nline = 3\n[map]\n#######\n#S.K.D#\n#######\n#.#.#.#\n#######\n",
                            "function on_shift() game.place_coin(2, 1) end", WINNABLE});
}

TEST(a_level_may_be_won_by_lasting_until_its_time_is_up) {
    assert_checks((example){HEAD "time_limit_seconds = 3\n" SHOP VAULT,
                            "function on_time_up() if game.player() == 3 then game.win() end end", WINNABLE});
}

TEST(only_a_script_that_draws_is_tried_on_many_seeds) {
    assert_checks(
        (example){HEAD SHOP VAULT, "function on_start() " OPEN " end", "\"random\": false, \"seeds\": 1,"});
    assert_checks((example){HEAD SHOP VAULT,
                            "function on_start() if game.random(4) > 1 then " OPEN " end end",
                            "\"script_random\": true", "check.not_winnable"});
}

TEST(a_fault_is_an_error_and_no_verdict) {
    static const char *const SCRIPTS[] = {
        "function on_start() game.open(99, 99) end",
        "function on_step(x, y) if x == 3 and y == 2 then game.open(99, 99) end end",
        "function on_tick() game.open(99, 99) end",
        "function on_start() game.after(500, 'a') end function on_timer() game.open(99, 99) end",
    };
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        assert_checks((example){HEAD SHOP VAULT, SCRIPTS[i], UNDECIDED, "script.off_board"});
    }
}

TEST(a_power_is_used_where_no_walk_wins_and_never_proved_useless) {
    static const char IDLE[] = "function on_start() end";
    assert_checks((example){HEAD SHOP "[powers]\nthrough_walls = on\n" VAULT, IDLE, WINNABLE});
    assert_checks((example){HEAD SHOP "[powers]\n[tile]\nmark = x\nkind = spikes\n"
                                      "[map]\n########\n#S.xxKD#\n########\n########\n########\n",
                            IDLE, "\"steps\": 5, \"shortest\": false"});
    assert_checks((example){HEAD "shift_seconds = 4\nwarning_seconds = 3\ntime_limit_seconds = 3\n" SHOP
                                 "[powers]\ndashes = 0\n" VAULT
                                 "[frame]\n########\n#S...KD#\n#...####\n########\n########\n",
                            IDLE, WINNABLE});
    assert_checks((example){HEAD SHOP "[powers]\n" VAULT, IDLE, UNDECIDED, "check.undecided"});
}

// The least number of steps comes from a search that was written apart from the game.
TEST(boxes_are_pushed_home_in_the_fewest_steps) {
    static const char SCRIPT[] =
        "function can_enter(x, y, dx, dy)\n"
        "  local here = game.tile(x, y)\n"
        "  if here ~= '$' and here ~= '*' then return end\n"
        "  if game.is_blocked(x + dx, y + dy) then return false end\n"
        "  game.set_tile(x + dx, y + dy, game.tile(x + dx, y + dy) == 'g' and '*' or '$')\n"
        "  game.set_tile(x, y, here == '*' and 'g' or '.')\n"
        "end\n"
        "function on_step() if game.count_tiles('$') == 0 then game.win() end end\n";
#define BOXES                                                                                 \
    HEAD "key = off\ndoor = off\n[step_clock]\n[tile]\nmark = $\nkind = custom\nsolid = on\n" \
         "[tile]\nmark = *\nkind = custom\nsolid = on\n[tile]\nmark = g\nkind = custom\n[map]\n"
    assert_checks((example){BOXES "#######\n#S..#.#\n#.$$..#\n#.#g..#\n#..g..#\n#######\n", SCRIPT,
                            "\"steps\": 13, \"shortest\": true"});
    assert_checks((example){BOXES "#######\n#g..#.#\n#.$.$S#\n#.#...#\n#...#g#\n#######\n", SCRIPT,
                            NOT_WINNABLE, "check.not_winnable"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_opens_the_wall_is_found),
        cmocka_unit_test(a_script_that_never_opens_it_is_proved_not_to),
        cmocka_unit_test(a_count_without_end_is_undecided),
        cmocka_unit_test(a_refused_step_may_do_the_work_and_is_no_move),
        cmocka_unit_test(an_item_is_bought_with_the_coins_of_this_level_or_of_an_earlier_one),
        cmocka_unit_test(a_value_of_the_run_may_come_from_an_earlier_level),
        cmocka_unit_test(a_script_may_lay_the_coins_that_the_door_needs),
        cmocka_unit_test(a_level_may_be_won_by_lasting_until_its_time_is_up),
        cmocka_unit_test(only_a_script_that_draws_is_tried_on_many_seeds),
        cmocka_unit_test(a_fault_is_an_error_and_no_verdict),
        cmocka_unit_test(a_power_is_used_where_no_walk_wins_and_never_proved_useless),
        cmocka_unit_test(boxes_are_pushed_home_in_the_fewest_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
