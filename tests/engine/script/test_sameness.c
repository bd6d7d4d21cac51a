// What plain Lua leaves to the run or to the machine is fixed here, or refused with advice.
#include "tests/engine/script/trial.h"

#include <stdio.h>

TEST(keys_come_in_one_order_however_the_table_was_made) {
    static const char *const TABLES[] = {
        "{b = 1, [true] = 1, [2] = 1, a = 1, [-1.5] = 1, [false] = 1, B = 1, [10] = 1, ['ç'] = 1}",
        "{['ç'] = 1, [10] = 1, B = 1, [false] = 1, [-1.5] = 1, a = 1, [2] = 1, [true] = 1, b = 1, gone = "
        "nil}"};
    for (int i = 0; i < 2 * COUNT_OF(TABLES); i++) {
        char body[300];
        snprintf(body, sizeof body, "local t = %s for key in %s do print(key) end", TABLES[i / 2],
                 i % 2 ? "pairs(t)" : "next, t");
        expect_hook_output(body, "-1.5|2|10|B|a|b|ç|false|true");
    }
}

TEST(tables_and_functions_as_keys_come_oldest_first_in_every_call) {
    trial tried = {0};
    assert_true(trial_load(&tried, "local OLD = {}\n"
                                   "function go(x)\n"
                                   "  local set, litter = {[OLD] = 0}, {}\n"
                                   "  for i = 1, 30 do\n"
                                   "    for j = 1, x % 9 do litter[#litter + 1] = {j, j} end\n"
                                   "    set[i % 2 == 0 and {} or function() return i end] = i\n"
                                   "  end\n"
                                   "  local last = -1\n"
                                   "  for _, i in pairs(set) do assert(i == last + 1) last = i end\n"
                                   "end"));
    for (int x = 0; x < 100; x++) {
        assert_true(trial_run(&tried, x, NULL));
    }
    script_free(tried.loaded);
}

TEST(no_address_shows) {
    expect_hook_output("print({}, print, state, tostring({}), ('%s'):format(go))",
                       "table function userdata table function");
    expect_hook_fault("print(('%p'):format({}))", 1, "lua.unknown_format");
    assert_string_equal(expect_hook_fault("error({})", 1, "lua.own_error").arguments[0], "table");
}

TEST(ties_in_a_sort_keep_their_order) {
    expect_hook_output("local t = {} for i = 1, 300 do t[i] = i end\n"
                       "table.sort(t, function(a, b) return a % 3 < b % 3 end)\n"
                       "for i = 1, 99 do assert(t[i] < t[i + 1]) end print(t[1], t[101], t[201])",
                       "3 1 2");
    expect_hook_output("local t = {1, 2, 3, 4, 5} table.sort(t, function() return true end) print(#t)", "5");
}

TEST(a_length_depends_only_on_what_the_table_holds) {
    expect_hook_output("local grown, shrunk = {}, {1, 2, 3, 4, 5, 6, 7}\n"
                       "grown[1], grown[2], grown[7] = 1, 2, 7\n"
                       "for i = 3, 6 do shrunk[i] = nil end\n"
                       "print(#grown, #shrunk, #{1, 2, nil, nil, nil, nil, 7})",
                       "2 2 2");
}

TEST(numbers_are_exact_or_refused) {
    expect_hook_output("print(0 / 0, -(0 / 0), ('%.17g'):format(1.1^10))", "nan nan 2.5937424601000019");
    expect_hook_fault("print(2^0.3)", 1, "lua.inexact_power");
}

TEST(strings_compare_by_their_bytes) {
    expect_hook_output("print('Z' < 'a', 'z' < 'ç', 'ı' < 'i')", "true true false");
}

TEST(what_is_left_out_says_what_to_use) {
    static const char *const CASES[][2] = {
        {"math.random(3)", "lua.no_random"},
        {"math.sin(1)", "lua.no_inexact_math"},
        {"math.exp(1)", "lua.no_inexact_math"},
        {"os.time()", "lua.no_outside"},
        {"io.open('x')", "lua.no_outside"},
        {"debug.sethook()", "lua.no_outside"},
        {"collectgarbage('count')", "lua.no_outside"},
        {"require('x')", "lua.no_loading"},
        {"load('return 1')", "lua.no_loading"},
        {"pcall(go)", "lua.no_catching"},
        {"xpcall(go, go)", "lua.no_catching"},
        {"coroutine.wrap(go)", "lua.no_coroutines"},
        {"setmetatable({}, {__gc = go})", "lua.no_metatables"},
        {"rawset(_G, 'x', 1)", "lua.no_metatables"},
        {"string.dump(go)", "lua.no_binary"},
        {"utf8.len('a')", "lua.no_utf8"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expect_hook_fault(CASES[i][0], 1, CASES[i][1]);
        expect_fault(CASES[i][0], 1, CASES[i][1]);
    }
}

TEST(a_hook_cannot_change_a_global_or_a_table_of_the_file) {
    expect_fault("count = 0\nfunction go()\ncount = count + 1\nend", 3, "lua.global_changed");
    expect_hook_fault("\nfresh = 1", 2, "lua.global_changed");
    static const char *const CHANGES[] = {
        "t[1] = 2",
        "t.new = 1",
        "t.inner.n = nil",
        "table.insert(t, 1)",
        "table.remove(t)",
        "table.sort(t)",
        "table.move(t, 1, 1, 2)",
        "next(keyed).n = 1",
        "hidden().n = 1",
        "math.pi = 3",
        "game.add = nil",
        "methods.n = 1",
        "select(2, kept()).n = 1",
    };
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        char source[400];
        snprintf(source, sizeof source,
                 "local t, keyed, methods, kept = {2, 1, inner = {n = 1}}, {[{}] = 1}, string, pairs({{}})\n"
                 "string = nil do local own = {} function hidden() return own end end\n"
                 "function go() %s end",
                 CHANGES[i]);
        expect_fault(source, 3, "lua.table_changed");
    }
}

TEST(a_function_that_assigns_an_outer_local_is_refused_before_it_runs) {
    static const char *const SOURCES[] = {
        "local n = 0 function on_step()\nn = n + 1 end",
        "local n = 0 function on_step() return function() return function()\nn = 1 end end end",
        "local function counter() local n = 0 return function()\nn = n + 1 end end TOOLS = {{counter()}}",
        "local n local function deep()\nn = 1 end function on_step() deep() end",
        "local n string.sneak = function()\nn = 1 end string = nil",
    };
    for (int i = 0; i < COUNT_OF(SOURCES); i++) {
        assert_string_equal(expect_fault(SOURCES[i], 2, "lua.local_changed").arguments[0], "n");
    }
    expect_fault("function on_step()\n_ENV = {} end", 2, "lua.local_changed");
    expect_output("local n = 0 local function up() n = n + 1 end up() function go() print(n) end", "1");
}

TEST(an_iterator_that_the_file_keeps_has_no_position) {
    expect_output("local step = pairs({'a', 'b'}) function go() print(step()) print(step()) end", "1 a|1 a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_come_in_one_order_however_the_table_was_made),
        cmocka_unit_test(tables_and_functions_as_keys_come_oldest_first_in_every_call),
        cmocka_unit_test(no_address_shows),
        cmocka_unit_test(ties_in_a_sort_keep_their_order),
        cmocka_unit_test(a_length_depends_only_on_what_the_table_holds),
        cmocka_unit_test(numbers_are_exact_or_refused),
        cmocka_unit_test(strings_compare_by_their_bytes),
        cmocka_unit_test(what_is_left_out_says_what_to_use),
        cmocka_unit_test(a_hook_cannot_change_a_global_or_a_table_of_the_file),
        cmocka_unit_test(a_function_that_assigns_an_outer_local_is_refused_before_it_runs),
        cmocka_unit_test(an_iterator_that_the_file_keeps_has_no_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
