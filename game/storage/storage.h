// Where the program's files are. Everything in game/storage starts from this.
//
// - The data folder holds what ships with the program: packs, fonts and shaders. It is only read.
// - The user's folder holds what the player makes: settings, records, replays, saved runs and installed
//   packs. Every write to it goes through the one store (engine/os/store/store.h).
//
//     storage disk = storage_at_usual_places(&languages, &problems);
//     store_attach(storage_open_store(&disk), &records.file, &RECORDS_FILE);
//     const os_path videos = storage_user_path(&disk, "videos");
#pragma once

#include "engine/os/store/store.h"
#include "game/lang/lang.h"

#define PAD_MAPPINGS_FILE "gamecontrollerdb.txt" // in the user's folder

// It must not move once its store is open.
typedef struct {
    const lang_set *languages; // a pack's title is compared in each of them
    diag_list *problems;       // its phrases are those of the language in use
    os_path data;
    os_path user;   // empty when the system has no place for it
    bool read_only; // set it before the store is opened
    store store;    // keeps nothing until then
} storage;

storage storage_at_usual_places(const lang_set *languages, diag_list *problems);

static inline const phrasebook *storage_phrases(const storage *disk) {
    return disk->problems->phrases;
}

// Links are followed, so that a message names the file to edit.
os_path storage_data_path(const storage *disk, const char *name);

// Empty when there is no user's folder.
os_path storage_user_path(const storage *disk, const char *name);

// Opens the store on the user's folder, and returns it. Opening it again does no harm.
store *storage_open_store(storage *disk);

// Whether the open store can keep the file `path`. If not, a warning says so.
bool storage_can_keep(storage *disk, const char *path);

os_path storage_shipped_pack(const storage *disk, const char *name);

// `named` is a path, or the name of a pack that ships. A file of that name wins.
os_path storage_named_pack(const storage *disk, const char *named);
