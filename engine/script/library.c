// What all the libraries have in common: paying for a call, and advice about what they leave out.
#include "engine/script/sandbox.h"

#include <string.h>

enum { CALL_STEPS = 6 };

typedef struct {
    const char *library;
    const char *names; // each between blanks
    const char *advice;
} left_out;

static const left_out LEFT_OUT[] = {
    {"_G", " os io debug package collectgarbage warn ", "lua.no_outside"},
    {"_G", " require dofile load loadfile loadstring ", "lua.no_loading"},
    {"_G", " pcall xpcall ", "lua.no_catching"},
    {"_G", " coroutine ", "lua.no_coroutines"},
    {"_G", " setmetatable getmetatable rawget rawset rawlen rawequal ", "lua.no_metatables"},
    {"_G", " utf8 ", "lua.no_utf8"},
    {"_G", " unpack ", "lua.no_unpack"},
    {"math", " random randomseed ", "lua.no_random"},
    {"math", " sin cos tan asin acos atan exp log pow deg rad ", "lua.no_inexact_math"},
    {"string", " pack packsize unpack dump ", "lua.no_binary"},
};

static int pay_and_call(lua_State *lua) {
    script_charge(lua, CALL_STEPS);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

// A closure also has an address in the heap, which gives it a place in the order of keys.
void script_add_function(lua_State *lua, library_function function) {
    lua_pushcfunction(lua, function.call);
    lua_pushcclosure(lua, pay_and_call, 1);
    lua_setfield(lua, -2, function.name);
}

static bool is_among(const char *name, const char *names) {
    const size_t length = strlen(name);
    for (const char *blank = names; blank[1]; blank = strchr(blank + 1, ' ')) {
        if (strncmp(blank + 1, name, length) == 0 && blank[length + 1] == ' ') {
            return true;
        }
    }
    return false;
}

static int advise(lua_State *lua) {
    script_charge(lua, 4 * CALL_STEPS);
    const char *library = lua_tostring(lua, lua_upvalueindex(1));
    for (int i = 0; i < COUNT_OF(LEFT_OUT) && lua_type(lua, 2) == LUA_TSTRING; i++) {
        const char *name = lua_tostring(lua, 2);
        if (strcmp(library, LEFT_OUT[i].library) == 0 && is_among(name, LEFT_OUT[i].names)) {
            RAISE(lua, LEFT_OUT[i].advice, name, script_of(lua)->host->library, script_store_name(lua));
        }
    }
    return 0;
}

void script_new_library(lua_State *lua, const char *name, const library_function *functions, int count) {
    if (strcmp(name, LUA_GNAME) == 0) {
        lua_pushglobaltable(lua);
    } else {
        lua_newtable(lua);
    }
    for (int i = 0; i < count; i++) {
        script_add_function(lua, functions[i]);
    }
    lua_newtable(lua);
    lua_pushstring(lua, name);
    lua_pushcclosure(lua, advise, 1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, -1);
    lua_setglobal(lua, name);
}

void script_check_table(lua_State *lua, int index) {
    if (lua_type(lua, index) == LUA_TUSERDATA) {
        RAISE(lua, "lua.store_is_no_list", (*(const script_store **)lua_touserdata(lua, index))->name);
    }
    luaL_checktype(lua, index, LUA_TTABLE);
}
