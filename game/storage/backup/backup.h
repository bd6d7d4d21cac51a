// A backup is one zip of the user's folder. It protects a browser's files, which the browser may clear, and
// carries them to another browser or to an installed game. The online account is no part of it.
#pragma once

#include "game/storage/runs.h"

enum { BACKUP_MAX_BYTES = 400 << 20, BACKUP_MAX_FILES = 60000 }; // unpacked; it is made in memory

// Appends the zip to `out`.
bool backup_export(const storage *disk, buffer *out, diag_list *problems);

// Whether `path` is a backup: the zip, or the folder that Safari unpacks it to.
bool backup_is_at(const char *path);

// Merges its files as import.h describes. A backup that is damaged or too big changes nothing.
bool backup_import(run_tracker *runs, const char *path, diag_list *problems);

// Merges and removes the files in the user's incoming/ID/ folders. A browser leaves a file there when another
// tab has saved a different version of it.
void backup_merge_incoming(run_files *runs);
