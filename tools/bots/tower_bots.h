// Has the tower defense's autopilot play each map of a pack, whole and with one skill taken away at a time.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"

// Appends a table, or one JSON object. Returns false if it reported an error.
bool tower_bots_play(const char *path, int runs, bool as_json, buffer *out, diag_list *problems);
