// UTF-8, without the C locale.
#pragma once

#include "engine/base/common.h"

enum { UTF8_REPLACEMENT = 0xfffd, UTF8_MAX_BYTES = 4, LAST_CODE_POINT = 0x10ffff };

// Returns the code point at `*cursor` and steps past it. At the terminator it returns 0 and stays;
// a malformed byte gives UTF8_REPLACEMENT and is stepped over alone.
uint32_t utf8_next(const char **cursor);

// Returns how many bytes it wrote; adds no terminator.
int utf8_encode(uint32_t code_point, char out[UTF8_MAX_BYTES]);

// One character as a string.
typedef struct {
    char text[UTF8_MAX_BYTES + 1];
} utf8_char;

utf8_char utf8_of(uint32_t code_point);

// Copies as many whole characters as fit in `capacity`, and always terminates. Returns the length.
size_t utf8_copy(char *out, size_t capacity, const char *text);
