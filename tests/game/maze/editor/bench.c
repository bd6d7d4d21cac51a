#include "tests/game/maze/editor/bench.h"

#include <string.h>

desk *bench_open_path(const char *path) {
    static desk work;
    static diag_list problems;
    desk_close(&work);
    assert_no_problems(&problems);
    problems.phrases = test_phrases(LANG_ENGLISH);
    assert_true(desk_open(&work, path, &problems));
    return &work;
}

desk *bench_open(const char *text) {
    return bench_open_path(test_write_file(test_scratch_folder().text, "level.ini", text).text);
}

void bench_drag(desk *work, sketch_mark mark, cell from, cell to) {
    for (work->brush = 0; BRUSHES[work->brush] != mark;) {
        work->brush++;
    }
    desk_move_cursor(work, from);
    desk_begin_stroke(work, false);
    desk_move_cursor(work, to);
    desk_end_stroke(work);
}

void bench_set(desk *work, part in, const char *name, const char *value) {
    field fields[PART_MOST_FIELDS];
    for (int i = fields_of(in, fields) - 1; i >= 0; i--) {
        if (strcmp(field_name(&fields[i]).text, name) == 0) {
            value_set(&work->doc, &fields[i], value);
            desk_commit(work);
            return;
        }
    }
    fail_msg("[%s] has no %s", in.name, name);
}

ruling bench_verdict(desk *work) {
    while (judge_work(&work->court, &work->doc, JUDGE_LONGEST_WAIT)) {
    }
    return work->court.verdict;
}
