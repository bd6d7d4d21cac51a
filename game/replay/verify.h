// Plays a replay through the rules that it was recorded under, with no window.
#pragma once

#include "game/replay/ruleset.h"
#include "game/replay/saved_run.h"

// Returns the finished run, which lives in `memory`, if every hash and the stated result agree with it.
// `path` is only for messages.
const rules_run *replay_verify(const replay *source, const char *path, arena *memory, diag_list *problems);

// Whether `later` is the very run of `earlier`, played as far or further.
bool replay_continues(const replay *later, const replay *earlier);

// The same as replay_verify, but it believes `checkpoint` and plays only what comes after it. A checkpoint
// that is NULL, of another run, or damaged is passed over.
const rules_run *replay_verify_onward(const replay *source, const saved_run *checkpoint, const char *path,
                                      arena *memory, diag_list *problems);
