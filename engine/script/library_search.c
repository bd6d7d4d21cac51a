// The functions of `string` that take a pattern.
#include "engine/script/pattern.h"

#include <string.h>

enum { TEXT = 1, PATTERN, BYTES_A_STEP = 4, ITERATOR_STEPS = 20 };

static text_span span_between(const char *start, const char *end) {
    return (text_span){start, (size_t)(end - start)};
}

// The offset that an optional argument names. It is past the text's length if nothing can match there.
static lua_Integer check_start(lua_State *lua, int index, text_span text) {
    const lua_Integer position = luaL_optinteger(lua, index, 1), length = (lua_Integer)text.length;
    return position > 0 ? position - 1 : position == 0 || position < -length ? 0 : length + position;
}

// A pattern without captures has the whole match as its first.
static void push_capture(const pattern_match *match, int index) {
    const pattern_capture capture = match->pattern->capture_count ? match->captures[index] : match->whole;
    if (capture.end) {
        script_push_text(match->lua, span_between(capture.start, capture.end));
    } else {
        lua_pushinteger(match->lua, capture.start - match->text + 1);
    }
}

static int push_captures(const pattern_match *match, int least) {
    const int count = max_int(match->pattern->capture_count, least);
    luaL_checkstack(match->lua, count + LUA_MINSTACK, NULL);
    for (int i = 0; i < count; i++) {
        push_capture(match, i);
    }
    return count;
}

// Returns whether the pattern is anchored.
static bool check_pattern(lua_State *lua, script_pattern *out) {
    const char *source = script_check_text(lua, PATTERN).bytes;
    script_read_pattern(lua, source + (*source == '^'), out);
    return *source == '^';
}

static bool find_first(lua_State *lua, script_pattern *pattern, pattern_match *match) {
    const text_span text = script_check_text(lua, TEXT);
    const bool is_anchored = check_pattern(lua, pattern);
    *match = (pattern_match){lua, pattern, text.bytes};
    for (lua_Integer start = check_start(lua, 3, text); start <= (lua_Integer)text.length; start++) {
        if (script_match_at(match, text.bytes + start) || is_anchored) {
            break;
        }
    }
    return match->whole.end != NULL;
}

static int push_nothing_found(lua_State *lua) {
    lua_pushnil(lua);
    return 1;
}

static int push_place(lua_State *lua, const char *text, pattern_capture found) {
    lua_pushinteger(lua, found.start - text + 1);
    lua_pushinteger(lua, found.end - text);
    return 2;
}

static int find_plain(lua_State *lua, text_span text, text_span wanted) {
    const lua_Integer start = check_start(lua, 3, text);
    const char *found = start > (lua_Integer)text.length ? NULL : strstr(text.bytes + start, wanted.bytes);
    return found ? push_place(lua, text.bytes, (pattern_capture){found, found + wanted.length})
                 : push_nothing_found(lua);
}

int script_find(lua_State *lua) {
    const text_span text = script_check_text(lua, TEXT), wanted = script_check_text(lua, PATTERN);
    script_charge(lua, (text.length + wanted.length) / BYTES_A_STEP);
    if (lua_toboolean(lua, 4) || !strpbrk(wanted.bytes, "^$*+?.([%-")) {
        return find_plain(lua, text, wanted);
    }
    script_pattern pattern;
    pattern_match match;
    if (!find_first(lua, &pattern, &match)) {
        return push_nothing_found(lua);
    }
    const int count = push_place(lua, text.bytes, match.whole);
    return count + push_captures(&match, 0);
}

int script_match(lua_State *lua) {
    script_pattern pattern;
    pattern_match match;
    return find_first(lua, &pattern, &match) ? push_captures(&match, 1) : push_nothing_found(lua);
}

// The position is in a table, so that freezing makes it constant in an iterator that a file keeps.
enum { PROGRESS = PATTERN + 1, NEXT_START = 1, LAST_END };

static int next_match(lua_State *lua) {
    const int progress = lua_upvalueindex(PROGRESS);
    script_charge(lua, ITERATOR_STEPS);
    size_t length;
    script_pattern pattern;
    pattern_match match = {lua, &pattern, lua_tolstring(lua, lua_upvalueindex(TEXT), &length)};
    script_read_pattern(lua, lua_tostring(lua, lua_upvalueindex(PATTERN)), &pattern);
    lua_geti(lua, progress, NEXT_START);
    lua_geti(lua, progress, LAST_END);
    const lua_Integer last_end = lua_tointeger(lua, -1);
    for (lua_Integer start = lua_tointeger(lua, -2); start <= (lua_Integer)length; start++) {
        if (script_match_at(&match, match.text + start) && match.whole.end - match.text != last_end) {
            for (int field = NEXT_START; field <= LAST_END; field++) {
                lua_pushinteger(lua, match.whole.end - match.text);
                lua_seti(lua, progress, field);
            }
            return push_captures(&match, 1);
        }
    }
    return 0;
}

int script_gmatch(lua_State *lua) {
    script_charge(lua, ITERATOR_STEPS);
    const text_span text = script_check_text(lua, TEXT);
    script_check_text(lua, PATTERN);
    const lua_Integer start = check_start(lua, 3, text);
    lua_settop(lua, PATTERN);
    lua_createtable(lua, LAST_END, 0);
    lua_pushinteger(lua, start);
    lua_rawseti(lua, PROGRESS, NEXT_START);
    lua_pushinteger(lua, -1);
    lua_rawseti(lua, PROGRESS, LAST_END);
    lua_pushcclosure(lua, next_match, PROGRESS);
    return 1;
}

enum { REPLACEMENT = PATTERN + 1 };

static void append_template(const pattern_match *match, text_builder *out) {
    lua_State *lua = match->lua;
    const text_span template = script_to_text(lua, REPLACEMENT);
    script_charge(lua, template.length);
    for (const char *at = template.bytes; *at; at++) {
        if (*at != '%' || *++at == '%') {
            script_append(lua, out, (text_span){at, 1});
        } else if (*at == '0') {
            script_append(lua, out, span_between(match->whole.start, match->whole.end));
        } else if (*at >= '1' && *at <= '9' && *at - '0' <= max_int(match->pattern->capture_count, 1)) {
            push_capture(match, *at - '1');
            script_append(lua, out, script_to_text(lua, -1));
            lua_pop(lua, 1);
        } else {
            RAISE(lua, "lua.bad_replacement", template.bytes);
        }
    }
}

static void append_replacement(const pattern_match *match, text_builder *out) {
    lua_State *lua = match->lua;
    if (lua_isstring(lua, REPLACEMENT)) {
        append_template(match, out);
        return;
    }
    if (lua_isfunction(lua, REPLACEMENT)) {
        lua_pushvalue(lua, REPLACEMENT);
        script_call_nested(lua, push_captures(match, 1), 1);
    } else {
        push_capture(match, 0);
        lua_gettable(lua, REPLACEMENT);
    }
    if (!lua_toboolean(lua, -1)) {
        script_append(lua, out, span_between(match->whole.start, match->whole.end));
    } else if (lua_isstring(lua, -1)) {
        script_append(lua, out, script_to_text(lua, -1));
    } else {
        RAISE(lua, "lua.cannot_join", luaL_typename(lua, -1));
    }
    lua_pop(lua, 1);
}

int script_gsub(lua_State *lua) {
    const text_span text = script_check_text(lua, TEXT);
    script_pattern pattern;
    const bool is_anchored = check_pattern(lua, &pattern);
    luaL_argexpected(lua,
                     lua_isstring(lua, REPLACEMENT) || lua_isfunction(lua, REPLACEMENT) ||
                         lua_istable(lua, REPLACEMENT),
                     REPLACEMENT, "string, function or table");
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    pattern_match match = {lua, &pattern, text.bytes};
    text_builder out;
    out.length = 0;
    const char *at = text.bytes, *last_end = NULL;
    int count = 0;
    for (bool goes_on = true; goes_on && count < most; goes_on = goes_on && !is_anchored) {
        if (script_match_at(&match, at) && match.whole.end != last_end) {
            append_replacement(&match, &out);
            at = last_end = match.whole.end;
            count++;
        } else if (at < text.bytes + text.length) {
            script_append(lua, &out, (text_span){at++, 1});
        } else {
            goes_on = false;
        }
    }
    script_append(lua, &out, span_between(at, text.bytes + text.length));
    script_push_built(lua, &out);
    lua_pushinteger(lua, count);
    return 2;
}
