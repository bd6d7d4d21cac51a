// Notices when files are saved, replaced, added or removed, for reloading them while the game runs. It polls,
// which works alike on every system and for editors that save by renaming.
//
//     watch_begin(&watch, &(watch_desc){pack_folder, .depth = 1, .extensions = ENDINGS});
//     if (watch_poll(&watch, now)) { ...reload... } // each frame
//     watch_end(&watch);
#pragma once

#include "engine/base/arena.h"
#include "engine/os/files/path.h"

typedef struct {
    const char *path;              // a file or a folder, which need not exist yet
    const char *folder;            // another to look in; may be NULL
    int depth;                     // how many folders deep to look; 1 is only what lies directly inside
    const char *const *extensions; // of the files in folders that matter, such as ".ini"; ends with NULL
    const char *file;              // one more, whatever its extension; may be NULL
} watch_desc;

typedef struct watched watched;

// Watches nothing when zeroed.
typedef struct {
    os_path path, folder, file;
    int depth;
    const char *const *extensions;
    watched *entries;
    int count, turn;
    arena memory;
    uint64_t seen, reported; // fingerprints of the files
    double next_look;
} watcher;

void watch_begin(watcher *watch, const watch_desc *desc);
void watch_end(watcher *watch);

// Call often. True once for each change, when the files have been still for a moment, so that a save in
// several steps is one change. While nothing changes it allocates nothing.
bool watch_poll(watcher *watch, double now);
