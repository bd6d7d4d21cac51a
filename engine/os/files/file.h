// Reads and writes whole files, and lists folders. A write goes to a temporary file that is then renamed, so
// a file is never seen half written. A failure is added to `problems`, naming the path and the cause.
//
//     buffer bytes = {0};
//     const bool copied = file_read(from, MOST_BYTES, &bytes, problems) &&
//                         file_write(to, buffer_span(&bytes), FILE_DURABLE, problems);
//     buffer_free(&bytes);
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"
#include "engine/os/files/path.h"

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } file_kind;

typedef struct {
    file_kind kind; // of what a link leads to
    uint64_t size;
    uint64_t stamp; // changes whenever the file is written or replaced
    bool read_only; // it is marked as not to be changed
} file_info;

file_info file_inspect(const char *path);

// Whether it is certain that nothing is there. FILE_MISSING also covers a folder that cannot be searched.
bool file_is_absent(const char *path);

// Replaces what `out` holds. Refuses a file of more than `limit` bytes without reading it.
bool file_read(const char *path, size_t limit, buffer *out, diag_list *problems);

// Replaces what `out` holds with up to `size` bytes from `offset` on.
bool file_read_part(const char *path, uint64_t offset, size_t size, buffer *out);

bool file_has_bytes(const char *path, byte_span bytes); // these and no others

typedef enum {
    FILE_QUICK,   // a reader sees the old bytes or the new, never a mix
    FILE_DURABLE, // and so does whoever reads after a power cut
    FILE_SECRET,  // and only its owner can read it
} file_safety;

// A file that is replaced keeps its permissions, unless it is to be secret.
bool file_write(const char *path, byte_span bytes, file_safety safety, diag_list *problems);

// Makes the folder that the file is to lie in first, and its parents.
bool file_write_with_folder(const char *path, byte_span bytes, file_safety safety, diag_list *problems);

bool file_make_writable(const char *path, diag_list *problems);

bool file_remove(const char *path, diag_list *problems);                 // a missing file is fine
bool file_rename(const char *from, const char *to, diag_list *problems); // replaces `to`

// The first of STEM+ENDING, STEM-2+ENDING, STEM-3+ENDING, ... that names nothing yet.
os_path file_unused_name(const char *stem, const char *ending);

// Makes the missing parents too. A folder that exists is fine.
bool folder_make(const char *path, diag_list *problems);
bool folder_remove(const char *path, diag_list *problems); // an empty one

typedef struct {
    const char **names; // sorted as strcmp does; without "." and ".."
    int count;
} folder_listing;

bool folder_list(const char *path, arena *memory, folder_listing *out, diag_list *problems);

// Removes the temporary files of writers that died in the middle of file_write.
void folder_remove_leftovers(const char *path);

typedef struct {
    int handle;
} folder_lock;

// Takes turns with other running copies of the program. Returns false if another still has the lock after
// `timeout` seconds. On a disk that has no locks it succeeds: file_write is safe even so.
bool folder_lock_take(const char *path, double timeout, folder_lock *out);
void folder_lock_release(folder_lock lock);

// Reports the errno value `error` as a problem with `path`. Returns false.
bool file_fail(const char *path, int error, diag_list *problems);
