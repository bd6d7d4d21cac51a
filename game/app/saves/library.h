// The packs that can be found: those that ship, then the player's own.
#pragma once

#include "game/app/app.h"

// Empty when zeroed.
typedef struct {
    buffer paths; // of `const char *`
    arena memory;
} library;

// Replaces what it holds. The pack at `extra`, which may lie elsewhere, comes first.
void library_scan(library *packs, const app *program, const char *extra);
void library_free(library *packs);

int library_count(const library *packs);
const char *library_path(const library *packs, int index);

// The pack that has the replay's very levels, and so its pictures; empty for none. `first` is tried first.
os_path library_find_art(const app *program, const replay *source, const char *first);

int library_find_level(const game_session *pack, uint64_t id, const phrasebook *phrases); // -1 for none

// Copies a zip into the player's levels folder, unless it is there already. Returns where it is; empty on
// failure.
os_path library_install(const app *program, const char *zip_path, diag_list *problems);

bool library_is_own(const app *program, const char *path); // it lies in the player's levels folder

// The extensions of the files that are packs or levels; ends with NULL.
extern const char *const LIBRARY_EXTENSIONS[];
