// What the parts of the sandbox share. Only this folder includes it.
//
// The functions that take a lua_State run inside a protected call, and leave it by a long jump on a fault. So
// they hold no memory but Lua's.
#pragma once

#include "engine/script/heap.h"
#include "engine/script/script.h"

#include <lauxlib.h>
#include <lua.h>
#include <pthread.h>

struct script {
    lua_State *lua;
    script_heap *heap;
    const script_host *host;
    pthread_mutex_t turn;
    uint64_t hooks; // a bit for each that is defined
    script_fault misspelling;
    char file_names[SCRIPT_FILES_MOST][sizeof((script_fault){0}.file)]; // a chunk is named by its index here
    int file;                                                           // the last to have started running
    bool is_loaded;

    // Of the outermost call that is running:
    bool has_faulted;
    int budget, steps_left;
    int entries; // into the script's functions
    int nesting; // of calls from C into Lua
    void *context;
    script_fault fault;
};

static inline script *script_of(lua_State *lua) {
    return *(script **)lua_getextraspace(lua);
}

// fault.c

void script_fault_fill(script_fault *fault, diag_place place, const char *const *key_and_arguments);
diag_place script_place(lua_State *lua);                  // the line that is running
diag_place script_place_of(lua_State *lua, int function); // where a Lua function is defined
const char *script_store_name(lua_State *lua);            // the first store's, for advice
_Noreturn void script_raise(lua_State *lua, diag_place place, const char *const *key_and_arguments);
_Noreturn void script_raise_syntax_error(lua_State *lua); // from the message that lua_load left
int script_take_lua_error(lua_State *lua);                // the message handler of every protected call

#define RAISE_AT(lua, place, ...) script_raise((lua), (place), (const char *const[]){__VA_ARGS__, NULL})
#define RAISE(lua, ...) RAISE_AT((lua), script_place(lua), __VA_ARGS__)

// operators.c

// The price must follow from what the script can see, and never from how Lua happens to hold it.
static inline void script_charge(lua_State *lua, lua_Unsigned steps) {
    script *self = script_of(lua);
    if (steps > (lua_Unsigned)self->steps_left) {
        RAISE(lua, "lua.budget_spent", NUMERAL(SCRIPT_BUDGET));
    }
    self->steps_left -= (int)steps;
}

// Calls into Lua from C, as lua_call does, within a limit on such calls inside each other.
void script_call_nested(lua_State *lua, int arguments, int results);

lua_Integer script_length(lua_State *lua, int table);
void script_add_arithmetic(lua_State *lua); // to the topmost table, which is the metatable of strings
int script_push_operators(lua_State *lua);  // for a rewritten chunk; returns how many

// text.c

typedef struct {
    const char *bytes;
    size_t length;
} text_span;

// A string in the making. It never holds a zero byte.
typedef struct {
    size_t length;
    char bytes[SCRIPT_TEXT_MOST];
} text_builder;

void script_append(lua_State *lua, text_builder *out, text_span text);
void script_push_text(lua_State *lua, text_span text);
void script_push_built(lua_State *lua, const text_builder *text);
text_span script_to_text(lua_State *lua, int index);    // as `tostring`; replaces the value with the string
text_span script_check_text(lua_State *lua, int index); // the same for a string or number argument
const char *script_show(lua_State *lua, int index);     // as an error quotes it
int script_format(lua_State *lua);                      // string.format

// order.c

// Sorts list[1] to list[count], keeping ties in their order. `precedes` compares the two topmost values:
// should the upper come before the lower? The list is the topmost value, and may be replaced by another.
void script_sort(lua_State *lua, lua_Integer count, bool (*precedes)(lua_State *lua));
int script_next(lua_State *lua);
int script_pairs(lua_State *lua);

// freeze.c

// Makes constant all that the topmost `count` values lead to, and pops them.
void script_freeze(lua_State *lua, int count);
void script_push_contents(lua_State *lua, int table); // the table that holds its entries, for lua_next

// library.c and library_*.c

typedef struct {
    const char *name;
    lua_CFunction call;
} library_function;

// Sets a field of the topmost table to a function that pays for being called.
void script_add_function(lua_State *lua, library_function function);
// Pushes a new table, which is also the global `name`. Reading what it leaves out is a fault with advice.
void script_new_library(lua_State *lua, const char *name, const library_function *functions, int count);
void script_check_table(lua_State *lua, int index);

void script_open_base(lua_State *lua);
void script_open_math(lua_State *lua);
void script_open_table(lua_State *lua);
void script_open_string(lua_State *lua); // leaves the table of methods

// library_search.c

int script_find(lua_State *lua);
int script_match(lua_State *lua);
int script_gmatch(lua_State *lua);
int script_gsub(lua_State *lua);

// host.c

void script_open_host(lua_State *lua);
int script_push_values(lua_State *lua, const script_value values[SCRIPT_VALUES_MOST]); // returns how many
script_value script_to_value(lua_State *lua, int index);
