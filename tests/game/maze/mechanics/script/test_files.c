// How a pack names its scripts, and what it is told of their mistakes.
#include "tests/game/maze/mechanics/script/sample.h"

#include "game/maze/rules/codec.h"

TEST(a_levels_script_builds_on_the_packs_and_none_drops_both) {
    SAMPLE_LOAD({"pack.ini", "[level]\nscript = lua/base.lua\n"},
                {"lua/base.lua", "function value() return 1 end function on_start() state.n = value() end"},
                {"more.lua", "local base = on_start\nfunction on_start() base() state.n = state.n + 10 end"},
                {"other.lua", "function value() return 2 end"}, {"a.ini", ROOM},
                {"b.ini", "[level]\nscript = more.lua, other.lua\n" ROOM},
                {"c.ini", "[level]\nscript = lua/base.lua\n" ROOM},
                {"d.ini", "[level]\nscript = none\n" ROOM});
    assert_no_problems(&sample_problems);
    static const int WANTED[] = {1, 12, 1, 0};
    for (int i = 0; i < COUNT_OF(WANTED); i++) {
        const maze_state state = start_level(&sample_pack.levels[i], 1);
        assert_int_equal(kept(&state, "n"), WANTED[i]);
    }
    assert_ptr_equal(sample_pack.levels[0].program, sample_pack.levels[2].program);
    assert_null(sample_pack.levels[3].program);
}

static uint64_t level_hash_with(const char *lua) {
    sample_start(ROOM, lua);
    return maze_level_hash(sample_pack.levels);
}

TEST(a_script_is_the_same_level_however_it_was_saved) {
    const uint64_t plain = level_hash_with("function on_start()\ngame.say('şğ')\nend\n");
    assert_int_equal(level_hash_with("\xef\xbb\xbf"
                                     "function on_start()\r\ngame.say('şğ')\r\nend\r\n"),
                     plain);
    assert_int_equal(level_hash_with("function on_start()\r\ngame.say('\xfe\xf0')\r\nend\r\n"), plain);
    assert_int_not_equal(level_hash_with("function on_start()\ngame.say('şg')\nend\n"), plain);
}

static void assert_told(const char *lua, diag_severity severity, const char *key) {
    assert_int_equal(sample_load(ROOM, lua), severity == DIAG_WARNING);
    const diag *told = assert_problem(&sample_problems, key);
    assert_string_equal(path_name(told->place.file).text, "rules.lua");
    assert_int_equal(told->place.line, 2);
    assert_int_equal(sample_problems.count, 1);
}

TEST(a_script_that_does_not_load_is_one_error_at_its_line) {
    assert_told("function on_step(x)\nif x 1 then end end", DIAG_ERROR, "lua.syntax_error");
    assert_told("function on_step(x)\nif x != 1 then end end", DIAG_ERROR, "lua.foreign_operator");
    assert_told("function on_step(x, y)\nif x && y then end end", DIAG_ERROR, "lua.foreign_operator");
    assert_told("function on_step(x, y)\nif x || y then end end", DIAG_ERROR, "lua.foreign_operator");
    assert_told("function on_step(x)\nif x = 1 then end end", DIAG_ERROR, "lua.single_equals");
    assert_told("function on_step()\nstate.n += 1 end", DIAG_ERROR, "lua.short_assignment");
    assert_told("function on_step()\n// a note\nend", DIAG_ERROR, "lua.foreign_comment");
    assert_told("function on_step()\ngame.say(“hi”) end", DIAG_ERROR, "lua.foreign_letter");
    assert_told("local steps = 0\nfunction on_step() steps = steps + 1 end", DIAG_ERROR, "lua.local_changed");
    assert_told("\nstate.bells = 0", DIAG_ERROR, "lua.only_in_hooks");
    assert_told("\ngame.say('hi')", DIAG_ERROR, "lua.only_in_hooks");
    assert_told("\nwhile true do end", DIAG_ERROR, "lua.budget_spent");
    assert_told("\nrequire('more')", DIAG_ERROR, "lua.no_loading");
}

TEST(a_missing_script_is_an_error_at_its_key) {
    assert_false(SAMPLE_LOAD({"a.ini", "[level]\nscript = gone.lua\n" ROOM}));
    assert_true(sample_problems.count == 1 && sample_problems.items[0].place.line == 2);
}

TEST(a_newcomers_mistake_is_one_warning_at_its_line) {
    static const struct {
        const char *lua, *key;
    } CASES[] = {
        {"\nfunction on_setp() end", "lua.misspelt_hook"},
        {"\nfunction on_buy() end", "script_review.no_such_hook"},
        {"\nfunction onKey() end", "lua.misspelt_hook"},
        {"\nfunction onStep() end", "lua.misspelt_hook"},
        {"\nfunction OnStep() end", "lua.misspelt_hook"},
        {"function on_leave() end\nfunction on_Leave() end", "script_review.no_such_hook"},
        {"--[[ on_update\n]] function on_update() end", "script_review.no_such_hook"},
        {"\nlocal function on_step() end", "script_review.local_hook"},
        {"function on_step() end\nfunction on_step() end", "script_review.hook_twice"},
        {"function on_key()\ngame.opn(1, 1) end", "lua.misspelt_function"},
        {"function on_key()\ngame.teleport(1, 1) end", "lua.unknown_function"},
        {"\nstate = {}", "lua.store_replaced"},
        {"\nlocal run = {lives = 3}", "lua.store_replaced"},
        {"function on_key()\ngame:win() end", "script_review.colon"},
        {"function on_key()\ngame.after(9, 'a') end", "script_review.no_on_timer"},
        {"function on_key() state.bells = 1\nif state.bell == 3 then end end", "script_review.never_set"},
        {"function on_key() run.lives = 1\nprint(run.Lives, 1) end", "script_review.never_set"},
        {"function on_step(x, y)\nif game.tile(x, (y + 1)) == '#' then end end", "script.wall_is_no_tile"},
        {"function on_step(x, y)\nif game.tile(x, y) ~= \"o\" then end end", "script.coin_is_no_tile"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_told(CASES[i].lua, DIAG_WARNING, CASES[i].key);
    }
}

TEST(a_script_that_only_looks_like_a_mistake_gets_no_warning) {
    sample_start(ROOM, "-- game.opn, function on_update\n"
                       "local function on_bell() game.say('game.opn') end\n"
                       "local things = {game = {opn = 1}}\n"
                       "function on_key()\n"
                       "  state.x1, state.x2, state.y1 = things.game.opn, state.x2, state.x1 + state.y1\n"
                       "  state['unrelated'] = state.unrelated on_bell()\n"
                       "end\n");
}

TEST(an_item_that_no_script_hears_of_is_named_once) {
    assert_true(SAMPLE_LOAD({"pack.ini", "[level]\nscript = rules.lua\n[item]\nid = gem\n"},
                            {"rules.lua", "function on_start() end"}, {"a.ini", ROOM}, {"b.ini", ROOM}));
    assert_int_equal(assert_problem(&sample_problems, "item_error.no_script")->place.line, 3);
    assert_int_equal(sample_problems.count, 1);
}

TEST(a_script_that_all_levels_share_is_written_once) {
    buffer lua = {0}, bytes = {0};
    buffer_printf(&lua, "-- %10000d\n", 0);
    assert_true(SAMPLE_LOAD({"pack.ini", "[level]\nscript = rules.lua\n"}, {"rules.lua", buffer_text(&lua)},
                            {"a.ini", ROOM}, {"b.ini", ROOM}, {"c.ini", ROOM}));
    maze_course_write(&bytes, maze_pack_course(&sample_pack));
    assert_in_range(bytes.size, 10000, 12000);
    buffer_free(&lua);
    buffer_free(&bytes);
}

TEST(a_script_is_reviewed_beside_the_errors_of_other_files) {
    assert_false(SAMPLE_LOAD({"a.ini", "[level]\nscript = a.lua\ncoins = many\n" ROOM},
                             {"a.lua", "function on_key() game.opn(1, 1) game.after(1, 'x') end"},
                             {"b.ini", "[level]\nscript = b.lua\n" ROOM},
                             {"b.lua", "function on_timer( 'x"}));
    assert_problem(&sample_problems, "lua.misspelt_function");
    assert_int_equal(sample_problems.errors, 2);
    assert_int_equal(sample_problems.count, 3); // the broken file may well have on_timer
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_levels_script_builds_on_the_packs_and_none_drops_both),
        cmocka_unit_test(a_script_is_the_same_level_however_it_was_saved),
        cmocka_unit_test(a_script_that_does_not_load_is_one_error_at_its_line),
        cmocka_unit_test(a_missing_script_is_an_error_at_its_key),
        cmocka_unit_test(a_newcomers_mistake_is_one_warning_at_its_line),
        cmocka_unit_test(a_script_that_only_looks_like_a_mistake_gets_no_warning),
        cmocka_unit_test(an_item_that_no_script_hears_of_is_named_once),
        cmocka_unit_test(a_script_that_all_levels_share_is_written_once),
        cmocka_unit_test(a_script_is_reviewed_beside_the_errors_of_other_files),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
