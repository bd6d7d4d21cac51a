#include "engine/base/arena.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 32 * 1024 };

struct arena_block {
    arena_block *older;
    size_t used, capacity;
    _Alignas(max_align_t) uint8_t bytes[];
};

void *arena_alloc(arena *memory, size_t size) {
    const size_t alignment = _Alignof(max_align_t);
    if (size > SIZE_MAX / 2) {
        return NULL;
    }
    size = (size + alignment - 1) / alignment * alignment;

    arena_block *block = memory->newest;
    if (!block || block->capacity - block->used < size) {
        const size_t capacity = size > BLOCK_BYTES ? size : BLOCK_BYTES;
        block = calloc(1, sizeof *block + capacity);
        if (!block) {
            return NULL;
        }
        block->older = memory->newest;
        block->capacity = capacity;
        memory->newest = block;
    }
    block->used += size;
    return block->bytes + block->used - size;
}

char *arena_copy_span(arena *memory, const char *text, size_t length) {
    char *copy = arena_alloc(memory, length + 1);
    if (copy && length > 0) {
        memcpy(copy, text, length);
    }
    return copy;
}

char *arena_copy_text(arena *memory, const char *text) {
    return arena_copy_span(memory, text, strlen(text));
}

void arena_free(arena *memory) {
    while (memory->newest) {
        arena_block *older = memory->newest->older;
        free(memory->newest);
        memory->newest = older;
    }
}
