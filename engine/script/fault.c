#include "engine/script/sandbox.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <stdlib.h>
#include <string.h>

// A script can cut a string inside a character.
static void copy_as_utf8(char *out, size_t capacity, const char *text) {
    for (size_t length = 0; *text;) {
        char bytes[UTF8_MAX_BYTES];
        const uint32_t code_point = utf8_next(&text);
        const size_t size = (size_t)utf8_encode(code_point < ' ' ? ' ' : code_point, bytes);
        if (length + size >= capacity) {
            return;
        }
        memcpy(out + length, bytes, size);
        length += size;
    }
}

void script_fault_fill(script_fault *fault, diag_place place, const char *const *key_and_arguments) {
    memset(fault, 0, sizeof *fault);
    utf8_copy(fault->file, sizeof fault->file, place.file ? place.file : "");
    fault->line = place.line;
    utf8_copy(fault->key, sizeof fault->key, key_and_arguments[0]);
    for (int i = 0; i < COUNT_OF(fault->arguments) && key_and_arguments[i + 1]; i++) {
        copy_as_utf8(fault->arguments[i], sizeof fault->arguments[i], key_and_arguments[i + 1]);
    }
}

static diag_place place_of(const script_fault *fault) {
    return (diag_place){fault->file[0] ? fault->file : NULL, fault->line};
}

phrase script_fault_line(const script_fault *fault, const phrasebook *book) {
    const phrase cause =
        PHRASE(book, fault->key, fault->arguments[0], fault->arguments[1], fault->arguments[2]);
    const diag item = {DIAG_ERROR, place_of(fault), fault->key, cause.text};
    return diag_line(&(diag_list){.phrases = book}, &item);
}

bool script_fault_is_of_budget(const script_fault *fault) {
    return strcmp(fault->key, "lua.budget_spent") == 0;
}

void script_fault_restate(script_fault *fault, const char *const *key_and_arguments) {
    const script_fault old = *fault;
    script_fault_fill(fault, place_of(&old), key_and_arguments);
}

bool script_refuse(script_request *asked, const char *const *key_and_arguments) {
    script_fault_fill(asked->fault, NOWHERE, key_and_arguments);
    return false;
}

static const char *file_of(lua_State *lua, const lua_Debug *function) {
    return script_of(lua)->file_names[function->short_src[0] - '0'];
}

diag_place script_place(lua_State *lua) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0) {
            return (diag_place){file_of(lua, &frame), frame.currentline};
        }
    }
    const script *self = script_of(lua);
    return IN_FILE(self->file_names[self->file]);
}

diag_place script_place_of(lua_State *lua, int function) {
    lua_Debug about;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", &about);
    return (diag_place){file_of(lua, &about), about.linedefined};
}

const char *script_store_name(lua_State *lua) {
    const script_host *host = script_of(lua)->host;
    return host->store_count ? host->stores[0].name : host->library;
}

static void keep_first_fault(script *self, diag_place place, const char *const *key_and_arguments) {
    if (!self->has_faulted) {
        self->has_faulted = true;
        script_fault_fill(&self->fault, place, key_and_arguments);
    }
}

void script_raise(lua_State *lua, diag_place place, const char *const *key_and_arguments) {
    keep_first_fault(script_of(lua), place, key_and_arguments);
    lua_pushnil(lua);
    lua_error(lua);
    abort(); // lua_error does not return, but is not declared so
}

// Lua's messages start with "CHUNK:LINE: ". Returns the rest.
static const char *past_place(const char *message, int *line) {
    const char *at = message[0] && message[1] == ':' ? message + 2 : "";
    uint32_t number;
    if (!text_take_number(&at, INT32_MAX, &number) || strncmp(at, ": ", 2) != 0) {
        return message;
    }
    *line = (int)number;
    return at + 2;
}

void script_raise_syntax_error(lua_State *lua) {
    diag_place place = script_place(lua);
    const char *message = past_place(lua_tostring(lua, -1), &place.line);
    // What people bring from other languages, by the words in which Lua refuses it.
    static const char *const HABITS[][2] = {
        {"near '<\\", "lua.foreign_letter"}, // how Lua shows a byte outside ASCII
        {"near '!'", "lua.foreign_operator"},
        {"unexpected symbol near '&'", "lua.foreign_operator"},
        {"unexpected symbol near '|'", "lua.foreign_operator"},
        {"syntax error near '+'", "lua.short_assignment"},
        {"syntax error near '-'", "lua.short_assignment"},
        {"syntax error near '*'", "lua.short_assignment"},
        {"'then' expected near '='", "lua.single_equals"},
        {"unexpected symbol near '//'", "lua.foreign_comment"},
    };
    for (int i = 0; i < COUNT_OF(HABITS); i++) {
        if (strstr(message, HABITS[i][0])) {
            RAISE_AT(lua, place, HABITS[i][1]);
        }
    }
    RAISE_AT(lua, place, "lua.syntax_error", message);
}

int script_take_lua_error(lua_State *lua) {
    if (lua_type(lua, 1) == LUA_TSTRING) {
        diag_place place = script_place(lua);
        const char *message = past_place(lua_tostring(lua, 1), &place.line);
        keep_first_fault(script_of(lua), place, (const char *const[]){"lua.runtime_error", message, NULL});
    }
    return 1;
}
