// packs.ini: the packs that the player has opened, with the name that each one's progress is filed under.
// No entry is ever dropped, so no name is given out twice, and a pack that comes back finds its progress.
#pragma once

#include "engine/os/store/store.h"
#include "game/storage/packs/pack_identity.h"

// There is one for each progress name and path.
typedef struct {
    const char *progress_name, *progress_folder; // see progress_name.h
    pack_identity pack;
    bool removed; // or another pack has taken its path
    int revision; // when two copies of the game disagree, the higher wins
} pack_entry;

// Ready to use when zeroed.
typedef struct {
    store_file file;
    buffer entries; // sorted by progress name
    arena memory;
} pack_index;

extern const store_file_kind PACK_INDEX_FILE;

void pack_index_free(pack_index *index);

int pack_index_count(const pack_index *index);

// These last until the next change. The last two return NULL for none.
const pack_entry *pack_index_at(const pack_index *index, int position);
const pack_entry *pack_index_find_name(const pack_index *index, const char *progress_name);
const pack_entry *pack_index_find_path(const pack_index *index, const char *path); // not removed

// Both return whether they changed anything. Putting a pack marks any other at its path as removed.
bool pack_index_put(pack_index *index, const pack_entry *entry);
bool pack_index_mark_removed(pack_index *index, const char *path);
