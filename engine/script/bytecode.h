// Reads what lua_dump wrote, to learn which outer locals a function assigns. Lua has no call for that. The
// format is the same in every release of Lua 5.4.
#pragma once

#include "engine/base/common.h"

typedef struct {
    int line;    // 0 if there is no such assignment
    int upvalue; // from 1, as lua_getupvalue counts
} upvalue_assignment;

// The first assignment to one of the function's upvalues, by itself or by a function inside it.
upvalue_assignment script_find_assignment(const uint8_t *dump);
