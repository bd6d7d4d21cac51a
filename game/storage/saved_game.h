// Unfinished runs that wait in saves/ to be continued. Each file there is a slot for one run. A run that has
// to leave its slot goes among the replays, from where it can still be continued.
#pragma once

#include "game/core/replay/saved_run.h"
#include "game/storage/storage.h"

// Where a player's runs are kept. With empty paths, nothing is.
typedef struct {
    storage *disk;
    os_path replays, saves;
    int changes; // goes up whenever this program writes or removes a saved run
} run_files;

// Empty when zeroed. `run` points into `bytes`.
typedef struct {
    buffer bytes;
    saved_run run;
    os_path path;
    uint64_t stamp; // of the file, when it was read
} saved_game;

static inline bool run_files_are_writable(const run_files *files) {
    return files->saves.text[0] && !files->disk->read_only;
}

os_path saved_game_path(const run_files *files, const char *slot); // empty for an empty slot name

// Replaces what it held. A damaged file is reported, and kept under another name. One of a newer format is
// reported, and left as it is.
void saved_game_read(saved_game *saved, const run_files *files, const char *path);
void saved_game_free(saved_game *saved);

// Reads it again if the file has changed. Returns whether it did.
bool saved_game_refresh(saved_game *saved, const run_files *files);

static inline bool saved_game_is_empty(const saved_game *saved) {
    return saved->bytes.size == 0;
}

// Who gets a slot that holds another run, or another ending of the same one.
typedef enum {
    SAVE_AS_LATEST, // this run, unless the one there is the same run and has come further
    SAVE_ALWAYS,
    SAVE_IF_FREE,
} save_claim;

// Goes through the store, and returns whether the run is on the disk now.
bool saved_game_write(run_files *files, const char *path, const saved_run *run, save_claim claim);

// Frees the slot, if the replay `finished` is how the run in it ended.
void saved_game_retire(run_files *files, const char *path, byte_span finished);

// Takes back the files that an older version set aside because it could not read them.
void saved_games_take_back(run_files *files);
