// Runs Lua 5.4 so that a call gives the same result on every machine, and reaches nothing but its host.
//
// The host is the game's side: the hooks that a script may define, the functions that it may call, and its
// stores. A store is a set of named integers that the host owns, which a script reads and writes like a
// table. Stores are a script's only memory: once its files have run, all that they made is constant. So one
// loaded script serves any number of runs, and going back in time is a matter of restoring the stores.
//
// A fault is what stops a script: a mistake in it, or the end of its budget of steps. Each call has a new
// budget, and a step is about one word or sign of the source.
//
//     static bool add_coins(script_request *asked) {
//         wallet *mine = asked->context;
//         mine->coins += asked->arguments[0].integer;
//         return true;
//     }
//     static const script_function FUNCTIONS[] = {{"add_coins", "i", add_coins}};
//     static const char *const HOOKS[] = {"on_step"};
//     static const script_host HOST = {"game", FUNCTIONS, HOOKS, .function_count = 1, .hook_count = 1};
//
//     script_fault fault;
//     script *rules = script_load(&HOST, &(script_file){"rules.lua", bytes}, 1, NULL, &fault);
//     const script_call step = {.context = &mine, .arguments = {script_integer(x), script_integer(y)}};
//     if (!rules || !script_run(rules, &step, NULL, &fault)) {
//         puts(script_fault_line(&fault, book).text); // "rules.lua:3: ..."
//     }
#pragma once

#include "engine/base/diag.h"

enum {
    SCRIPT_BUDGET = 1000000,      // steps, for a call and for loading
    SCRIPT_DEPTH_MOST = 1000,     // calls within calls
    SCRIPT_TEXT_MOST = 4096,      // bytes in a string
    SCRIPT_FILE_MOST = 256 << 10, // bytes in a file, and in all the files together
    SCRIPT_FILES_MOST = 8,
    SCRIPT_VALUES_MOST = 6, // arguments or results that pass between the host and a script
};

// SCRIPT_OTHER is a hook's result that the host has no use for, such as a table.
typedef enum { SCRIPT_NIL, SCRIPT_BOOLEAN, SCRIPT_INTEGER, SCRIPT_TEXT, SCRIPT_OTHER } script_type;

typedef struct {
    script_type type;
    int integer;      // also a boolean, as 0 or 1
    const char *text; // copied when the host gives it; lasts until a host function returns when it gets it
} script_value;

static inline script_value script_boolean(bool value) {
    return (script_value){SCRIPT_BOOLEAN, value};
}

static inline script_value script_integer(int value) {
    return (script_value){SCRIPT_INTEGER, value};
}

static inline script_value script_text(const char *value) {
    return (script_value){SCRIPT_TEXT, 0, value};
}

// Plain data in no language, with every unused byte zero. Its place is the same on every machine. Its
// arguments may quote Lua's own message, which can differ between releases of Lua, so do not hash them.
typedef struct {
    char file[128];
    int line;     // from 1; 0 for the file as a whole
    char key[48]; // of the phrase that gives the cause
    char arguments[3][200];
} script_fault;

phrase script_fault_line(const script_fault *fault, const phrasebook *book); // "file:line: cause"

bool script_fault_is_of_budget(const script_fault *fault);

// Gives a fault another cause, at the same place.
#define SCRIPT_RESTATE(fault, ...) script_fault_restate((fault), (const char *const[]){__VA_ARGS__, NULL})
void script_fault_restate(script_fault *fault, const char *const *key_and_arguments);

// What a script asks of a host function or a store.
typedef struct {
    void *context; // of the script_call
    script_value arguments[SCRIPT_VALUES_MOST];
    script_value results[SCRIPT_VALUES_MOST]; // for the host to fill in, from the first
    script_fault *fault;                      // for SCRIPT_REFUSE
    int steps;                                // for the host to set, if the work was more than a moment's
} script_request;

// `return SCRIPT_REFUSE(asked, "phrase.key", arguments...)` faults at the line that asked.
#define SCRIPT_REFUSE(asked, ...) script_refuse((asked), (const char *const[]){__VA_ARGS__, NULL})
bool script_refuse(script_request *asked, const char *const *key_and_arguments);

typedef struct {
    const char *name;
    // A letter for each: i is an integer that fits an int, t is text, b is a boolean. Those after a | may be
    // left out, and are then SCRIPT_NIL. Other arguments are a fault before `call` sees them.
    const char *parameters;
    bool (*call)(script_request *asked);
} script_function;

// For both functions, arguments[0] is the name, which is never empty; `state[3]` has the name "3".
typedef struct {
    const char *name;
    bool (*get)(script_request *asked); // gives results[0]
    bool (*set)(script_request *asked); // takes the integer arguments[1]
} script_store;

// Must outlast the scripts that are loaded with it.
typedef struct {
    const char *library; // the name of the table that holds the functions
    const script_function *functions;
    const char *const *hooks; // their names; 64 at most
    const script_store *stores;
    int function_count, hook_count, store_count;
    // Takes a line from `print`. May be NULL; the script cannot tell.
    void (*print)(void *context, diag_place place, const char *text);
} script_host;

typedef struct {
    const char *name;
    byte_span bytes; // as saved: any encoding that text_decode reads
} script_file;

typedef struct script script;

// Runs the files in order. They share their globals, so a later one can use or replace what an earlier one
// defined. The host's functions and stores are a fault until a hook runs; `context` is only for `print`.
// Keeps nothing of `files`. Returns NULL after a fault.
script *script_load(const script_host *host, const script_file *files, int file_count, void *context,
                    script_fault *fault);
void script_free(script *loaded); // takes NULL

bool script_has_hook(const script *loaded, int hook);
bool script_is_near_hook(const char *name, const char *hook); // so near that it may be a slip of the pen

// Whether a global function's name is nearly that of a hook which is missing. Fills in the warning if so.
bool script_find_misspelt_hook(const script *loaded, script_fault *warning);

typedef struct {
    void *context;                              // for the host's functions
    script_value arguments[SCRIPT_VALUES_MOST]; // as far as the last that is not SCRIPT_NIL
    int hook;                                   // an index into the host's hooks
    int steps_withheld;                         // from SCRIPT_BUDGET, for a host that also limits many calls
} script_call;

// Calls a hook, and allocates nothing. `result` may be NULL; it is nil for a missing hook, and text comes as
// SCRIPT_OTHER. Returns false after a fault, which undoes nothing that the host has done and leaves the
// script fit for other calls.
//
// Threads may share a script, and then take turns. A host function may run a hook of the script that called
// it: that spends the same budget, and its fault also stops the outer call.
bool script_run(script *loaded, const script_call *call, script_value *result, script_fault *fault);

// Of the budget, by the latest call. The same on every machine.
int script_steps_used(const script *loaded);
