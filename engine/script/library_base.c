// The global functions, and `math`.
#include "engine/script/sandbox.h"

#include <lualib.h>
#include <string.h>

enum { PRINT_STEPS = 200, NUMBER_STEPS = 20 };

static int base_assert(lua_State *lua) {
    luaL_checkany(lua, 1);
    if (lua_toboolean(lua, 1)) {
        return lua_gettop(lua);
    }
    if (lua_isnoneornil(lua, 2)) {
        RAISE(lua, "lua.assertion_failed");
    }
    RAISE(lua, "lua.own_error", script_to_text(lua, 2).bytes);
}

static int base_error(lua_State *lua) {
    lua_settop(lua, 1);
    RAISE(lua, "lua.own_error", script_to_text(lua, 1).bytes);
}

static int next_item(lua_State *lua) {
    script_charge(lua, 4);
    const lua_Integer index = luaL_intop(+, luaL_checkinteger(lua, 2), 1);
    lua_pushinteger(lua, index);
    return lua_geti(lua, 1, index) == LUA_TNIL ? 1 : 2;
}

static int base_ipairs(lua_State *lua) {
    script_check_table(lua, 1);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, script_of(lua));
    lua_pushvalue(lua, 1);
    lua_pushinteger(lua, 0);
    return 3;
}

static int base_print(lua_State *lua) {
    script_charge(lua, PRINT_STEPS);
    text_builder line;
    line.length = 0;
    for (int i = 1; i <= lua_gettop(lua); i++) {
        script_append(lua, &line, (text_span){"\t", i > 1});
        script_append(lua, &line, script_to_text(lua, i));
    }
    script_push_built(lua, &line);
    const script *self = script_of(lua);
    if (self->host->print) {
        self->host->print(self->context, script_place(lua), lua_tostring(lua, -1));
    }
    return 0;
}

static int base_select(lua_State *lua) {
    const int count = lua_gettop(lua) - 1;
    if (lua_type(lua, 1) == LUA_TSTRING && *lua_tostring(lua, 1) == '#') {
        lua_pushinteger(lua, count);
        return 1;
    }
    const lua_Integer first = luaL_checkinteger(lua, 1);
    luaL_argcheck(lua, first != 0 && first >= -count, 1, "index out of range");
    return first < 0 ? (int)-first : first > count ? 0 : count - (int)first + 1;
}

static bool push_in_base(lua_State *lua, const char *text, lua_Integer base) {
    static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuvwxyz", BLANKS[] = " \f\n\r\t\v";
    text += strspn(text, BLANKS);
    const bool is_negative = *text == '-';
    text += is_negative || *text == '+';
    const char *first = text;
    lua_Unsigned number = 0;
    for (; *text; text++) {
        const char *digit =
            memchr(DIGITS, *text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text, (size_t)base);
        if (!digit) {
            break;
        }
        number = number * (lua_Unsigned)base + (lua_Unsigned)(digit - DIGITS);
    }
    lua_pushinteger(lua, (lua_Integer)(is_negative ? 0 - number : number));
    return text > first && !text[strspn(text, BLANKS)];
}

static int base_tonumber(lua_State *lua) {
    luaL_checkany(lua, 1);
    const bool has_base = !lua_isnoneornil(lua, 2);
    if (!has_base && lua_type(lua, 1) != LUA_TSTRING) {
        lua_settop(lua, 1);
        if (!lua_isnumber(lua, 1)) {
            lua_pushnil(lua);
        }
        return 1;
    }
    luaL_checktype(lua, 1, LUA_TSTRING);
    script_charge(lua, NUMBER_STEPS + lua_rawlen(lua, 1));
    const lua_Integer base = luaL_optinteger(lua, 2, 10);
    luaL_argcheck(lua, base >= 2 && base <= 36, 2, "base out of range");
    const char *text = lua_tostring(lua, 1);
    if (has_base ? !push_in_base(lua, text, base) : !lua_stringtonumber(lua, text)) {
        lua_pushnil(lua);
    }
    return 1;
}

static int base_tostring(lua_State *lua) {
    luaL_checkany(lua, 1);
    lua_settop(lua, 1);
    script_to_text(lua, 1);
    return 1;
}

static int base_type(lua_State *lua) {
    luaL_checkany(lua, 1);
    lua_pushstring(lua, luaL_typename(lua, 1));
    return 1;
}

void script_open_base(lua_State *lua) {
    static const library_function FUNCTIONS[] = {
        {"assert", base_assert}, {"error", base_error},       {"ipairs", base_ipairs},
        {"next", script_next},   {"pairs", script_pairs},     {"print", base_print},
        {"select", base_select}, {"tonumber", base_tonumber}, {"tostring", base_tostring},
        {"type", base_type},
    };
    script_new_library(lua, LUA_GNAME, FUNCTIONS, COUNT_OF(FUNCTIONS));
    lua_pushliteral(lua, LUA_VERSION);
    lua_setfield(lua, -2, "_VERSION");
    lua_pop(lua, 1);

    lua_pushnil(lua); // an upvalue puts it in the heap, like every function that a script can hold
    lua_pushcclosure(lua, next_item, 1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, script_of(lua));
}

// These of Lua's own are exact, and so the same everywhere.
void script_open_math(lua_State *lua) {
    static const char *const KEPT[] = {"abs", "ceil", "floor", "fmod",       "max",
                                       "min", "modf", "sqrt",  "tointeger",  "type",
                                       "ult", "huge", "pi",    "maxinteger", "mininteger"};
    lua_pushcfunction(lua, luaopen_math);
    lua_call(lua, 0, 1);
    script_new_library(lua, "math", NULL, 0);
    for (int i = 0; i < COUNT_OF(KEPT); i++) {
        if (lua_getfield(lua, -2, KEPT[i]) == LUA_TFUNCTION) {
            const library_function kept = {KEPT[i], lua_tocfunction(lua, -1)};
            lua_pop(lua, 1);
            script_add_function(lua, kept);
        } else {
            lua_setfield(lua, -2, KEPT[i]);
        }
    }
    lua_pop(lua, 2);
}
