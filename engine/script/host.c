// The host's functions and stores, as a script sees them.
#include "engine/script/sandbox.h"

#include "engine/base/text.h"

#include <string.h>

enum { REQUEST_STEPS = 12, NEAR_MISS_MOST = 2 };

int script_push_values(lua_State *lua, const script_value values[SCRIPT_VALUES_MOST]) {
    int count = SCRIPT_VALUES_MOST;
    while (count > 0 && values[count - 1].type == SCRIPT_NIL) {
        count--;
    }
    for (const script_value *value = values; value < values + count; value++) {
        if (value->type == SCRIPT_INTEGER) {
            lua_pushinteger(lua, value->integer);
        } else if (value->type == SCRIPT_BOOLEAN) {
            lua_pushboolean(lua, value->integer);
        } else if (value->type == SCRIPT_TEXT) {
            script_push_text(lua, (text_span){value->text, strlen(value->text)});
        } else {
            lua_pushnil(lua);
        }
    }
    return count;
}

script_value script_to_value(lua_State *lua, int index) {
    const int type = lua_type(lua, index);
    if (type == LUA_TNUMBER) {
        int is_whole;
        const lua_Integer number = lua_tointegerx(lua, index, &is_whole);
        if (is_whole && number >= INT32_MIN && number <= INT32_MAX) {
            return script_integer((int)number);
        }
    } else if (type == LUA_TBOOLEAN) {
        return script_boolean(lua_toboolean(lua, index));
    }
    return (script_value){type == LUA_TNIL || type == LUA_TNONE ? SCRIPT_NIL : SCRIPT_OTHER};
}

static script_value to_text_value(lua_State *lua, int index) {
    const text_span text = script_to_text(lua, index);
    script_charge(lua, text.length / 2); // for the host's reading of it
    return script_text(text.bytes);
}

static int ask(lua_State *lua, bool (*answer)(script_request *asked), script_request *asked) {
    script *self = script_of(lua);
    script_charge(lua, REQUEST_STEPS);
    script_fault refusal;
    asked->context = self->context;
    asked->fault = &refusal;
    refusal.key[0] = refusal.arguments[0][0] = refusal.arguments[1][0] = refusal.arguments[2][0] = 0;
    if (!answer(asked) || self->has_faulted) { // a hook that the host ran meanwhile may have
        RAISE(lua, refusal.key, refusal.arguments[0], refusal.arguments[1], refusal.arguments[2]);
    }
    script_charge(lua, (lua_Unsigned)asked->steps);
    return script_push_values(lua, asked->results);
}

static const char *full_name(lua_State *lua, const script_function *function) {
    return lua_pushfstring(lua, "%s.%s", script_of(lua)->host->library, function->name);
}

static bool read_numeral(const char *text, int *whole) {
    const bool is_negative = text[0] == '-';
    const char *rest = text + is_negative;
    uint32_t number = 0;
    const bool has_digits = text_take_number(&rest, INT32_MAX, &number);
    *whole = is_negative ? -(int)number : (int)number;
    return has_digits && !*rest;
}

static script_value take_argument(lua_State *lua, const script_function *function, char letter, int index) {
    if (letter == 't' && lua_isstring(lua, index)) {
        return to_text_value(lua, index);
    }
    int whole = 0; // as in Lua's own library, "4" serves for 4
    if (letter == 'i' && lua_type(lua, index) == LUA_TSTRING &&
        read_numeral(lua_tostring(lua, index), &whole)) {
        return script_integer(whole);
    }
    const script_value value = script_to_value(lua, index);
    if ((letter == 'i' && value.type == SCRIPT_INTEGER) || (letter == 'b' && value.type == SCRIPT_BOOLEAN)) {
        return value;
    }
    const char *given = script_show(lua, index);
    RAISE(lua,
          letter == 'i'   ? "lua.needs_integer"
          : letter == 'b' ? "lua.needs_boolean"
                          : "lua.needs_text",
          full_name(lua, function), NUMERAL(index), given);
}

static int call_function(lua_State *lua) {
    const script *self = script_of(lua);
    const script_function *function = &self->host->functions[lua_tointeger(lua, lua_upvalueindex(1))];
    if (!self->is_loaded) {
        RAISE(lua, "lua.only_in_hooks", full_name(lua, function));
    }
    script_request asked = {0};
    int count = 0;
    bool is_optional = false;
    for (const char *letter = function->parameters; *letter; letter++) {
        if (*letter == '|') {
            is_optional = true;
            continue;
        }
        count++;
        if (!is_optional || !lua_isnoneornil(lua, count)) {
            asked.arguments[count - 1] = take_argument(lua, function, *letter, count);
        }
    }
    if (lua_gettop(lua) > count) {
        RAISE(lua, "lua.too_many_arguments", full_name(lua, function), NUMERAL(count));
    }
    return ask(lua, function->call, &asked);
}

static int refuse_unknown_function(lua_State *lua) {
    if (lua_type(lua, 2) != LUA_TSTRING) {
        return 0;
    }
    const script_host *host = script_of(lua)->host;
    const char *name = lua_tostring(lua, 2);
    for (int distance = 0; distance <= NEAR_MISS_MOST; distance++) {
        for (int i = 0; i < host->function_count; i++) {
            if (text_edit_distance(name, host->functions[i].name) == distance) {
                RAISE(lua, "lua.misspelt_function", host->library, name, host->functions[i].name);
            }
        }
    }
    RAISE(lua, "lua.unknown_function", host->library, name);
}

// The arguments are a store and a name, which becomes the request's first.
static const script_store *take_store(lua_State *lua, script_request *asked) {
    const script_store *store = *(const script_store **)lua_touserdata(lua, 1);
    if (!script_of(lua)->is_loaded) {
        RAISE(lua, "lua.only_in_hooks", store->name);
    }
    if (lua_type(lua, 2) != LUA_TSTRING || lua_rawlen(lua, 2) == 0) {
        const script_value number = script_to_value(lua, 2);
        if (number.type != SCRIPT_INTEGER) {
            RAISE(lua, "lua.bad_store_name", store->name, script_show(lua, 2));
        }
        lua_pushinteger(lua, number.integer); // 2.0 is 2, as in a table
        lua_replace(lua, 2);
    }
    asked->arguments[0] = to_text_value(lua, 2);
    return store;
}

static int read_store(lua_State *lua) {
    script_request asked = {0};
    const script_store *store = take_store(lua, &asked);
    return ask(lua, store->get, &asked);
}

static int write_store(lua_State *lua) {
    script_request asked = {0};
    const script_store *store = take_store(lua, &asked);
    asked.arguments[1] = script_to_value(lua, 3);
    if (asked.arguments[1].type != SCRIPT_INTEGER) {
        RAISE(lua, "lua.store_needs_integer", store->name, asked.arguments[0].text, script_show(lua, 3));
    }
    return ask(lua, store->set, &asked);
}

static void set_function(lua_State *lua, const char *name, lua_CFunction function) {
    lua_pushcfunction(lua, function);
    lua_setfield(lua, -2, name);
}

void script_open_host(lua_State *lua) {
    const script_host *host = script_of(lua)->host;
    lua_newtable(lua);
    for (int i = 0; i < host->function_count; i++) {
        lua_pushinteger(lua, i);
        lua_pushcclosure(lua, call_function, 1);
        lua_setfield(lua, -2, host->functions[i].name);
    }
    lua_newtable(lua);
    set_function(lua, "__index", refuse_unknown_function);
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, host->library);

    for (int i = 0; i < host->store_count; i++) {
        *(const script_store **)lua_newuserdatauv(lua, sizeof(void *), 0) = &host->stores[i];
        lua_newtable(lua);
        set_function(lua, "__index", read_store);
        set_function(lua, "__newindex", write_store);
        lua_setmetatable(lua, -2);
        lua_setglobal(lua, host->stores[i].name);
    }
}
