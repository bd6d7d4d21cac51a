// `string`, without the locale. Lua's own is never opened: its methods would outlive its name.
#include "engine/script/sandbox.h"

enum { VALUE_STEPS = 4 };

// A position as Lua takes it: from 1, or from the end if it is negative.
static lua_Integer position_in(text_span text, lua_Integer position) {
    return position >= 0 ? position : position + (lua_Integer)text.length + 1;
}

static text_span slice(text_span text, lua_Integer from, lua_Integer to) {
    lua_Integer first = position_in(text, from), last = position_in(text, to);
    first = first < 1 ? 1 : first;
    last = last > (lua_Integer)text.length ? (lua_Integer)text.length : last;
    return first > last ? (text_span){"", 0}
                        : (text_span){text.bytes + first - 1, (size_t)(last - first + 1)};
}

static int string_len(lua_State *lua) {
    lua_pushinteger(lua, (lua_Integer)script_check_text(lua, 1).length);
    return 1;
}

static int string_sub(lua_State *lua) {
    const text_span text = script_check_text(lua, 1);
    const lua_Integer from = luaL_checkinteger(lua, 2), to = luaL_optinteger(lua, 3, -1);
    script_push_text(lua, slice(text, from, to));
    return 1;
}

static int string_byte(lua_State *lua) {
    const text_span text = script_check_text(lua, 1);
    const lua_Integer from = luaL_optinteger(lua, 2, 1), to = luaL_optinteger(lua, 3, from);
    const text_span part = slice(text, from, to);
    script_charge(lua, part.length * VALUE_STEPS);
    luaL_checkstack(lua, (int)part.length, NULL);
    for (size_t i = 0; i < part.length; i++) {
        lua_pushinteger(lua, (uint8_t)part.bytes[i]);
    }
    return (int)part.length;
}

static int string_char(lua_State *lua) {
    text_builder out;
    out.length = 0;
    for (int i = 1; i <= lua_gettop(lua); i++) {
        const lua_Integer code = luaL_checkinteger(lua, i);
        luaL_argcheck(lua, code >= 0 && code <= UINT8_MAX, i, "value out of range");
        script_append(lua, &out, (text_span){&(char){(char)code}, 1});
    }
    script_push_built(lua, &out);
    return 1;
}

static int string_rep(lua_State *lua) {
    const text_span text = script_check_text(lua, 1);
    const lua_Integer count = luaL_checkinteger(lua, 2);
    const text_span separator = lua_isnoneornil(lua, 3) ? (text_span){"", 0} : script_check_text(lua, 3);
    text_builder out;
    out.length = 0;
    for (lua_Integer i = 0; i < count && text.length + separator.length > 0; i++) {
        script_charge(lua, 1);
        if (i > 0) {
            script_append(lua, &out, separator);
        }
        script_append(lua, &out, text);
    }
    script_push_built(lua, &out);
    return 1;
}

// Pushes the first argument with each byte replaced by what `byte_at` gives for its index.
static int push_mapped(lua_State *lua, int (*byte_at)(text_span text, size_t index)) {
    const text_span text = script_check_text(lua, 1);
    script_charge(lua, text.length / 2);
    text_builder out;
    out.length = 0;
    script_append(lua, &out, text);
    for (size_t i = 0; i < text.length; i++) {
        out.bytes[i] = (char)byte_at(text, i);
    }
    script_push_built(lua, &out);
    return 1;
}

static int upper_at(text_span text, size_t index) {
    const char byte = text.bytes[index];
    return byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte;
}

static int lower_at(text_span text, size_t index) {
    const char byte = text.bytes[index];
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static int reversed_at(text_span text, size_t index) {
    return text.bytes[text.length - 1 - index];
}

static int string_upper(lua_State *lua) {
    return push_mapped(lua, upper_at);
}

static int string_lower(lua_State *lua) {
    return push_mapped(lua, lower_at);
}

static int string_reverse(lua_State *lua) {
    return push_mapped(lua, reversed_at);
}

void script_open_string(lua_State *lua) {
    static const library_function FUNCTIONS[] = {
        {"byte", string_byte},     {"char", string_char},       {"find", script_find},
        {"gmatch", script_gmatch}, {"gsub", script_gsub},       {"match", script_match},
        {"format", script_format}, {"len", string_len},         {"lower", string_lower},
        {"rep", string_rep},       {"reverse", string_reverse}, {"sub", string_sub},
        {"upper", string_upper},
    };
    script_new_library(lua, "string", FUNCTIONS, COUNT_OF(FUNCTIONS));
    lua_pushliteral(lua, "");
    lua_newtable(lua);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    script_add_arithmetic(lua);
    lua_setmetatable(lua, -2); // of all strings
    lua_pop(lua, 1);
}
