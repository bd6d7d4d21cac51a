// A draft is a copy of a level's unsaved changes, in drafts/ in the user's folder. It is kept while the level
// is edited and removed when the level is saved, so one that is found later is work that was cut short.
#pragma once

#include "engine/os/store/store.h"

#define DRAFT_BASE_UNKNOWN UINT64_MAX

// Empty when zeroed.
typedef struct {
    os_path file;       // the draft's own
    os_path level;      // absolute
    uint64_t base_hash; // of the level's file as the editor had read it; 0 for a new level
    buffer text;
} draft;

// The name by which drafts know the level at `path`, which need not exist.
os_path draft_level_path(const char *path);

// An unused name for a draft's own file.
os_path draft_new_file(const store *home);

void draft_encode(const draft *edit, buffer *out);
bool draft_decode(byte_span bytes, draft *out); // into an empty one

// These are jobs of the store.
void draft_write(store *home, const draft *edit);
void draft_remove(store *home, const char *file);

bool draft_read(const char *file, draft *out);

// Reads the drafts one by one, the newest first, counting in `*cursor` from 0. False after the last.
bool draft_next(const store *home, int *cursor, draft *out);

// The newest draft of that level. The first release left its drafts beside the level, as NAME.unsaved.
bool draft_find(const store *home, const char *level, draft *out);

void draft_free(draft *edit);
