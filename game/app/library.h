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

// The extensions of the files that are packs or levels; ends with NULL.
extern const char *const LIBRARY_EXTENSIONS[];
