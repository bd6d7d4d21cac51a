// No script runs for long or fills memory, and where it is stopped depends on nothing but the script.
#include "tests/engine/script/trial.h"

#include <stdio.h>

TEST(every_endless_loop_is_stopped_at_its_line) {
    static const char *const LOOPS[] = {
        "\nwhile true do end",
        "\nrepeat until false",
        "\nfor _ = 1, math.huge do end",
        "\nfor _ in function() return 1 end do end",
        "\nfor _ in type, 1 do end",
        "\n::top:: goto top",
        "\n::top:: ::other:: ; do goto top end",
        "\nlocal function f() return f() end f()",
        "-- an old Mac's end of line\rwhile true do end",
        "--[==[ ]] ]==] local s = '\\\\' --\nwhile true do end --'",
        "\nlocal _ENV = {} while true do end",
    };
    for (int i = 0; i < COUNT_OF(LOOPS); i++) {
        expect_hook_fault(LOOPS[i], 2, "lua.budget_spent");
        expect_fault(LOOPS[i], 2, "lua.budget_spent");
    }
}

TEST(work_inside_the_library_is_paid_for) {
    expect_hook_fault("table.move({}, 1, math.maxinteger - 1, 1)", 1, "lua.budget_spent");
    expect_hook_fault("table.unpack({}, math.mininteger, math.maxinteger)", 1, "lua.budget_spent");
    expect_hook_output("print(#(''):rep(math.maxinteger))", "0");
    // Each is a few tokens, so it would fit the budget if the function's own work were free.
    static const char *const WORK[] = {
        "table.insert(t, 1, 1)",
        "table.concat(t)",
        "table.sort(t)",
        "table.unpack(t)",
        "pairs(t)",
        "next(t)",
        "s:upper()",
        "s:find('b')",
        "s:byte(1, -1)",
        "s:format()",
        "tonumber(s)",
        "game.echo(s)",
        "print(s)",
        "local _ = s .. 1",
    };
    for (int i = 0; i < COUNT_OF(WORK); i++) {
        char body[200];
        snprintf(
            body, sizeof body,
            "local s, t = ('a'):rep(4000), {} for i = 1, 1000 do t[i] = 1 end\nfor _ = 1, 3000 do %s end",
            WORK[i]);
        expect_hook_fault(body, 2, "lua.budget_spent");
    }
}

TEST(strings_have_a_limit) {
    expect_hook_output("print(#('x'):rep(4096))", "4096");
    expect_hook_fault("local s = 'x'\nwhile true do s = s .. s end", 2, "lua.text_too_long");
    expect_hook_fault("local s = table.concat({('x'):rep(4096), 'x'})", 1, "lua.text_too_long");
    expect_fault("string = nil\nlocal s = ('x'):rep(1 << 40)", 2, "lua.text_too_long");
    expect_hook_fault("print('a\\0b')", 1, "lua.zero_byte");
    expect_hook_fault("print(string.char(0))", 1, "lua.zero_byte");
}

// Running out of bytes would happen at another point on 32 bits.
TEST(steps_run_out_before_memory_does) {
    static const char *const HOARDS[] = {
        "t[i] = i",
        "t[-i], t[i + .5], t[-i - .5] = i, i, i",
        "t = {t}",
        "t = {t, t, t, t, t, t, t, t, t, t, t, t, t, t, t, t, t}",
        "local u = t t = function() return u, i end",
        "t[i] = s .. i",
        "t[i] = {s:byte(1, -1)}",
        "t[i] = pairs(list)",
        "table.move(list, 1, 33, -33 * i, t)",
    };
    for (int i = 0; i < COUNT_OF(HOARDS); i++) {
        char source[500];
        snprintf(source, sizeof source,
                 "local s, list = ('x'):rep(4000), {('x'):rep(33):byte(1, -1)}\n"
                 "local function hoard(n) local t = {} for i = 1, n do %s end return t end\n"
                 "KEPT = hoard(20) function go() hoard(math.huge) end",
                 HOARDS[i]);
        expect_fault(source, 2, "lua.budget_spent");
    }
    expect_fault("KEPT = {} for i = 1, 40000 do KEPT[i] = {} end", 0, "lua.too_much_data");
    expect_hook_fault("local function f(...) return f(1, ...) end f()", 1, "lua.budget_spent");
}

TEST(calls_without_end_are_stopped) {
    expect_fault("function go()\ngo() end", 1, "lua.calls_too_deep");
    expect_hook_fault("\ngame.again()", 2, "lua.calls_too_deep");
    expect_hook_fault("\ntable.sort({1, 2}, go)", 2, "lua.calls_too_deep");
}

// The number is pinned: a replay that ends in this fault must end there in every release.
TEST(the_budget_ends_at_one_point_whatever_ran_before) {
    trial tried = {0};
    assert_true(trial_load(&tried, "function go(x)\n"
                                   "  local t = {}\n"
                                   "  for i = 1, x do\n"
                                   "    t['k' .. i % 20] = {i / 3}\n"
                                   "    for _, item in pairs(t) do state.rounds = i + #item end\n"
                                   "  end\n"
                                   "end"));
    for (int before = 0; before < 200; before += 50) {
        assert_true(trial_run(&tried, before, NULL));
        assert_false(trial_run(&tried, INT32_MAX, NULL));
        assert_int_equal(tried.fault.line, 5);
        assert_int_equal(tried.state[0].value, 732);
    }
    script_free(tried.loaded);
}

TEST(garbage_does_not_pile_up_over_calls) {
    trial tried = {0};
    assert_true(trial_load(&tried, "local s = ('x'):rep(4000)\n"
                                   "function go() for i = 1, 500 do local _ = s .. i end end"));
    for (int i = 0; i < 50; i++) { // 100 MB in all
        assert_true(trial_run(&tried, 0, NULL));
    }
    script_free(tried.loaded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_endless_loop_is_stopped_at_its_line),
        cmocka_unit_test(work_inside_the_library_is_paid_for),
        cmocka_unit_test(strings_have_a_limit),
        cmocka_unit_test(steps_run_out_before_memory_does),
        cmocka_unit_test(calls_without_end_are_stopped),
        cmocka_unit_test(the_budget_ends_at_one_point_whatever_ran_before),
        cmocka_unit_test(garbage_does_not_pile_up_over_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
