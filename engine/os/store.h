// Small INI files that must outlive a crash, a full disk and a hand edit: settings, progress, records.
//
// The store puts "[file] format = N" before the caller's text and an end mark after it, and keeps a second
// copy in NAME.bak. A file that is cut, malformed, refused by its reader or of a newer format is kept as
// NAME.damaged or NAME.newer (numbered if need be), and the copy is used. Deleting the file starts afresh.
// Every problem is a warning, since the caller goes on.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/ini.h"
#include "engine/os/path.h"

// Ready to use as {.path = ..., .format = 1}. Keep it from loading to the last save.
typedef struct {
    os_path path;
    int format;      // the one that is written, and the newest that is read
    bool read_only;  // nothing in the folder is touched, whatever is found there
    bool secret;     // only the owner can read it, or any copy of it
    bool spared;     // the file could be neither used nor set aside, so no save will replace it
    bool complained; // about saving; nothing more is said until a save has worked
} store;

typedef struct {
    // Gets the sections after [file], which last only for the call. Returning false rejects the file, with
    // the first error in `problems` as the reason; the call is then repeated for the copy, so
    // change `target` only on success.
    bool (*read)(void *target, const ini_file *contents, int format, diag_list *problems);
    void *target;
} store_reader;

// Returns false when nothing was accepted, as on a first run: the caller keeps its defaults.
bool store_load(store *file, store_reader reader, diag_list *problems);

// Before a save, takes in what another running copy has saved meanwhile. False if the store has no file.
bool store_catch_up(store *file, store_reader reader, diag_list *problems);

// `text` starts with a section header. Makes the folder if it is missing. On failure the last save stands.
bool store_save(store *file, const buffer *text, diag_list *problems);
