// The entries of a zip in memory, for pack_zip.c. libzip reads them.
#pragma once

#include "engine/base/common.h"

typedef struct archive archive;

typedef enum {
    ARCHIVE_FINE,
    ARCHIVE_NO_INDEX, // it is at the end
    ARCHIVE_DAMAGED,
    ARCHIVE_ENCRYPTED,
    ARCHIVE_UNUSUAL, // split, or compressed in some other way
    ARCHIVE_NO_MEMORY,
} archive_fault;

typedef struct {
    const char *name; // in no known encoding; lasts until the next call
    uint64_t size;    // as declared
    bool from_unix;
    uint32_t attributes;
} archive_entry;

archive_fault archive_open(byte_span bytes, archive **out); // which must outlive it
void archive_close(archive *zip);                           // NULL is fine

int64_t archive_count(const archive *zip);
archive_fault archive_describe(archive *zip, int64_t index, archive_entry *out);

// The first call for an entry begins it, and each gives its next bytes until they come out empty.
archive_fault archive_read(archive *zip, int64_t index, byte_span *piece);
