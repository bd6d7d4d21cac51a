// Loading files, and what passes between a script and its host.
#include "tests/engine/script/trial.h"

#include "engine/base/buffer.h"

#include <pthread.h>
#include <string.h>

#define FILE_OF(name, bytes)                            \
    {                                                   \
        name, {                                         \
            (const uint8_t *)(bytes), sizeof(bytes) - 1 \
        }                                               \
    }

TEST(a_file_loads_however_it_was_saved) {
    expect_output("\xef\xbb\xbfprint('ışık')\r\nprint(#[[a\r\nb]])\r\n", "ışık|3");
    expect_output("-- T\xfcrk\xe7\x65\r\nprint('\xfd\xfe\xfdk')", "ışık");
    expect_output("", "");
    expect_fault("\xef\xbb\xbf\r\n\r\nerror()", 3, "lua.own_error");
    trial tried = {0};
    const script_file wide = FILE_OF("rules.lua", "\xff\xfep\0r\0i\0n\0t\0'\0\x5f\x01'\0");
    script_free(script_load(&TRIAL_HOST, &wide, 1, &tried, &tried.fault));
    assert_string_equal(tried.printed, "ş");
}

TEST(what_is_not_source_is_refused) {
    expect_fault("\x1bLuaT", 0, "lua.bytecode");
    expect_fault("\x89PNG\r\n\x1a\n\x01", 0, "lua.not_text");
    expect_fault("\nlocal _sandbox_charge = print", 2, "lua.reserved_name");
}

TEST(a_long_file_loads_and_keeps_its_line_numbers) {
    buffer source = {0};
    for (int i = 0; i < 1000; i++) {
        buffer_printf(&source, "function f%d(x)\r\n  if x > 0 then return #'ab' .. x end\r\nend\r\n", i);
    }
    buffer_append_text(&source, "function go() error(f999(7)) end");
    assert_string_equal(expect_fault(buffer_text(&source), 3001, "lua.own_error").arguments[0], "27");
    buffer_printf(&source, "%*s", SCRIPT_FILE_MOST, "");
    expect_fault(buffer_text(&source), 0, "lua.too_large");
    buffer_free(&source);
}

TEST(files_share_globals_and_a_fault_names_its_own) {
    const script_file files[] = {FILE_OF("pack.lua", "function half(n)\nreturn n // 0 end function go() end"),
                                 FILE_OF("level.lua", "function go() half(1) end")};
    trial tried = {0};
    tried.loaded = script_load(&TRIAL_HOST, files, COUNT_OF(files), &tried, &tried.fault);
    assert_false(trial_run(&tried, 0, NULL));
    assert_memory_equal(script_fault_line(&tried.fault, test_phrases(LANG_TURKISH)).text, "pack.lua:2: ", 12);
    script_free(tried.loaded);
}

TEST(values_pass_both_ways) {
    expect_hook_output("state.n = game.add(1, 4 / 2) state[2.0] = -1\n"
                       "print(state.n, state['2'], state.unset, game.echo(5), game.echo('a', false))",
                       "3 -1 0 5 a false");
    static const script_value RESULTS[] = {
        {SCRIPT_BOOLEAN}, {SCRIPT_INTEGER, 7}, {SCRIPT_OTHER}, {SCRIPT_NIL}};
    trial tried = {0};
    assert_true(trial_load(&tried, "function go(x) return ({false, 7, 'text'})[x] end"));
    for (int i = 0; i < COUNT_OF(RESULTS); i++) {
        script_value result;
        assert_true(trial_run(&tried, i + 1, &result));
        assert_int_equal(result.type, RESULTS[i].type);
        assert_int_equal(result.integer, RESULTS[i].integer);
    }
    script_free(tried.loaded);
}

TEST(a_wrong_request_is_a_fault_at_its_line) {
    static const char *const CASES[][2] = {
        {"\ngame.add(1)", "lua.needs_integer"},          {"\ngame.add(1, 1.5)", "lua.needs_integer"},
        {"\ngame.add(1, 1 << 31)", "lua.needs_integer"}, {"\ngame.echo({})", "lua.needs_text"},
        {"\ngame.echo('a', 1)", "lua.needs_boolean"},    {"\ngame.add(1, 2, 3)", "lua.too_many_arguments"},
        {"\ngame.ad(1, 2)", "lua.misspelt_function"},    {"\ngame.teleport()", "lua.unknown_function"},
        {"\nreturn game.refuse()", "lua.own_error"},     {"\nstate.n = true", "lua.store_needs_integer"},
        {"\nstate[{}] = 1", "lua.bad_store_name"},       {"\npairs(state)", "lua.store_is_no_list"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expect_hook_fault(CASES[i][0], 2, CASES[i][1]);
    }
    expect_fault("state.n = 1", 1, "lua.only_in_hooks");
    expect_fault("game.add(1, 2)", 1, "lua.only_in_hooks");
    expect_fault("go = 1", 0, "lua.hook_is_no_function");
}

TEST(a_fault_in_an_inner_hook_stops_the_outer_one) {
    expect_fault("function go(x) if x == 1 then\nerror() end\ngame.again(1) error() end", 2, "lua.own_error");
}

TEST(a_misspelt_hook_is_noticed) {
    trial tried = {0};
    script_fault warning;
    assert_true(trial_load(&tried, "function go() end\nfunction onstep() end"));
    assert_true(script_find_misspelt_hook(tried.loaded, &warning));
    assert_int_equal(warning.line, 2);
    assert_string_equal(warning.arguments[1], "on_step");
    script_free(tried.loaded);
}

enum { THREADS = 4, CALLS = 500 };

static const char COUNTER[] = "function go(x)\n"
                              "  local t = {} for i = 1, 20 do t['k' .. i] = x end\n"
                              "  assert(x % 5 > 0) state.sum = state.sum + t.k20\n"
                              "end";

static void *count(void *context) {
    trial *self = context;
    const bool is_shared = self->loaded != NULL;
    if (is_shared || trial_load(self, COUNTER)) {
        for (int i = 0; i < CALLS; i++) {
            trial_run(self, i % 5, NULL);
        }
    }
    script_free(is_shared ? NULL : self->loaded);
    return NULL;
}

TEST(threads_share_a_script_or_load_their_own) {
    static trial owner, trials[THREADS];
    pthread_t threads[THREADS];
    assert_true(trial_load(&owner, COUNTER));
    for (int i = 0; i < THREADS; i++) {
        trials[i].loaded = i % 2 ? owner.loaded : NULL;
        assert_int_equal(pthread_create(&threads[i], NULL, count, &trials[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(trials[i].state[0].value, 2 * CALLS);
    }
    script_free(owner.loaded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_loads_however_it_was_saved),
        cmocka_unit_test(what_is_not_source_is_refused),
        cmocka_unit_test(a_long_file_loads_and_keeps_its_line_numbers),
        cmocka_unit_test(files_share_globals_and_a_fault_names_its_own),
        cmocka_unit_test(values_pass_both_ways),
        cmocka_unit_test(a_wrong_request_is_a_fault_at_its_line),
        cmocka_unit_test(a_fault_in_an_inner_hook_stops_the_outer_one),
        cmocka_unit_test(a_misspelt_hook_is_noticed),
        cmocka_unit_test(threads_share_a_script_or_load_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
