// `table`, with our own length and sort, and paying for each item.
#include "engine/script/sandbox.h"

enum { ITEM_STEPS = 2, NEW_ITEM_STEPS = 6, VALUES_MOST = 10000 };

static lua_Integer check_list(lua_State *lua) {
    script_check_table(lua, 1);
    return script_length(lua, 1);
}

// Pays for the items from `first` to `last`, and returns how many they are.
static int charge_for_range(lua_State *lua, lua_Integer first, lua_Integer last, lua_Unsigned steps_each) {
    if (first > last) {
        return 0;
    }
    const lua_Unsigned span = (lua_Unsigned)last - (lua_Unsigned)first;
    const lua_Unsigned count = span < SCRIPT_BUDGET ? span + 1 : SCRIPT_BUDGET;
    script_charge(lua, count * steps_each);
    return (int)count;
}

static void copy_item(lua_State *lua, lua_Integer from, int to_table, lua_Integer to) {
    lua_geti(lua, 1, from);
    lua_seti(lua, to_table, to);
}

static int table_insert(lua_State *lua) {
    const lua_Integer end = check_list(lua) + 1;
    if (lua_gettop(lua) != 2 && lua_gettop(lua) != 3) {
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    }
    const lua_Integer place = lua_gettop(lua) == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, place >= 1 && place <= end, 2, "position out of bounds");
    charge_for_range(lua, place, end, ITEM_STEPS);
    for (lua_Integer i = end; i > place; i--) {
        copy_item(lua, i - 1, 1, i);
    }
    lua_seti(lua, 1, place);
    return 0;
}

static int table_remove(lua_State *lua) {
    const lua_Integer last = check_list(lua);
    lua_Integer place = luaL_optinteger(lua, 2, last);
    luaL_argcheck(lua, place == last || (place >= 1 && place <= last + 1), 2, "position out of bounds");
    charge_for_range(lua, place, last, ITEM_STEPS);
    lua_geti(lua, 1, place);
    for (; place < last; place++) {
        copy_item(lua, place + 1, 1, place);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, place);
    return 1;
}

static int table_concat(lua_State *lua) {
    const lua_Integer length = check_list(lua);
    const text_span separator = lua_isnoneornil(lua, 2) ? (text_span){"", 0} : script_check_text(lua, 2);
    const lua_Integer first = luaL_optinteger(lua, 3, 1), last = luaL_optinteger(lua, 4, length);
    const int count = charge_for_range(lua, first, last, ITEM_STEPS);
    text_builder joined;
    joined.length = 0;
    for (int i = 0; i < count; i++) {
        lua_geti(lua, 1, first + i);
        if (!lua_isstring(lua, -1)) {
            RAISE(lua, "lua.cannot_join", luaL_typename(lua, -1));
        }
        if (i > 0) {
            script_append(lua, &joined, separator);
        }
        script_append(lua, &joined, script_to_text(lua, -1));
        lua_pop(lua, 1);
    }
    script_push_built(lua, &joined);
    return 1;
}

static int table_unpack(lua_State *lua) {
    const lua_Integer length = check_list(lua);
    const lua_Integer first = luaL_optinteger(lua, 2, 1), last = luaL_optinteger(lua, 3, length);
    const int count = charge_for_range(lua, first, last, NEW_ITEM_STEPS);
    if (count > VALUES_MOST || !lua_checkstack(lua, count)) {
        return luaL_error(lua, "too many results to unpack");
    }
    for (int i = 0; i < count; i++) {
        lua_geti(lua, 1, first + i);
    }
    return count;
}

static int table_pack(lua_State *lua) {
    const int count = lua_gettop(lua);
    charge_for_range(lua, 0, count, NEW_ITEM_STEPS);
    lua_createtable(lua, count, 1);
    lua_insert(lua, 1);
    for (int i = count; i >= 1; i--) {
        lua_rawseti(lua, 1, i);
    }
    lua_pushinteger(lua, count);
    lua_setfield(lua, 1, "n");
    return 1;
}

static int table_move(lua_State *lua) {
    const int target = lua_isnoneornil(lua, 5) ? 1 : 5;
    script_check_table(lua, 1);
    script_check_table(lua, target);
    const lua_Integer first = luaL_checkinteger(lua, 2), last = luaL_checkinteger(lua, 3);
    const lua_Integer to = luaL_checkinteger(lua, 4);
    const int count = charge_for_range(lua, first, last, NEW_ITEM_STEPS);
    luaL_argcheck(lua, to <= LUA_MAXINTEGER - count, 4, "destination wrap around");
    for (int i = 0; i < count; i++) {
        const int offset = to > first ? count - 1 - i : i; // so that nothing is overwritten before it is read
        copy_item(lua, first + offset, target, to + offset);
    }
    lua_pushvalue(lua, target);
    return 1;
}

static bool upper_item_precedes(lua_State *lua) {
    if (lua_isnil(lua, 2)) {
        return lua_compare(lua, -1, -2, LUA_OPLT);
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    script_call_nested(lua, 2, 1);
    return lua_toboolean(lua, -1);
}

static int table_sort(lua_State *lua) {
    const int count = charge_for_range(lua, 1, check_list(lua), NEW_ITEM_STEPS);
    lua_settop(lua, 2);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    lua_createtable(lua, count, 0);
    for (int i = 1; i <= count; i++) {
        copy_item(lua, i, 3, i);
    }
    script_sort(lua, count, upper_item_precedes);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, 3, i);
        lua_seti(lua, 1, i);
    }
    return 0;
}

void script_open_table(lua_State *lua) {
    static const library_function FUNCTIONS[] = {
        {"concat", table_concat}, {"insert", table_insert}, {"move", table_move},     {"pack", table_pack},
        {"remove", table_remove}, {"sort", table_sort},     {"unpack", table_unpack},
    };
    script_new_library(lua, "table", FUNCTIONS, COUNT_OF(FUNCTIONS));
    lua_pop(lua, 1);
}
