// A run that is to be taken up again: its replay so far, and the state at its end, so that neither the game
// nor the server need play it from the start. docs/formats.md gives the layout.
#pragma once

#include "game/core/replay/replay.h"

#define SAVED_RUN_EXTENSION ".save"

enum { SAVED_RUN_FORMAT = 1, SAVED_RUN_MAX_BYTES = 2 * REPLAY_MAX_BYTES };

// It owns nothing: all points into the bytes that it was decoded from.
typedef struct {
    byte_span replay_bytes;
    replay run;
    byte_span snapshot; // as the game's ruleset encodes it
} saved_run;

// Replaces what `out` holds.
void saved_run_encode(byte_span replay_bytes, byte_span snapshot, buffer *out);

// Refuses what is no saved run, is newer, or holds a damaged replay. A damaged snapshot is left for the
// verifier, which can do without it. `path` is only for messages.
bool saved_run_decode(byte_span bytes, const char *path, saved_run *out, diag_list *problems);
