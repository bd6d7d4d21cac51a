// Libraries that the program can do without, and so loads only when it wants them.
// Most must stay loaded: they leave threads and exit handlers behind.
#pragma once

#include "engine/base/common.h"

typedef struct shared_library shared_library;

shared_library *shared_library_open(const char *name); // NULL if it is not installed

void shared_library_close(shared_library *library); // takes NULL

// Sets the function pointer at `function`. False if `library` is NULL or lacks it.
bool shared_library_find(shared_library *library, const char *name, void *function);
