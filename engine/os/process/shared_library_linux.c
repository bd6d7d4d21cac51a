#include "engine/os/process/shared_library.h"

#include <dlfcn.h>
#include <string.h>

shared_library *shared_library_open(const char *name) {
    return dlopen(name, RTLD_NOW | RTLD_LOCAL);
}

void shared_library_close(shared_library *library) {
    if (library) {
        dlclose(library);
    }
}

bool shared_library_find(shared_library *library, const char *name, void *function) {
    void *symbol = library ? dlsym(library, name) : NULL;
    memcpy(function, &symbol, sizeof symbol); // ISO C has no cast for this
    return symbol != NULL;
}
