#include "engine/script/bytecode.h"

#include <lua.h>
#include <string.h>

_Static_assert(LUA_VERSION_NUM == 504, "other versions of Lua have other bytecode");

enum {
    HEADER_SIZE = 15 + sizeof(lua_Integer) + sizeof(lua_Number) + 1,
    OP_SETUPVAL = 10,
    ABSOLUTE_LINE = -0x80, // in place of a step from the previous line
    UPVALUES_MOST = 256,
    UPVALUE_SIZE = 3, // whether it is a local of the function around, its index there, and its kind
};

typedef const uint8_t *cursor;

typedef struct {
    cursor upvalues;
    size_t upvalue_count;
    int assigned_at[UPVALUES_MOST]; // the first line, or 0
} function_summary;

static size_t take_size(cursor *at) {
    size_t size = 0;
    do {
        size = size << 7 | (**at & 0x7f);
    } while (*(*at)++ < 0x80);
    return size;
}

// Steps past a count and that many items. Returns the first.
static cursor take_array(cursor *at, size_t item_size, size_t *count) {
    *count = take_size(at);
    const cursor first = *at;
    *at += *count * item_size;
    return first;
}

static void skip_string(cursor *at) {
    const size_t size = take_size(at);
    *at += size ? size - 1 : 0;
}

static void skip_constants(cursor *at) {
    for (size_t left = take_size(at); left > 0; left--) {
        const int type = *(*at)++ & 0x0f;
        if (type == LUA_TSTRING) {
            skip_string(at);
        } else if (type == LUA_TNUMBER) {
            *at += sizeof(lua_Number);
        }
    }
}

static void skip_names(cursor *at) {
    for (size_t locals = take_size(at); locals > 0; locals--) {
        skip_string(at);
        take_size(at);
        take_size(at);
    }
    for (size_t upvalues = take_size(at); upvalues > 0; upvalues--) {
        skip_string(at);
    }
}

static void note_assignment(function_summary *function, size_t upvalue, int line) {
    int *first = &function->assigned_at[upvalue];
    *first = *first ? min_int(*first, line) : line;
}

static void read_lines(cursor *at, cursor code, int line, function_summary *function) {
    size_t count;
    const cursor line_steps = take_array(at, 1, &count);
    take_size(at); // of the absolute lines, each of which is taken below
    for (size_t i = 0; i < count; i++) {
        if ((int8_t)line_steps[i] == ABSOLUTE_LINE) {
            take_size(at);
            line = (int)take_size(at);
        } else {
            line += (int8_t)line_steps[i];
        }
        uint32_t instruction;
        memcpy(&instruction, code + i * sizeof instruction, sizeof instruction);
        if ((instruction & 0x7f) == OP_SETUPVAL) {
            note_assignment(function, instruction >> 16 & 0xff, line);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): Lua nests functions less than 200 deep
static void read_function(cursor *at, function_summary *function) {
    skip_string(at); // the chunk's name
    const int first_line = (int)take_size(at);
    take_size(at); // the last line
    *at += 3;      // its parameters, whether it takes more, and its registers
    size_t instructions;
    const cursor code = take_array(at, sizeof(uint32_t), &instructions);
    skip_constants(at);
    function->upvalues = take_array(at, UPVALUE_SIZE, &function->upvalue_count);
    for (size_t left = take_size(at); left > 0; left--) {
        function_summary inner = {0};
        read_function(at, &inner);
        for (size_t i = 0; i < inner.upvalue_count; i++) {
            const cursor upvalue = inner.upvalues + i * UPVALUE_SIZE;
            if (inner.assigned_at[i] && !upvalue[0]) {
                note_assignment(function, upvalue[1], inner.assigned_at[i]);
            }
        }
    }
    read_lines(at, code, first_line, function);
    skip_names(at);
}

upvalue_assignment script_find_assignment(const uint8_t *dump) {
    cursor at = dump + HEADER_SIZE;
    function_summary function = {0};
    read_function(&at, &function);
    upvalue_assignment first = {0};
    for (size_t i = 0; i < function.upvalue_count; i++) {
        const int line = function.assigned_at[i];
        if (line && (!first.line || line < first.line)) {
            first = (upvalue_assignment){line, (int)i + 1};
        }
    }
    return first;
}
