// The files that the editor writes beside a level: its proof. It never replaces a
// file that the level does not already name for that purpose.
#pragma once

#include "game/core/replay/input_log.h"
#include "game/maze/editor/document.h"

// Writes a won run of the level as a replay, and names it as the `proof`, uncommitted.
bool companion_save_proof(document *doc, uint32_t seed, const input_log *log, diag_list *problems);
