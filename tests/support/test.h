// cmocka, with the headers that it expects before it, and helpers for every test program.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/resource.h>

#include <cmocka.h>

#include "engine/os/files/path.h"
#include "game/lang/lang.h"

#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))

// The real phrases, loaded once.
const phrasebook *test_phrases(lang_id language);

// A new empty folder that is removed when the program ends.
os_path test_scratch_folder(void);

// Writes `text` to `name` inside `folder`, making folders as needed, and returns the path.
os_path test_write_file(const char *folder, const char *name, const char *text);

int test_count_entries(const char *folder); // 0 if there is no such folder

// From now on a write that makes a file larger fails, as on a full disk. RLIM_INFINITY lifts the limit.
bool test_limit_file_size(rlim_t bytes);

// Fails, printing the list, unless it holds a problem with this key. Returns the first that has it.
const diag *assert_problem(const diag_list *problems, const char *key);
void assert_no_problems(const diag_list *problems);

// The list holds this one problem, whose message has `mentions` in it. A NULL key stands for any.
void assert_only_problem(const diag_list *problems, const char *key, int line, const char *mentions);
