// A pack's identity is what it is recognised by after it has been edited, moved, unzipped or installed again,
// so that it keeps its progress: its path, the id in its pack.ini, its title and hashes of its levels.
#pragma once

#include "game/core/session/game.h"
#include "game/storage/storage.h"

#include <string.h>

enum { IDENTITY_LEVELS = 16 };

// Text is never NULL.
typedef struct {
    const char *path;  // a bare name for an installed pack; empty for a temporary copy in the browser
    const char *id;    // empty for none
    const char *title; // always in the same language
    uint32_t levels[IDENTITY_LEVELS]; // hashes of the first level files
    int level_count;
} pack_identity;

// `root` is a folder, a zip or a lone level. `top_folder` gets the folders that the whole pack lies within,
// such as "mini-1.0" for a zip that holds mini-1.0/pack.ini. The text lives in `memory`.
pack_identity pack_identify(const storage *disk, const char *root, os_path *top_folder, arena *memory);

static inline bool pack_is_installed(const pack_identity *pack) {
    return pack->path[0] && !strchr(pack->path, '/');
}

int pack_shared_levels(const pack_identity *a, const pack_identity *b);

// Where both have an id, that decides. Otherwise a pack at another path must have kept its title and a level,
// and a pack at the same path either of them.
bool pack_is_copy_of(const pack_identity *known, const pack_identity *at_other_path);
bool pack_is_edit_of(const pack_identity *known, const pack_identity *at_same_path);

// The file's name less ".zip", so that a pack and its unzipped folder have the same.
os_path pack_stem(const char *path);
