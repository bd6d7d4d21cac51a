// Our patterns against those of Lua's own string library.
#include "tests/engine/script/trial.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>

enum { CASES = 5000 };

// describe(seed) makes a pattern and a text, and says what each function finds.
static const char CASE_MAKER[] =
    "local SINGLES = {'a', 'b', '.', '%a', '%d', '%S', '%p', '%W', '%c', '%x', '%u', '%l', '%g', '%(', "
    "'%%',\n"
    "  '[ab]', '[^a]', '[]a]', '[^]]', '[a-c1]', '[%d-]', '[a%-]', '[%s%]]', '[\\xc3-\\xff]', ']', '^', "
    "'$'}\n"
    "local OTHERS = {'()', '%b()', '%baa', '%f[%w]', '%f[^a]', '%f[%c]'}\n"
    "local LETTERS = {'a', 'a', 'a', 'b', 'b', 'F', '1', ' ', '\\n', '(', ')', ']', '-', '%', '^', '$', "
    "'ç'}\n"
    "function describe(seed)\n"
    "  local function roll(n)\n"
    "    seed = seed * 6364136223846793005 + 1442695040888963407\n"
    "    return (seed >> 33) % n + 1\n"
    "  end\n"
    "  local function pick(list) return list[roll(#list)] end\n"
    "  local function items(depth)\n"
    "    local made = ''\n"
    "    for _ = 1, roll(3) do\n"
    "      local kind = roll(8)\n"
    "      made = made .. (kind == 1 and pick(OTHERS) or kind == 2 and depth < 2 and '(' .. items(depth + 1) "
    ".. ')'\n"
    "        or pick(SINGLES) .. pick({'', '', '?', '*', '+', '-'}))\n"
    "    end\n"
    "    return made\n"
    "  end\n"
    "  local pattern = pick({'', '', '', '^', '(.)%1', '(%a*)b?%1'}) .. items(0) .. pick({'', '', '$'})\n"
    "  if pattern:find('^^[?*+-]') then pattern = '%' .. pattern end\n"
    "  local text, said = '', {}\n"
    "  for _ = 2, roll(12) do text = text .. pick(LETTERS) end\n"
    "  local function say(...)\n"
    "    for i = 1, select('#', ...) do said[#said + 1] = tostring((select(i, ...))) end\n"
    "    said[#said + 1] = ';'\n"
    "  end\n"
    "  local start = pick({1, 1, 0, 2, 5, 13, -3, -20})\n"
    "  say(pattern, text, start)\n"
    "  say(text:find(pattern, start))\n"
    "  say(text:match(pattern, start))\n"
    "  for first, second in text:gmatch(pattern, start) do say(first, second) end\n"
    "  say(text:gsub(pattern, pick({'', '<%0%%>', '%1%1', 7, {a = 'A', b = false, 1}}), pick({99, 99, 1, "
    "0})))\n"
    "  say(text:gsub(pattern, function(_, second) return second end))\n"
    "  return table.concat(said, ' ')\n"
    "end\n"
    "function go(seed) print(describe(seed)) end";

TEST(random_patterns_match_as_in_lua) {
    trial tried = {0};
    assert_true(trial_load(&tried, CASE_MAKER));
    lua_State *plain = luaL_newstate();
    luaL_openlibs(plain);
    assert_false(luaL_dostring(plain, CASE_MAKER));
    for (int seed = 1; seed <= CASES; seed++) {
        lua_getglobal(plain, "describe");
        lua_pushinteger(plain, seed);
        lua_pcall(plain, 1, 1, 0);
        tried.printed[0] = 0;
        trial_run(&tried, seed, NULL);
        assert_string_equal(tried.printed, lua_tostring(plain, -1));
        lua_pop(plain, 1);
    }
    lua_close(plain);
    script_free(tried.loaded);
}

TEST(a_malformed_pattern_is_a_fault_even_where_it_is_not_reached) {
    static const char *const PATTERNS[] = {"x%", "x[a",  "x[]",  "x[^]", "x[%]", "x(",
                                           "x)", "x%b(", "x%fa", "x%1",  "(x%1)"};
    for (int i = 0; i < COUNT_OF(PATTERNS); i++) {
        char body[100];
        snprintf(body, sizeof body, "string.match('a', '%s')", PATTERNS[i]);
        assert_string_equal(expect_hook_fault(body, 1, "lua.bad_pattern").arguments[0], PATTERNS[i]);
    }
    expect_hook_fault("string.gsub('a', 'a', '%2')", 1, "lua.bad_replacement");
    expect_hook_fault("string.gsub('a', 'a', '100%')", 1, "lua.bad_replacement");
}

TEST(patterns_keep_to_the_limits) {
    expect_hook_fault("string.find(('a'):rep(4000), ('.-'):rep(20) .. 'b')", 1, "lua.budget_spent");
    expect_hook_fault("string.find(('('):rep(4000), '%b()')", 1, "lua.budget_spent");
    expect_hook_fault("string.gsub(('a'):rep(4000), 'a', '%0%0')", 1, "lua.text_too_long");
    expect_hook_fault("string.match('', ('a?'):rep(201))", 1, "lua.pattern_too_long");
    expect_hook_fault("string.match('', ('()'):rep(33))", 1, "lua.pattern_too_long");
    expect_hook_fault("string.gsub('a', 'a', go)", 1, "lua.calls_too_deep");
}

TEST(an_iterator_that_the_file_keeps_cannot_move_on) {
    expect_fault("local letter = ('abc'):gmatch('.')\nfunction go() letter() end", 2, "lua.table_changed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_patterns_match_as_in_lua),
        cmocka_unit_test(a_malformed_pattern_is_a_fault_even_where_it_is_not_reached),
        cmocka_unit_test(patterns_keep_to_the_limits),
        cmocka_unit_test(an_iterator_that_the_file_keeps_cannot_move_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
