// Where a pack's files come from. A source lists them all up front, so that looking one up, ordering
// the levels and the limits work alike for every kind.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"

enum { PACK_MAX_BYTES = 64 << 20, PACK_MAX_FILES = 10000, PACK_MAX_DEPTH = 8 };

typedef struct {
    const char *name; // inside the pack, with / between folders
    const char *path; // as messages name it
} pack_file;

typedef struct {
    pack_file *files; // without hidden files and __MACOSX
    int count;
    // Replaces what `out` holds. Refuses a file of more than `limit` bytes.
    bool (*read)(const pack_file *file, size_t limit, buffer *out, diag_list *problems);
} pack_source;

// Refuses a folder that is past a limit, or that has a link leading out of it.
bool pack_source_folder(const char *path, arena *memory, pack_source *out, diag_list *problems);
bool pack_source_lone_file(const char *path, arena *memory, pack_source *out, diag_list *problems);
