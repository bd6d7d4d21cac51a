// cmocka, with the headers that it expects before it, and helpers for every test program.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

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

// Fails, printing the list, unless it holds a problem with this key. Returns the first that has it.
const diag *assert_problem(const diag_list *problems, const char *key);
void assert_no_problems(const diag_list *problems);
