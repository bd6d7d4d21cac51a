// For fuzzers whose input is a zip. Its checksums would stop nearly every change to a file, so an input that
// does not begin with PK is a list to be zipped first: each file is a name, a line end, the content and
// SEPARATOR.
#pragma once

#include "tests/fuzz/fuzz.h"

#include "engine/assets/zip_write.h"
#include "engine/os/files/file.h"

#include <unistd.h>

static const char SEPARATOR[] = "\n-- 8< --\n";

enum { MOST_FILES = 8 };

// Steps past the next `end`, and returns what came before it.
static inline byte_span take_until(byte_span *rest, const char *end) {
    const size_t length = strlen(end);
    size_t at = 0;
    while (at + length <= rest->size && memcmp(rest->data + at, end, length) != 0) {
        at++;
    }
    const bool found = at + length <= rest->size;
    const byte_span taken = {rest->data, found ? at : rest->size};
    const size_t used = found ? at + length : rest->size;
    *rest = (byte_span){rest->data + used, rest->size - used};
    return taken;
}

static inline bool zip_list(byte_span list, buffer *zip) {
    arena names = {0};
    zip_item items[MOST_FILES];
    int count = 0;
    for (; list.size > 0 && count < MOST_FILES; count++) {
        const byte_span name = take_until(&list, "\n");
        items[count].name = arena_copy_span(&names, (const char *)name.data, name.size);
        items[count].bytes = take_until(&list, SEPARATOR);
    }
    const bool zipped = zip_write(items, count, zip);
    arena_free(&names);
    return zipped;
}

// Writes the zip to a file, for as long as `load` takes.
static inline void load_as_zip(byte_span input, void (*load)(const char *path)) {
    buffer zip = {0};
    const bool is_zip = input.size < 2 || memcmp(input.data, "PK", 2) == 0;
    if (is_zip || zip_list(input, &zip)) {
        const os_path path = path_with_suffix(NUMERAL(getpid()), ".zip");
        expect(file_write(path.text, is_zip ? input : buffer_span(&zip), FILE_QUICK, &(diag_list){0}),
               "the working folder can be written to");
        load(path.text);
        unlink(path.text);
    }
    buffer_free(&zip);
}
