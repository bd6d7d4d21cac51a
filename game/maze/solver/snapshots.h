// Many states in little memory. A state is large, and a few steps change little of it, so each is kept as the
// words in which it differs from the first.
#pragma once

#include "engine/base/buffer.h"
#include "game/maze/solver/ranges.h"

// Ready to use as {first_state, live}.
typedef struct {
    const void *origin;
    byte_ranges live; // the other bytes are neither saved nor restored
    buffer patches;
} snapshot_store;

typedef struct {
    uint32_t first, count; // of the store's patches
} snapshot;

// False when the store is full.
bool snapshots_save(snapshot_store *store, const void *state, snapshot *out);
void snapshots_restore(const snapshot_store *store, snapshot saved, void *out);
void snapshots_free(snapshot_store *store);
