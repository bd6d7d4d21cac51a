// What a player may be called. A name is only ever text: whoever shows it escapes it.
#pragma once

#include "engine/base/diag.h"
#include "engine/base/utf8.h"

enum { NAME_MOST_LETTERS = 32 };

typedef struct {
    char text[NAME_MOST_LETTERS * UTF8_MAX_BYTES + 1];
} player_name;

// Reads {"name": "..."}, and drops the blanks around the name.
bool name_read(byte_span json, player_name *out, diag_list *problems);
