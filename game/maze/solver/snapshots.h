// Many states in little memory. A state is large and mostly empty, so each is kept as the words in which it
// differs from the first. Nothing here depends on what a state holds.
#pragma once

#include "engine/base/buffer.h"
#include "game/maze/rules/maze.h"

// Ready to use as {.origin = state}.
typedef struct {
    const maze_state *origin;
    buffer patches;
} snapshot_store;

typedef struct {
    uint32_t first, count;
} snapshot;

// False when the store is full.
bool snapshots_save(snapshot_store *store, const maze_state *state, snapshot *out);
void snapshots_restore(const snapshot_store *store, snapshot kept, maze_state *out);
void snapshots_free(snapshot_store *store);
