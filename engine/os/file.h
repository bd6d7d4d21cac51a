// Whole files and folders. A failure is added to `problems`, naming the path and the cause.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"
#include "engine/os/path.h"

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } file_kind;

typedef struct {
    file_kind kind; // of what a link leads to
    uint64_t size;
    uint64_t stamp; // changes whenever the file is written or replaced
} file_info;

file_info file_inspect(const char *path);

// Replaces what `out` holds. Refuses a file of more than `limit` bytes without reading it.
bool file_read(const char *path, size_t limit, buffer *out, diag_list *problems);

typedef enum {
    FILE_QUICK,   // a reader sees the old bytes or the new, never a mix
    FILE_DURABLE, // and so does whoever reads after a power cut
} file_safety;

bool file_write(const char *path, byte_span bytes, file_safety safety, diag_list *problems);

// Makes the missing parents too. A folder that exists is fine.
bool folder_make(const char *path, diag_list *problems);

typedef struct {
    const char **names; // sorted as strcmp does; without "." and ".."
    int count;
} folder_listing;

bool folder_list(const char *path, arena *memory, folder_listing *out, diag_list *problems);

// Reports the errno value `error` as a problem with `path`. Returns false.
bool file_fail(const char *path, int error, diag_list *problems);
