// A file's name may hold any byte, and an INI value may not. So progress.ini and packs.ini write blanks, "%"
// and all that is not ASCII in percent-encoding: "a b" is "a%20b".
#pragma once

#include "engine/base/arena.h"

typedef struct {
    char text[4];
} percent_byte;

percent_byte percent_encode(char byte); // "a", or "%20"

// A "%" without two hexadecimal digits stays as it is. Returns "" when memory runs out.
const char *percent_decode(const char *raw, arena *memory);
