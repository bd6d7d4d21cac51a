// The memory of one Lua state: a fixed block that is never collected. What calls leave behind is dropped by
// going back to a snapshot, which is taken once the files have run.
//
// Tables and functions get rising addresses, so comparing two addresses tells which was made first.
#pragma once

#include "engine/base/common.h"

typedef struct script_heap script_heap;

script_heap *script_heap_create(void); // NULL when memory runs out
void script_heap_free(script_heap *heap);

// Lua's lua_Alloc, with the heap as its first argument.
void *script_heap_resize(void *owner, void *block, size_t old_size, size_t size);

bool script_heap_take_snapshot(script_heap *heap);

// Goes back to the snapshot if there is enough garbage to be worth it. Not while Lua is running.
void script_heap_drop_garbage(script_heap *heap);
