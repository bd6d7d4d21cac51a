// Leaves a script nowhere to hide state. A table is frozen by moving its entries to another, which it then
// reads through its metatable. A function that assigns a local from outside itself is refused.
#include "engine/script/sandbox.h"

#include "engine/base/buffer.h"
#include "engine/script/bytecode.h"

#include <string.h>

enum { OBJECT_STEPS = 16, ENTRY_STEPS = 4 };

typedef struct {
    int seen, waiting; // stack indices of a set and a list
    int waiting_count;
    // The assignment that comes first in the files, so that the order of the search does not show.
    diag_place assignment;
    const char *assigned_name;
} search;

static void charge(lua_State *lua, int steps) {
    if (steps > script_of(lua)->steps_left) {
        RAISE(lua, "lua.too_much_data");
    }
    script_charge(lua, (lua_Unsigned)steps);
}

// The usual advice, to keep the value in a store, makes no sense for the name of a store.
static const char *unless_store(lua_State *lua, const char *name, const char *usual_key) {
    const script_host *host = script_of(lua)->host;
    for (int i = 0; i < host->store_count; i++) {
        if (strcmp(name, host->stores[i].name) == 0) {
            return "lua.store_replaced";
        }
    }
    return usual_key;
}

static int refuse_change(lua_State *lua) {
    lua_pushglobaltable(lua);
    if (lua_rawequal(lua, 1, -1) && lua_type(lua, 2) == LUA_TSTRING) {
        const char *name = lua_tostring(lua, 2);
        RAISE(lua, unless_store(lua, name, "lua.global_changed"), name, script_store_name(lua));
    }
    RAISE(lua, "lua.table_changed", script_store_name(lua));
}

void script_push_contents(lua_State *lua, int table) {
    if (luaL_getmetafield(lua, table, "__newindex") == LUA_TNIL) {
        lua_pushvalue(lua, table);
    } else {
        lua_pop(lua, 1);
        luaL_getmetafield(lua, table, "__index");
    }
}

static void visit_later(lua_State *lua, search *found, int index) {
    if (!lua_istable(lua, index) && !lua_isfunction(lua, index)) {
        return;
    }
    index = lua_absindex(lua, index);
    if (lua_rawgetp(lua, found->seen, lua_topointer(lua, index)) == LUA_TNIL) {
        charge(lua, OBJECT_STEPS);
        lua_pushboolean(lua, true);
        lua_rawsetp(lua, found->seen, lua_topointer(lua, index));
        lua_pushvalue(lua, index);
        lua_rawseti(lua, found->waiting, ++found->waiting_count);
    }
    lua_pop(lua, 1);
}

static void freeze_table(lua_State *lua, search *found, int table) {
    lua_newtable(lua);
    const int contents = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        charge(lua, ENTRY_STEPS);
        visit_later(lua, found, -1);
        visit_later(lua, found, -2);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, contents);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    if (lua_getmetatable(lua, table)) { // a library's, with its advice
        lua_setmetatable(lua, contents);
    }
    lua_createtable(lua, 0, 2);
    lua_pushvalue(lua, contents);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuse_change);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, table);
}

static int append_to_dump(lua_State *lua, const void *bytes, size_t size, void *dump) {
    (void)lua;
    buffer_append(dump, bytes, size);
    return 0;
}

static bool comes_before(diag_place a, const char *a_name, diag_place b, const char *b_name) {
    // The names of the files are in one array.
    return a.file != b.file   ? a.file < b.file
           : a.line != b.line ? a.line < b.line
                              : strcmp(a_name, b_name) < 0;
}

// The function is the topmost value.
static void look_for_assignment(lua_State *lua, search *found, int function) {
    buffer dump = {0};
    lua_dump(lua, append_to_dump, &dump, false);
    const bool is_whole = !dump.failed;
    const upvalue_assignment first = is_whole ? script_find_assignment(dump.data) : (upvalue_assignment){0};
    buffer_free(&dump);
    if (!is_whole) {
        RAISE(lua, "lua.out_of_memory");
    }
    if (first.line) {
        const diag_place place = {script_place_of(lua, function).file, first.line};
        const char *name = lua_getupvalue(lua, function, first.upvalue);
        if (!found->assigned_name || comes_before(place, name, found->assignment, found->assigned_name)) {
            found->assignment = place;
            found->assigned_name = name;
        }
    }
}

static void freeze_function(lua_State *lua, search *found, int function) {
    if (!lua_iscfunction(lua, function)) {
        look_for_assignment(lua, found, function);
    }
    for (int i = 1; lua_getupvalue(lua, function, i); i++) {
        visit_later(lua, found, -1);
        lua_pop(lua, 1);
    }
}

void script_freeze(lua_State *lua, int count) {
    const int below = lua_gettop(lua) - count;
    lua_newtable(lua);
    lua_newtable(lua);
    search found = {.seen = below + count + 1, .waiting = below + count + 2};
    for (int i = 1; i <= count; i++) {
        visit_later(lua, &found, below + i);
    }
    while (found.waiting_count > 0) {
        if (lua_rawgeti(lua, found.waiting, found.waiting_count--) == LUA_TTABLE) {
            freeze_table(lua, &found, found.waiting + 1);
        } else {
            freeze_function(lua, &found, found.waiting + 1);
        }
        lua_settop(lua, found.waiting);
    }
    if (found.assigned_name) {
        RAISE_AT(lua, found.assignment, unless_store(lua, found.assigned_name, "lua.local_changed"),
                 found.assigned_name, script_store_name(lua));
    }
    lua_settop(lua, below);
}
