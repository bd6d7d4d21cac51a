// The source of a pack's shader, as read from its file. Nothing has compiled it yet.
#pragma once

#include "engine/base/common.h"

typedef struct {
    const char *path; // as messages name it
    const char *text; // UTF-8, with \n at the end of each line
    uint64_t id;      // a hash of the text, by which caches know it
} shader_text;
