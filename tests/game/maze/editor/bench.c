#include "tests/game/maze/editor/bench.h"

#include <string.h>

edit_state *bench_open_path(const char *path) {
    static edit_state edit;
    static diag_list problems;
    edit_close(&edit);
    assert_no_problems(&problems);
    problems.phrases = test_phrases(LANG_ENGLISH);
    assert_true(edit_open(&edit, path, &problems));
    return &edit;
}

edit_state *bench_open(const char *text) {
    return bench_open_path(test_write_file(test_scratch_folder().text, "level.ini", text).text);
}

void bench_run(edit_state *edit, editor_command_kind kind, int index) {
    assert_true(edit_run_command(edit, (editor_command){kind, index}));
}

void bench_choose(edit_state *edit, const char *brush) {
    int index = 0;
    while (strcmp(brush_at(index).name, brush) != 0) {
        assert_true(++index < brush_count());
    }
    bench_run(edit, DO_BRUSH, index);
}

void bench_stroke(edit_state *edit, cell from, cell to) {
    edit_move_cursor(edit, from);
    edit_begin_stroke(edit, false);
    edit_move_cursor(edit, to);
    edit_end_stroke(edit);
}

void bench_erase(edit_state *edit, cell at) {
    edit_move_cursor(edit, at);
    edit_begin_stroke(edit, true);
    edit_end_stroke(edit);
}

void bench_drag(edit_state *edit, map_mark mark, cell from, cell to) {
    for (edit->brush = 0; brush_at(edit->brush).mark != mark;) {
        edit->brush++;
    }
    bench_stroke(edit, from, to);
}

void bench_set(edit_state *edit, section_ref in, const char *name, const char *value) {
    field fields[SECTION_MOST_FIELDS];
    for (int i = fields_of(&edit->doc, in, fields) - 1; i >= 0; i--) {
        if (strcmp(field_name(&fields[i]).text, name) == 0) {
            value_set(&edit->doc, &fields[i], value);
            edit_commit(edit);
            return;
        }
    }
    fail_msg("[%s] has no %s", in.name, name);
}

live_check_status bench_verdict(edit_state *edit) {
    while (live_check_step(&edit->check, &edit->doc, LIVE_CHECK_LONGEST_WAIT)) {
    }
    return edit->check.verdict;
}
