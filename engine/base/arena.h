// Memory by lifetime: allocate piece by piece, free all at once. A zeroed arena is ready to use.
#pragma once

#include "engine/base/common.h"

typedef struct arena_block arena_block;

typedef struct {
    arena_block *newest;
} arena;

// Each returns NULL when memory runs out. What they return is zeroed and aligned for any type.
void *arena_alloc(arena *memory, size_t size);
char *arena_copy_text(arena *memory, const char *text);
char *arena_copy_span(arena *memory, const char *text, size_t length); // adds the terminator

#define ARENA_NEW(memory, type, count) ((type *)arena_alloc((memory), sizeof(type) * (size_t)(count)))

void arena_free(arena *memory);
