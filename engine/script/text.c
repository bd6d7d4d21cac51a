// Makes strings: within their limit, paid for, and with numbers written the same way everywhere.
#include "engine/script/sandbox.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    STRING_STEPS = 8,
    BYTES_A_STEP = 8,
    INTEGER_STEPS = 8,
    FLOAT_STEPS = 100,
    NUMBER_CAPACITY = 512, // holds the largest float with 99 decimals
};

void script_append(lua_State *lua, text_builder *out, text_span text) {
    if (text.length > SCRIPT_TEXT_MOST - out->length) {
        RAISE(lua, "lua.text_too_long", NUMERAL(SCRIPT_TEXT_MOST));
    }
    memcpy(out->bytes + out->length, text.bytes, text.length);
    out->length += text.length;
}

void script_push_text(lua_State *lua, text_span text) {
    script_charge(lua, STRING_STEPS + text.length / BYTES_A_STEP);
    if (memchr(text.bytes, 0, text.length)) {
        RAISE(lua, "lua.zero_byte");
    }
    lua_pushlstring(lua, text.bytes, text.length);
}

void script_push_built(lua_State *lua, const text_builder *text) {
    script_push_text(lua, (text_span){text->bytes, text->length});
}

static text_span span_of(const char *text) {
    return (text_span){text, strlen(text)};
}

// `style` is e, f or g.
static void write_float(lua_State *lua, char out[NUMBER_CAPACITY], double number, char style, int precision) {
    const bool is_finite = fabs(number) < HUGE_VAL;
    int exponent;
    frexp(is_finite ? number : 0, &exponent);
    // The C library works through every digit between the point and the number.
    const int steps = FLOAT_STEPS + precision + max_int(exponent, -exponent);
    script_charge(lua, (lua_Unsigned)steps);
    if (!is_finite) { // the sign of a nan depends on the processor
        snprintf(out, NUMBER_CAPACITY, "%s", number > 0 ? "inf" : number < 0 ? "-inf" : "nan");
    } else if (style == 'f') {
        snprintf(out, NUMBER_CAPACITY, "%.*f", precision, number);
    } else if (style == 'e') {
        snprintf(out, NUMBER_CAPACITY, "%.*e", precision, number);
    } else {
        snprintf(out, NUMBER_CAPACITY, "%.*g", precision, number);
    }
}

static void push_number_as_text(lua_State *lua, int index) {
    if (lua_isinteger(lua, index)) {
        script_charge(lua, INTEGER_STEPS);
        lua_pushstring(lua, NUMERAL(lua_tointeger(lua, index)));
        return;
    }
    char digits[NUMBER_CAPACITY];
    write_float(lua, digits, lua_tonumber(lua, index), 'g', 14);
    lua_pushfstring(lua, "%s%s", digits, digits[strspn(digits, "-0123456789")] ? "" : ".0");
}

text_span script_to_text(lua_State *lua, int index) {
    const int type = lua_type(lua, index);
    if (type != LUA_TSTRING) {
        index = lua_absindex(lua, index);
        if (type == LUA_TNUMBER) {
            push_number_as_text(lua, index);
        } else if (type == LUA_TBOOLEAN) {
            lua_pushstring(lua, lua_toboolean(lua, index) ? "true" : "false");
        } else {
            lua_pushstring(lua, lua_typename(lua, type)); // without the address that Lua would add
        }
        lua_replace(lua, index);
    }
    text_span text;
    text.bytes = lua_tolstring(lua, index, &text.length);
    return text;
}

text_span script_check_text(lua_State *lua, int index) {
    luaL_argexpected(lua, lua_isstring(lua, index), index, "string");
    return script_to_text(lua, index);
}

const char *script_show(lua_State *lua, int index) {
    if (lua_type(lua, index) == LUA_TSTRING) {
        return lua_pushfstring(lua, "\"%s\"", lua_tostring(lua, index));
    }
    return lua_isnone(lua, index) ? "nil" : script_to_text(lua, index).bytes;
}

// One % of a format, such as %-5s or %+.2f.
typedef struct {
    int width, precision; // the precision is -1 if none is given
    char letter;
    char plus; // what a number that is not negative starts with, or 0
    bool to_left, with_zeros;
} conversion;

static int take_two_digits(const char **at) {
    int number = 0;
    for (int i = 0; i < 2 && **at >= '0' && **at <= '9'; i++) {
        number = number * 10 + *(*at)++ - '0';
    }
    return number;
}

static conversion take_conversion(const char **at) {
    conversion taken = {.precision = -1};
    for (; **at && strchr("-0+ ", **at); ++*at) {
        taken.to_left |= **at == '-';
        taken.with_zeros |= **at == '0';
        if (**at == '+' || (**at == ' ' && !taken.plus)) {
            taken.plus = **at;
        }
    }
    taken.width = take_two_digits(at);
    if (**at == '.') {
        ++*at;
        taken.precision = take_two_digits(at);
    }
    taken.letter = **at;
    *at += **at != 0;
    return taken;
}

static void append_copies(lua_State *lua, text_builder *out, char letter, int count) {
    for (int i = 0; i < count; i++) {
        script_append(lua, out, (text_span){&letter, 1});
    }
}

static void append_padded(lua_State *lua, text_builder *out, conversion how, char sign, text_span text) {
    const int padding = how.width - (int)text.length - (sign != 0);
    append_copies(lua, out, ' ', how.to_left || how.with_zeros ? 0 : padding);
    append_copies(lua, out, sign, sign != 0);
    append_copies(lua, out, '0', !how.to_left && how.with_zeros ? padding : 0);
    script_append(lua, out, text);
    append_copies(lua, out, ' ', how.to_left ? padding : 0);
}

static void append_number(lua_State *lua, text_builder *out, conversion how, int argument) {
    char digits[NUMBER_CAPACITY];
    if (strchr("efg", how.letter)) {
        write_float(lua, digits, luaL_checknumber(lua, argument), how.letter,
                    how.precision < 0 ? 6 : how.precision);
    } else {
        const long long number = luaL_checkinteger(lua, argument);
        if (how.letter == 'x') {
            snprintf(digits, sizeof digits, "%.*llx", how.precision, (unsigned long long)number);
        } else if (how.letter == 'X') {
            snprintf(digits, sizeof digits, "%.*llX", how.precision, (unsigned long long)number);
        } else {
            snprintf(digits, sizeof digits, "%.*lld", how.precision, number);
        }
    }
    const bool is_negative = digits[0] == '-';
    append_padded(lua, out, how, (char)(is_negative ? '-' : how.plus), span_of(digits + is_negative));
}

static void append_converted(lua_State *lua, text_builder *out, conversion how, int argument) {
    if (!how.letter || !strchr("scdixXefg", how.letter)) {
        RAISE(lua, "lua.unknown_format", ((const char[]){'%', how.letter, 0}));
    }
    script_charge(lua, 2 * STRING_STEPS + (lua_Unsigned)how.width);
    luaL_checkany(lua, argument);
    if (how.letter == 's') {
        text_span text = script_to_text(lua, argument);
        if (how.precision >= 0 && text.length > (size_t)how.precision) {
            text.length = (size_t)how.precision;
        }
        append_padded(lua, out, how, 0, text);
    } else if (how.letter == 'c') {
        const char byte = (char)luaL_checkinteger(lua, argument);
        append_padded(lua, out, how, 0, (text_span){&byte, 1});
    } else {
        append_number(lua, out, how, argument);
    }
}

int script_format(lua_State *lua) {
    const text_span format = script_check_text(lua, 1);
    script_charge(lua, format.length);
    text_builder out;
    out.length = 0;
    int argument = 1;
    for (const char *at = format.bytes; *at;) {
        if (at[0] == '%' && at[1] != '%') {
            at++;
            const conversion how = take_conversion(&at);
            append_converted(lua, &out, how, ++argument);
        } else {
            script_append(lua, &out, (text_span){at, 1});
            at += *at == '%' ? 2 : 1;
        }
    }
    script_push_built(lua, &out);
    return 1;
}
