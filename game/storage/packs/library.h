// The library is the list of packs that the player can choose from: those that ship, then those in levels/ in
// the user's folder. It holds only their paths.
//
//     library packs = {0};
//     library_scan(&packs, &disk, NULL);
//     for (int i = 0; i < library_count(&packs); i++) { ...library_path(&packs, i)... }
//     library_free(&packs);
#pragma once

#include "game/core/session/game.h"
#include "game/storage/storage.h"

#define LIBRARY_OLD_PACKS "old-packs" // in the user's folder; packs that were updated or removed

// Empty when zeroed.
typedef struct {
    buffer paths; // of `const char *`
    arena memory;
} library;

// Replaces what it holds. The pack at `extra`, which may lie elsewhere, comes first unless that is NULL.
void library_scan(library *packs, const storage *disk, const char *extra);
void library_add_old_packs(library *packs, const storage *disk); // after those that it holds
void library_free(library *packs);

int library_count(const library *packs);
const char *library_path(const library *packs, int index);

// The pack that has the replay's very levels, and so its pictures; empty for none. `first` is tried first,
// and the old packs last. A pack must have the replay's title too, unless it is `first` and the player named
// it.
os_path library_find_art(const storage *disk, const replay *source, const char *first, bool first_was_named);

// Opens a pack only to read its title and list its levels. NULL if it has errors, which are not reported.
game_session *library_open_quietly(const char *path, const phrasebook *phrases);

int library_find_level(const game_session *pack, uint64_t id, const phrasebook *phrases); // -1 for none

bool library_is_own(const storage *disk, const char *path); // it lies in the player's levels folder
bool library_is_old(const storage *disk, const char *path); // it lies in LIBRARY_OLD_PACKS

// The extensions of the files that are packs or levels; ends with NULL. Archives other than zips are among
// them, so that opening one can say what is wrong with it.
extern const char *const LIBRARY_EXTENSIONS[];
