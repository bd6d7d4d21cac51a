// Ordinary Lua gives what Lua 5.4 gives, though its source is rewritten and its library is our own.
#include "tests/engine/script/trial.h"

#include <string.h>

TEST(operators_keep_their_meaning_and_precedence) {
    static const char *const CASES[][2] = {
        {"7 // 2, -7 // 2, 7 % -3, 7 / 2, 6 / 2, 5.5 % 2", "3 -4 -2 3.5 3.0 1.5"},
        {"9 // -2 * 3, 9 % #'ab' + 1, 9 // (1 + 1)^2, 9.0 // 0, 9 % -'4'", "-15 2 2.0 inf -3"},
        {"2^10, -2^2, 2^-1, 2^3^2, 9^0.5, 0^0, 2 * 3^2", "1024.0 -4.0 0.5 512.0 3.0 1.0 18.0"},
        {"#'abc', #{1, 2}, -#'ab', #'ab' + 1, 2^#'abc', #'a' .. #'bc', not #''", "3 2 -2 3 8.0 12 false"},
        {"1 .. 2, 'a' .. 1 + 2 .. 'b', 'a' .. 'b' == 'ab', 1.5 .. '', 'x' .. -1", "12 a3b true 1.5 x-1"},
        {"('a' .. 'b') .. ('c' .. 2^1), 'a'..[[b]]", "abc2.0 ab"},
        {"5 & 3, 5 | 3, 5 ~ 3, ~0, 1 << 62, -1 >> 63", "1 7 6 -1 4611686018427387904 1"},
        {"math.maxinteger + 1 == math.mininteger, 1 == 1.0, 0x10, 1e2, 0x.8p1", "true true 16 100.0 1.0"},
        {"'10' + 1, 2 * '1.5', -'3', '7' // '2', '7' % 4, '2'^3, '1' / 2, '5' - 1",
         "11 3.0 -3 3 3 8.0 0.5 4"},
        {"'# .. ^ ... end', \"\\\"--\", [==[]] #]==] --[[ # ]]", "# .. ^ ... end \"-- ]] #"},
    };
    expect_values(CASES, COUNT_OF(CASES));
}

TEST(the_library_answers_as_lua_does) {
    static const char *const CASES[][2] = {
        {"type(nil), type(print), tostring(true), 1e15, 1e100, -0.0, 1 / 0",
         "nil function true 1e+15 1e+100 -0.0 inf"},
        {"tonumber(' 12 '), tonumber('1e1'), tonumber('x'), tonumber('-fF', 16), tonumber('2', 2)",
         "12 10.0 nil -255 nil"},
        {"select('#', 1, nil), select(-1, 1, 2), select(2, 'a', 'b', 'c')", "2 2 b c"},
        {"assert(1, 2)", "1 2"},
        {"math.floor(-1.5), math.ceil(1.2), math.abs(-3), math.max(1, 5, 2), math.sqrt(16)", "-2 2 3 5 4.0"},
        {"('hello'):sub(2, -2), ('hello'):sub(-2), ('hi'):sub(9) == '', ('hi'):byte(1, -1)",
         "ell lo true 104 105"},
        {"('ab'):rep(2, '-'), ('işI'):upper(), ('IŞ'):lower(), ('ab'):reverse(), string.char(65)",
         "ab-ab IşI iŞ ba A"},
        {"('abc'):find('x'), ('a.c'):find('.', 1, true), ('abab'):find('ab', 2)", "nil 2 3 4"},
        {"('%3d|%-3d|%03d|%+d|%x|%c|%%'):format(1, 2, -3, 4, 255, 65)", "  1|2  |-03|+4|ff|A|%"},
        {"('%.2f %g %e %5.2s %s'):format(2 / 3, 0.5, 1234.5, 'abc', nil)", "0.67 0.5 1.234500e+03    ab nil"},
        {"table.concat({1, 'b', 2.5}, ','), table.pack(1, nil).n, table.unpack({1, 2, 3}, 2)",
         "1,b,2.5 2 2 3"},
        {"table.concat(table.move({1, 2, 3}, 1, 3, 2)), table.remove({}), next({})", "1123 nil nil"},
    };
    expect_values(CASES, COUNT_OF(CASES));
}

TEST(every_kind_of_statement_runs) {
    static const char *const CASES[][2] = {
        {"for i = 3, 1, -1 do if i == 2 then goto continue end local n = i print(n) ::continue:: end", "3|1"},
        {"local i = 0 repeat local n = i; i = i + 1 until n == 2 print(i)", "3"},
        {"local i = 0 repeat repeat i = i + 1 until true until (function() return i > 1 end)() print(i)",
         "2"},
        {"local i = 0 ::top:: i = i + 1 if i < 3 then goto top end print(i)", "3"},
        {"while true do do break end end if false then elseif nil then else print('c') end", "c"},
        {"local n <const> = 2 local function f(a, ...) return a, select('#', ...), ... end print(f(n, nil, "
         "3))",
         "2 2 nil 3"},
        {"local n = 0 local function up() n = n + 1 end up() up() print(n)", "2"},
        {"local box = {n = 1} function box:grow(by) self.n = self.n + by end box:grow(2) print(box.n)", "3"},
        {"local t = {1, 3} table.insert(t, 4) table.insert(t, 2, 2) print(table.remove(t, 1), "
         "table.concat(t))",
         "1 234"},
        {"local t = {a = 1, b = 2} for k in pairs(t) do t.a, t.b = nil print(k) end", "a"},
        {"local function f(n) return n == 0 and 0 or 1 + f(n - 1) end print(f(900))", "900"},
        {"print(missing) -- a comment with no end of line", "nil"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expect_hook_output(CASES[i][0], CASES[i][1]);
    }
}

// Lua 5.4.4 loses its place if its stack grows in the middle of a `..`.
TEST(joining_works_at_every_depth_of_the_stack) {
    expect_output(
        "local function down(n) if n > 0 then return #('a' .. n .. 'b') + down(n - 1) end return 0 end\n"
        "function go() print(down(999)) end",
        "4887");
}

TEST(constant_tables_read_like_any_other) {
    expect_output("local WAYS = {{0, 1}, {1, 0}, name = 'ways'}\n"
                  "SQUARES = {} for i = 1, 3 do SQUARES[i] = i * i end\n"
                  "function go()\n"
                  "  for i, way in ipairs(WAYS) do print(i, table.unpack(way)) end\n"
                  "  for key in pairs(WAYS) do print(key) end\n"
                  "  print(#SQUARES, table.concat(SQUARES, ','), next(SQUARES))\n"
                  "end",
                  "1 0 1|2 1 0|1|2|name|3 1,4,9 1 1");
}

TEST(a_flood_fill_of_a_large_room_fits_the_budget) {
    expect_hook_output("local seen, queue, head = {[0] = true}, {0}, 1\n"
                       "while queue[head] do\n"
                       "  local at = queue[head]\n"
                       "  head = head + 1\n"
                       "  for _, to in ipairs({at - 1, at + 1, at - 41, at + 41}) do\n"
                       "    if to >= 0 and to < 41 * 41 and not seen[to] then\n"
                       "      seen[to] = true\n"
                       "      table.insert(queue, to)\n"
                       "    end\n"
                       "  end\n"
                       "end\n"
                       "print(#queue)",
                       "1681");
}

TEST(a_mistake_is_named_at_its_line_in_the_authors_words) {
    static const char *const CASES[][3] = {
        {"\nlocal t print(t.x)", "lua.runtime_error", "local 't'"},
        {"\nmissing()", "lua.runtime_error", "global 'missing'"},
        {"local n = 0\nn = 1 // n", "lua.runtime_error", ""}, // Lua's words vary with its release
        {"local n = 1\nn = n % 0", "lua.runtime_error", ""},
        {"\nprint('a' + 1)", "lua.not_a_number", "\"a\""},
        {"\nlocal t = {} print('1' + t)", "lua.not_a_number", "table"},
        {"\nprint(('a'):sub())", "lua.runtime_error", "'sub'"},
        {"\nprint('a' .. nil)", "lua.cannot_join", "nil"},
        {"\nprint(#5)", "lua.no_length", "number"},
        {"\nerror('çok kötü')", "lua.own_error", "çok kötü"},
        {"\nassert(false)", "lua.assertion_failed", ""},
        {"\nif x # 1 then end", "lua.syntax_error", "near '#'"},
        {"\nlocal sayı = 1", "lua.foreign_letter", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const script_fault fault = expect_hook_fault(CASES[i][0], 2, CASES[i][1]);
        if (!strstr(fault.arguments[0], CASES[i][2])) {
            fail_msg("%s: %s", CASES[i][0], fault.arguments[0]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operators_keep_their_meaning_and_precedence),
        cmocka_unit_test(the_library_answers_as_lua_does),
        cmocka_unit_test(every_kind_of_statement_runs),
        cmocka_unit_test(joining_works_at_every_depth_of_the_stack),
        cmocka_unit_test(constant_tables_read_like_any_other),
        cmocka_unit_test(a_flood_fill_of_a_large_room_fits_the_budget),
        cmocka_unit_test(a_mistake_is_named_at_its_line_in_the_authors_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
