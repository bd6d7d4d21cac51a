// Plays a replay through the rules that it was recorded under, with no window.
#pragma once

#include "game/replay/ruleset.h"

// Returns the finished run, which lives in `memory`, if every hash and the stated result agree with it.
// `path` is only for messages.
const rules_run *replay_verify(const replay *source, const char *path, arena *memory, diag_list *problems);
