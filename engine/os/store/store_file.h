// A small INI file that a store merges with the disk: settings, progress, records. Its owner is the struct
// that holds its contents in memory, and begins with the store_file.
//
// The store puts "[file] format = N" before the owner's text and an end mark after it. Beside the file lie:
//
//     NAME.bak       the same again, used when the file is cut, malformed or refused by its owner
//     NAME.damaged   such a file, kept as it was found
//     NAME.older     written in place of a file whose format is too new, which is left as it is
//     NAME.newer     a file that was too new for the first release, which renamed it
//
// A readable NAME*.older or NAME*.newer is a copy: it is merged into the file, and then removed.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/ini/ini.h"
#include "engine/os/files/path.h"

typedef struct store store;
typedef struct store_file store_file;

typedef enum {
    STORE_LATEST, // the file itself, as this or another running program last saved it
    STORE_COPY,   // where the two disagree, what the owner holds should win
} store_source;

typedef enum {
    STORE_REFUSED,    // the first error in `problems` says why
    STORE_MERGED,     // the file has all that the owner needs it to have
    STORE_HOLDS_MORE, // merged, and the owner has something that the file must not be without
} store_merge_result;

typedef struct {
    const char *name; // in the store's folder
    int format;       // the one that is written, and the newest that is read
    bool secret;      // only its user can read it, or anything beside it
    // Takes in the sections after [file], which last only for the call, and keeps its own unsaved changes.
    store_merge_result (*merge)(store_file *file, const ini_file *contents, store_source source,
                                diag_list *problems);
    void (*write)(const store_file *file, buffer *text); // it starts with a section header
    void (*saved)(store_file *file);                     // after that text has reached the disk; may be NULL
} store_file_kind;

// When zeroed it is not attached, and its contents last only until the program ends.
struct store_file {
    const store_file_kind *kind;
    store *home;
    store_file *next;
    os_path path;
    int newer_files;        // how many ".older" follow `path` in the name of the file in use
    uint64_t stamp;         // of those files, as last read or written
    uint64_t damaged_stamp; // of the last damaged file that was kept
    bool unsaved, failed;
};

// Merges a file's bytes into an owner that is not attached. Returns false if they are damaged or too new.
bool store_file_load(store_file *file, const store_file_kind *kind, byte_span bytes);

// The rest is for store.c.

typedef enum {
    STORE_READ_CHANGE, // a damaged file is left alone, since an editor may be in the middle of saving it
    STORE_READ_ALL,    // the copies too, and the .bak of a damaged file
} store_reading;

bool store_file_has_changed(const store_file *file);
void store_file_read(store_file *file, store_reading reading); // sets `unsaved` if the disk needs a write
bool store_file_write(store_file *file, diag_list *failures);  // reads first; the folder must be locked
os_path store_file_copy_path(const char *path);                // an unused name for a copy of that file
