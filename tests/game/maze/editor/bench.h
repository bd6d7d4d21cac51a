// An edit state on a file in a scratch folder.
#pragma once

#include "tests/support/test.h"

#include "game/maze/editor/commands.h"
#include "game/maze/editor/values.h"

// Each closes the one that was open before.
edit_state *bench_open_path(const char *path);
edit_state *bench_open(const char *text);

void bench_run(edit_state *edit, editor_command_kind kind, int index);
void bench_choose(edit_state *edit, const char *brush);
void bench_stroke(edit_state *edit, cell from, cell to);
void bench_erase(edit_state *edit, cell at);
void bench_drag(edit_state *edit, map_mark mark, cell from, cell to);
void bench_set(edit_state *edit, section_ref in, const char *name, const char *value);
live_check_status bench_verdict(edit_state *edit);

#define assert_text(edit, text) assert_string_equal(buffer_text(&(edit)->doc.bytes), text)
