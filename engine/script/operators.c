// What rewritten source calls (see rewrite.h): the budget, and our own `#`, `..` and `^`. Also arithmetic
// on strings.
#include "engine/script/sandbox.h"

#include <math.h>

enum {
    NESTING_MOST = 40,
    DEPTH_CHECK_EVERY = 16, // entries, since finding the depth takes as long as the stack is deep
    POWER_STEPS = 24,
    REGISTERS_MOST = 255, // of a Lua function
    NUMERAL_STEPS = 20,
};

// The extra operands are light userdata, which a script has no way to make.
static char length_operand, divisor_operand, between_operand, right_side_operand;

static int charge(lua_State *lua) {
    script_charge(lua, (lua_Unsigned)lua_tointeger(lua, 1));
    return 0;
}

static int enter(lua_State *lua) {
    enum { OWN_FRAMES = 2 }; // this one, and the one that called the hook
    lua_Debug frame;
    if (++script_of(lua)->entries % DEPTH_CHECK_EVERY == 0 &&
        lua_getstack(lua, SCRIPT_DEPTH_MOST + OWN_FRAMES, &frame)) {
        RAISE(lua, "lua.calls_too_deep");
    }
    // Debian's Lua 5.4.4 keeps a stale pointer if the stack grows during __concat, so it grows here instead.
    luaL_checkstack(lua, REGISTERS_MOST + 2 * LUA_MINSTACK, NULL);
    return charge(lua);
}

static int spread(lua_State *lua) {
    script_charge(lua, 4 + 2 * (lua_Unsigned)lua_gettop(lua));
    return lua_gettop(lua);
}

void script_call_nested(lua_State *lua, int arguments, int results) {
    script *self = script_of(lua);
    if (++self->nesting > NESTING_MOST) {
        RAISE(lua, "lua.calls_too_deep");
    }
    lua_call(lua, arguments, results);
    self->nesting--;
}

static bool has_item(lua_State *lua, int table, lua_Integer index) {
    script_charge(lua, 1);
    const bool found = lua_geti(lua, table, index) != LUA_TNIL;
    lua_pop(lua, 1);
    return found;
}

// In a table with holes, Lua's own answer depends on how the table is laid out. This one is as valid, and
// depends only on what the table holds.
lua_Integer script_length(lua_State *lua, int table) {
    lua_Integer present = 0, absent = 1;
    while (absent <= INT32_MAX && has_item(lua, table, absent)) {
        present = absent;
        absent *= 2;
    }
    while (absent - present > 1) {
        const lua_Integer middle = (present + absent) / 2;
        *(has_item(lua, table, middle) ? &present : &absent) = middle;
    }
    return present;
}

static int length(lua_State *lua) {
    script_charge(lua, 4);
    if (lua_type(lua, 2) == LUA_TSTRING) {
        lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, 2));
    } else if (lua_istable(lua, 2) || lua_isuserdata(lua, 2)) {
        script_check_table(lua, 2);
        lua_pushinteger(lua, script_length(lua, 2));
    } else {
        RAISE(lua, "lua.no_length", luaL_typename(lua, 2));
    }
    return 1;
}

// `a OP between OP b` runs from the right, as two calls with nothing in between. The first only keeps b.
// Returns whether this is the second, which then has a and b as its arguments.
static bool has_both_sides(lua_State *lua) {
    if (lua_touserdata(lua, 1) == &between_operand) {
        lua_replace(lua, lua_upvalueindex(1));
        lua_pushlightuserdata(lua, &right_side_operand);
        return false;
    }
    lua_copy(lua, lua_upvalueindex(1), 2);
    return true;
}

static int concatenate(lua_State *lua) {
    if (has_both_sides(lua)) {
        text_builder joined;
        joined.length = 0;
        for (int side = 1; side <= 2; side++) {
            if (!lua_isstring(lua, side)) {
                RAISE(lua, "lua.cannot_join", luaL_typename(lua, side));
            }
            script_append(lua, &joined, script_to_text(lua, side));
        }
        script_push_built(lua, &joined);
    }
    return 1;
}

// Makes a string that is an operand into its number, as Lua does.
static void to_operand(lua_State *lua, int side) {
    if (lua_type(lua, side) == LUA_TSTRING) {
        script_charge(lua, NUMERAL_STEPS + lua_rawlen(lua, side));
        if (lua_stringtonumber(lua, lua_tostring(lua, side))) {
            lua_replace(lua, side);
        }
    }
    if (lua_type(lua, side) != LUA_TNUMBER) {
        RAISE(lua, "lua.not_a_number", script_show(lua, side));
    }
}

static int calculate_with_text(lua_State *lua) {
    to_operand(lua, 1);
    to_operand(lua, 2); // a minus sign has its one operand twice
    lua_arith(lua, (int)lua_tointeger(lua, lua_upvalueindex(1)));
    return 1;
}

void script_add_arithmetic(lua_State *lua) {
    static const struct {
        const char *name;
        int operation;
    } OPERATORS[] = {{"__add", LUA_OPADD},   {"__sub", LUA_OPSUB}, {"__mul", LUA_OPMUL}, {"__div", LUA_OPDIV},
                     {"__idiv", LUA_OPIDIV}, {"__mod", LUA_OPMOD}, {"__unm", LUA_OPUNM}};
    for (int i = 0; i < COUNT_OF(OPERATORS); i++) {
        lua_pushinteger(lua, OPERATORS[i].operation);
        lua_pushcclosure(lua, calculate_with_text, 1);
        lua_setfield(lua, -2, OPERATORS[i].name);
    }
}

// Multiplication, division and square roots are exact to the last bit everywhere. The C library's pow is not.
static int power(lua_State *lua) {
    if (lua_touserdata(lua, 1) == &length_operand) {
        return length(lua);
    }
    if (lua_touserdata(lua, 1) == &divisor_operand) {
        script_charge(lua, 4);
        return 1;
    }
    if (!has_both_sides(lua)) {
        return 1;
    }
    script_charge(lua, POWER_STEPS);
    to_operand(lua, 1);
    to_operand(lua, 2);
    lua_Number factor = lua_tonumber(lua, 1), product = 1;
    int is_whole;
    const lua_Integer exponent = lua_tointegerx(lua, 2, &is_whole);
    if (!is_whole && lua_tonumber(lua, 2) != 0.5) {
        RAISE(lua, "lua.inexact_power");
    }
    for (lua_Unsigned bits = exponent < 0 ? 0 - (lua_Unsigned)exponent : (lua_Unsigned)exponent; bits;
         bits /= 2) {
        product *= bits % 2 ? factor : 1;
        factor *= factor;
    }
    lua_pushnumber(lua, !is_whole ? sqrt(factor) : exponent < 0 ? 1 / product : product);
    return 1;
}

static void set_metamethod(lua_State *lua, const char *name, lua_CFunction method) {
    lua_pushnil(lua); // holds the right side
    lua_pushcclosure(lua, method, 1);
    lua_setfield(lua, -2, name);
}

int script_push_operators(lua_State *lua) {
    lua_pushcfunction(lua, charge);
    lua_pushcfunction(lua, enter);
    lua_pushcfunction(lua, spread);
    lua_pushlightuserdata(lua, &length_operand);
    lua_pushlightuserdata(lua, &divisor_operand);
    lua_pushlightuserdata(lua, &between_operand);
    lua_newtable(lua);
    set_metamethod(lua, "__concat", concatenate);
    set_metamethod(lua, "__pow", power);
    lua_setmetatable(lua, -2); // of all light userdata
    return 6;
}
