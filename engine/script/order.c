// Sorting, and the order of a table's keys. Lua's own orders change from one run to the next.
//
// Numbers come first, rising. Then come strings by their bytes, false and true, and last tables and
// functions, oldest first.
#include "engine/script/sandbox.h"

#include <string.h>

enum { KEY_STEPS = 8, COMPARISON_STEPS = 4 };

// Merges from[start..middle) and from[middle..end) into `to`, which is the topmost value; `from` is below it.
static void merge(lua_State *lua, lua_Integer start, lua_Integer middle, lua_Integer end,
                  bool (*precedes)(lua_State *lua)) {
    const int to = lua_gettop(lua), from = to - 1;
    for (lua_Integer next = start, left = start, right = middle; next < end; next++) {
        bool takes_right = left == middle;
        if (!takes_right && right < end) {
            lua_rawgeti(lua, from, left);
            lua_rawgeti(lua, from, right);
            takes_right = precedes(lua);
            lua_settop(lua, to);
        }
        lua_rawgeti(lua, from, takes_right ? right++ : left++);
        lua_rawseti(lua, to, next);
    }
}

void script_sort(lua_State *lua, lua_Integer count, bool (*precedes)(lua_State *lua)) {
    const lua_Integer end = count + 1;
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer run = 1; run < count; run *= 2) {
        script_charge(lua, (lua_Unsigned)count * COMPARISON_STEPS);
        for (lua_Integer start = 1; start < end; start += 2 * run) {
            const lua_Integer middle = start + run < end ? start + run : end;
            merge(lua, start, middle, middle + run < end ? middle + run : end, precedes);
        }
        lua_insert(lua, -2);
    }
    lua_pop(lua, 1);
}

static int rank_of(int type) {
    return type == LUA_TNUMBER ? 0 : type == LUA_TSTRING ? 1 : type == LUA_TBOOLEAN ? 2 : 3;
}

static bool key_precedes(lua_State *lua, int a, int b) {
    const int type = lua_type(lua, a), rank = rank_of(type), other_rank = rank_of(lua_type(lua, b));
    if (rank != other_rank) {
        return rank < other_rank;
    }
    switch (type) {
    case LUA_TNUMBER:
        return lua_compare(lua, a, b, LUA_OPLT);
    case LUA_TSTRING:
        return strcmp(lua_tostring(lua, a), lua_tostring(lua, b)) < 0;
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, a) < lua_toboolean(lua, b);
    default:
        return (uintptr_t)lua_topointer(lua, a) < (uintptr_t)lua_topointer(lua, b); // see heap.h
    }
}

static bool upper_key_precedes(lua_State *lua) {
    return key_precedes(lua, -1, -2);
}

int script_next(lua_State *lua) {
    enum { TABLE = 1, PREVIOUS, CONTENTS, BEST, KEY };
    script_check_table(lua, TABLE);
    lua_settop(lua, PREVIOUS);
    script_push_contents(lua, TABLE);
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, CONTENTS); lua_pop(lua, 1)) {
        script_charge(lua, COMPARISON_STEPS);
        if ((lua_isnil(lua, PREVIOUS) || key_precedes(lua, PREVIOUS, KEY)) &&
            (lua_isnil(lua, BEST) || key_precedes(lua, KEY, BEST))) {
            lua_copy(lua, KEY, BEST);
        }
    }
    if (lua_isnil(lua, BEST)) {
        return 1;
    }
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, CONTENTS);
    return 2;
}

// It keeps no position of its own, which would be hidden state in an iterator that a file keeps.
static int next_pair(lua_State *lua) {
    const int table = lua_upvalueindex(1), successors = lua_upvalueindex(2), first = lua_upvalueindex(3);
    lua_settop(lua, 2);
    for (;;) {
        script_charge(lua, COMPARISON_STEPS);
        if (lua_isnil(lua, -1)) {
            lua_pushvalue(lua, first);
        } else {
            lua_gettable(lua, successors);
        }
        if (lua_isnil(lua, -1)) {
            return 1;
        }
        lua_pushvalue(lua, -1);
        if (lua_gettable(lua, table) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 1); // the loop has removed this one
    }
}

int script_pairs(lua_State *lua) {
    enum { TABLE = 1, CONTENTS, KEYS };
    script_check_table(lua, TABLE);
    script_charge(lua, 3 * KEY_STEPS);
    lua_settop(lua, TABLE);
    script_push_contents(lua, TABLE);
    lua_createtable(lua, 8, 0);
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, CONTENTS);) {
        script_charge(lua, KEY_STEPS);
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, KEYS, ++count);
    }
    script_sort(lua, count, upper_key_precedes);

    lua_pushvalue(lua, TABLE);
    lua_createtable(lua, 0, count);
    for (int i = 1; i < count; i++) {
        lua_rawgeti(lua, KEYS, i);
        lua_rawgeti(lua, KEYS, i + 1);
        lua_rawset(lua, -3);
    }
    lua_rawgeti(lua, KEYS, 1);
    lua_pushcclosure(lua, next_pair, 3);
    lua_pushvalue(lua, TABLE);
    lua_pushnil(lua);
    return 3;
}
