// Libraries that the program can do without, and so loads only when it wants them. None is ever unloaded:
// they leave threads and exit handlers behind.
#pragma once

#include "engine/base/common.h"

typedef struct shared_library shared_library;

shared_library *shared_library_open(const char *name); // NULL if it is not installed

// Sets the function pointer at `function`. False if `library` is NULL or lacks it.
bool shared_library_find(shared_library *library, const char *name, void *function);
