// A viewer's name, made safe to draw and to write to a file: one short line of visible characters.
#pragma once

#include "engine/base/utf8.h"

enum { VIEWER_NAME_LENGTH = 20 }; // in characters; a longer one ends in an ellipsis

typedef struct {
    char text[VIEWER_NAME_LENGTH * UTF8_MAX_BYTES + 1];
} viewer_name;

// Leaves out bad bytes, controls, format characters, direction marks and piles of accents. It may come out
// empty.
viewer_name viewer_name_of(const char *text);
