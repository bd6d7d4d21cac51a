// Adding packs to the player's levels folder, updating them and taking them out. What is replaced or removed
// is set aside in old-packs/, and its progress is kept.
#pragma once

#include "game/storage/runs.h"

typedef enum {
    MATCH_NONE,
    MATCH_VERSION,   // it has the same id or, where one of the two has none, the same file name or title
    MATCH_IDENTICAL, // it has the same bytes
} match_kind;

// The installed pack that is most like a zip.
typedef struct {
    match_kind kind;
    os_path path;
    phrase title;
    phrase installed_version, offered_version; // empty for none
} pack_match;

pack_match pack_find_installed(const storage *disk, const char *zip_path);

phrase pack_read_version(const storage *disk, const char *path); // empty for none

// Each copies a zip into the folder and returns where it is. The path is empty if it is not there yet: a
// write that fails waits in the store.
os_path pack_install(run_tracker *runs, const char *zip_path, diag_list *problems);
os_path pack_update(run_tracker *runs, const char *installed, const char *zip_path, diag_list *problems);

// Where the player cannot reach old-packs/, this deletes the pack, since nothing else would free its room.
// A pack that is already in old-packs/ is deleted too.
bool pack_remove(run_tracker *runs, const char *installed, diag_list *problems);

// Deletes the file, or the folder with all that is in it, for good.
bool pack_delete(const char *root, diag_list *problems);
