#include "tests/game/maze/mechanics/script/sample.h"

bool sample_load(const char *level, const char *lua) {
    buffer text = {0};
    buffer_printf(&text, "[level]\nscript = rules.lua\n%s", level);
    const bool loaded = SAMPLE_LOAD({"pack.ini", "[level]\ncoins = 0\n[shop]\nshield = 0\n"},
                                    {"a.ini", buffer_text(&text)}, {"rules.lua", lua});
    buffer_free(&text);
    return loaded;
}

maze_state sample_start(const char *level, const char *lua) {
    sample_load(level, lua);
    assert_no_problems(&sample_problems);
    return start_level(sample_pack.levels, 1);
}

int kept(const maze_state *state, const char *name) {
    if (maze_script_fault(state)) {
        fail_msg("%s", script_fault_line(maze_script_fault(state), test_phrases(LANG_ENGLISH)).text);
    }
    return variables_get(state->script.variables.items, state->script.variables.count, name);
}

maze_state sample_run(const char *level, const char *statements) {
    buffer lua = {0};
    buffer_printf(&lua, "function on_start() %s state.finished = 1 end", statements);
    const maze_state state = sample_start(level, buffer_text(&lua));
    buffer_free(&lua);
    assert_int_equal(kept(&state, "finished"), 1);
    return state;
}

void assert_stopped(const maze_state *state, int line, const char *key) {
    const script_fault *fault = maze_script_fault(state);
    assert_string_equal(fault ? fault->key : "no fault", key);
    assert_string_equal(state->script_notes.fault.file, "rules.lua");
    assert_int_equal(state->script_notes.fault.line, line);
    assert_int_equal(state->phase, MAZE_LOST);
}
