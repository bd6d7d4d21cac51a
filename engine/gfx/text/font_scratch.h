// The memory that stb_truetype works in, so that a new glyph costs no allocation.
// The build's stb.c routes STBTT_malloc here; the owner empties it before each glyph.
#pragma once

#include <stddef.h>

typedef struct {
    size_t used;
    _Alignas(max_align_t) unsigned char bytes[4 << 20];
} font_scratch;

static inline void *font_scratch_take(font_scratch *scratch, size_t size) {
    size = (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
    if (size > sizeof scratch->bytes - scratch->used) {
        return NULL;
    }
    scratch->used += size;
    return scratch->bytes + scratch->used - size;
}
