#include "engine/script/heap.h"

#include <lua.h>
#include <stdlib.h>
#include <string.h>

// A limit in bytes would be met at different points on 32 and 64 bits. So everything that takes memory costs
// steps, and this holds what the budgets of loading and of one call can buy. Most of it is never touched.
enum { CAPACITY = 48 << 20 };

enum { GRAIN = 16, SMALL_MOST = 8 * GRAIN, CLASS_COUNT = 96, GARBAGE_LEAST = 128 << 10 };

typedef struct free_block {
    struct free_block *next;
} free_block;

// All that a snapshot restores.
typedef struct {
    size_t used;
    free_block *unused[CLASS_COUNT]; // by size class; a growing table hands back its smaller parts
    _Alignas(GRAIN) uint8_t bytes[];
} heap_contents;

struct script_heap {
    heap_contents *now, *snapshot;
};

typedef struct {
    size_t size;
    int index;
} size_class;

// Small sizes go up by the grain, and larger ones in four steps to each doubling.
static size_class class_of(size_t size) {
    size_t step = GRAIN;
    int first = 0;
    for (size_t most = SMALL_MOST; size > most; most *= 2) {
        step *= 2;
        first += 4;
    }
    const size_t steps = (size + step - 1) / step;
    return (size_class){steps * step, first + (int)steps};
}

script_heap *script_heap_create(void) {
    script_heap *heap = calloc(1, sizeof *heap);
    heap_contents *contents = malloc(sizeof *contents + CAPACITY);
    if (!heap || !contents) {
        free(heap);
        free(contents);
        return NULL;
    }
    memset(contents, 0, sizeof *contents);
    heap->now = contents;
    return heap;
}

void script_heap_free(script_heap *heap) {
    if (heap) {
        free(heap->now);
        free(heap->snapshot);
        free(heap);
    }
}

static void *take(heap_contents *contents, size_class wanted, bool may_reuse) {
    free_block *reused = contents->unused[wanted.index];
    if (reused && may_reuse) {
        contents->unused[wanted.index] = reused->next;
        return reused;
    }
    if (wanted.size > CAPACITY - contents->used) {
        return NULL;
    }
    contents->used += wanted.size;
    return contents->bytes + contents->used - wanted.size;
}

static void hand_back(heap_contents *contents, free_block *block, size_t size) {
    free_block **list = &contents->unused[class_of(size).index];
    block->next = *list;
    *list = block;
}

void *script_heap_resize(void *owner, void *block, size_t old_size, size_t size) {
    heap_contents *contents = ((script_heap *)owner)->now;
    if (size > CAPACITY) {
        return NULL;
    }
    if (!block) { // `old_size` is then the type of the new object
        const bool is_ordered =
            old_size == LUA_TTABLE || old_size == LUA_TFUNCTION || old_size == LUA_TUSERDATA;
        return size ? take(contents, class_of(size), !is_ordered) : NULL;
    }
    void *moved = NULL;
    if (size) {
        moved = take(contents, class_of(size), true);
        if (!moved) {
            return NULL;
        }
        memcpy(moved, block, size < old_size ? size : old_size);
    }
    hand_back(contents, block, old_size);
    return moved;
}

bool script_heap_take_snapshot(script_heap *heap) {
    const size_t size = sizeof *heap->now + heap->now->used;
    heap->snapshot = malloc(size);
    if (heap->snapshot) {
        memcpy(heap->snapshot, heap->now, size);
    }
    return heap->snapshot != NULL;
}

void script_heap_drop_garbage(script_heap *heap) {
    const size_t kept = heap->snapshot->used;
    if (heap->now->used - kept > GARBAGE_LEAST + kept / 8) {
        memcpy(heap->now, heap->snapshot, sizeof *heap->now + kept);
    }
}
