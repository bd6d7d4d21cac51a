// An arena owns many small allocations that end together, such as everything read from one pack. Pieces are
// never freed one by one. A zeroed arena is ready to use.
//
//     arena memory = {0};
//     int *scores = ARENA_NEW(&memory, int, count);
//     const char *title = arena_copy_text(&memory, name);
//     arena_free(&memory); // frees both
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
