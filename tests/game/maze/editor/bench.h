// A desk on a file in a scratch folder.
#pragma once

#include "tests/support/test.h"

#include "game/maze/editor/desk_commands.h"
#include "game/maze/editor/values.h"

// Each closes the desk that was open before.
desk *bench_open_path(const char *path);
desk *bench_open(const char *text);

void bench_drag(desk *work, sketch_mark mark, cell from, cell to);
void bench_set(desk *work, part in, const char *name, const char *value);
ruling bench_verdict(desk *work);

#define assert_text(work, text) assert_string_equal(buffer_text(&(work)->doc.bytes), text)
