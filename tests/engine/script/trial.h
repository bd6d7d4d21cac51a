// A small host for trying scripts. Its hook is `go(x)`, its store is `state`, and `game` has add(a, b),
// echo(text, flag), refuse() and again(), which runs `go` from inside.
#pragma once

#include "engine/script/script.h"
#include "tests/support/test.h"

enum { TRIAL_NAMES_MOST = 8 };

// The context of a call.
typedef struct {
    script *loaded;
    char printed[2 * SCRIPT_TEXT_MOST]; // the lines, with | between them
    struct {
        char name[16];
        int value;
    } state[TRIAL_NAMES_MOST];
    script_fault fault;
} trial;

extern const script_host TRIAL_HOST;

bool trial_load(trial *self, const char *source); // as rules.lua
bool trial_run(trial *self, int x, script_value *result);

// These load `source` and run `go`, if there is one. Those that take a `body` make it the lines of `go`.
void expect_output(const char *source, const char *printed);
void expect_hook_output(const char *body, const char *printed);
script_fault expect_fault(const char *source, int line, const char *key);
script_fault expect_hook_fault(const char *body, int line, const char *key);

// Each case is a list of expressions, and what `print` makes of it with blanks for tabs.
void expect_values(const char *const cases[][2], int count);
