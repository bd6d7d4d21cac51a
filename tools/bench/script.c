// Times a script's hook, its loading, and how long each kind of runaway takes to be stopped.
#include "engine/script/script.h"
#include "engine/base/json.h"
#include "engine/os/time/clock.h"
#include "tools/bench/bench.h"

#include <stdio.h>
#include <string.h>

enum { CALLS = 200000, LONG_SCRIPT_FUNCTIONS = 200 };

static const char TYPICAL[] = "local WAYS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}\n"
                              "function on_step(x, y)\n"
                              "  for _, way in ipairs(WAYS) do\n"
                              "    if game.tile(x + way[1], y + way[2]) == 'b' then\n"
                              "      state.bells = state.bells + 1\n"
                              "    end\n"
                              "  end\n"
                              "end";

// Each is the body of an endless loop, with an empty table `t`, a string `s` of 4000 bytes and a count `i`.
static const char *const RUNAWAYS[][2] = {
    {"empty_loop", ""},
    {"recursion", "on_step()"},
    {"hidden_state", "count = i"},
    {"tables", "t = {t}"},
    {"entries", "t[-i] = i"},
    {"strings", "t[i] = s .. i"},
    {"floats_as_text", "t = i / 7 .. ''"},
    {"sorting", "t[i] = -i table.sort(t)"},
    {"pairs", "t['k' .. i] = i for _ in pairs(t) do end"},
    {"backtracking", "s:find('.-.-.-y')"},
};

static bool give_mark(script_request *asked) {
    asked->results[0] = script_text(asked->arguments[0].integer > 3 ? "b" : ".");
    return true;
}

static bool give_zero(script_request *asked) {
    asked->results[0] = script_integer(0);
    return true;
}

static const script_host HOST = {"game",
                                 &(const script_function){"tile", "ii", give_mark},
                                 (const char *const[]){"on_step"},
                                 &(const script_store){"state", give_zero, give_zero},
                                 .function_count = 1,
                                 .hook_count = 1,
                                 .store_count = 1};

// Loads `source` and calls its hook `calls` times. Returns the seconds of all that, or -1 if it does not load
// or does not end as expected.
static double time_script(const char *source, int calls, bool should_fault) {
    const double before = clock_cpu_seconds();
    const script_file file = {"rules.lua", {(const uint8_t *)source, strlen(source)}};
    const script_call step = {.arguments = {script_integer(3), script_integer(4)}};
    script_fault fault;
    script *loaded = script_load(&HOST, &file, 1, NULL, &fault);
    bool has_faulted = false;
    for (int i = 0; loaded && i < calls && !has_faulted; i++) {
        has_faulted = !script_run(loaded, &step, NULL, &fault);
    }
    const double seconds = loaded && has_faulted == should_fault ? clock_cpu_seconds() - before : -1;
    script_free(loaded);
    return seconds;
}

static bool write_time(json_writer *json, const char *name, double time) {
    json_ratio(json, name, (int64_t)(time * 1000), 1000);
    return time >= 0;
}

bool bench_script(app *program) {
    (void)program;
    buffer text = {0}, source = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    bool ok =
        write_time(&json, "empty_hook_us", time_script("function on_step() end", CALLS, false) / CALLS * 1e6);
    ok &= write_time(&json, "typical_hook_us", time_script(TYPICAL, CALLS, false) / CALLS * 1e6);
    for (int i = 0; i < LONG_SCRIPT_FUNCTIONS; i++) {
        buffer_printf(&source, "function rule%d(x)\n  if x > 1 then\n    state.n = x\n  end\nend\n", i);
    }
    ok &= write_time(&json, "load_1000_lines_ms", time_script(buffer_text(&source), 0, false) * 1e3);
    json_open_object(&json, "fault_ms");
    for (int i = 0; i < COUNT_OF(RUNAWAYS); i++) {
        buffer_clear(&source);
        buffer_printf(
            &source,
            "local s = ('x'):rep(4000) function on_step() local t = {} for i = 1, math.huge do %s end end",
            RUNAWAYS[i][1]);
        ok &= write_time(&json, RUNAWAYS[i][0], time_script(buffer_text(&source), 1, true) * 1e3);
    }
    json_close_object(&json);
    json_close_object(&json);
    puts(buffer_text(&text));
    buffer_free(&source);
    buffer_free(&text);
    return ok;
}
