// The folder in which every run is kept, named by its date and its seed code.
#pragma once

#include "engine/os/files/file.h"
#include "game/storage/replays/replay_file.h"

// Adds a run, unless the folder has it or a later part of it, and removes earlier parts of it. Returns the
// path of the file that holds it, or an empty one on failure. The user's folder must be locked.
os_path replay_folder_add(const char *folder, const replay *run, byte_span bytes, diag_list *problems);

// What the run's file is called, if no other has that name.
os_path replay_folder_path(const char *folder, const replay *run);

// Whether they began as one run, whatever was played since. `later` must have come at least as far.
bool replay_has_same_start(const replay *later, const replay *earlier);

// Whether `later` is the very run that `earlier` is, at the same point or further on.
bool replay_is_later_part(const replay *later, const replay *earlier);

// The replays' names, the newest first. A folder that cannot be read has none.
folder_listing replay_folder_list(const char *folder, arena *memory);

// Runs with the same identity can race each other.
typedef struct {
    uint64_t course_id;
    uint32_t seed;
} run_identity;

bool replay_is_of(const replay *run, run_identity identity);

// Fills `best`, which is empty, with the best such run that verifies.
bool replay_folder_find_best(const char *folder, run_identity identity, replay_file *best);

bool replay_is_named(const char *path); // by its extension
