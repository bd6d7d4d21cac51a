// Verifying: playing a replay through the rules that it was recorded under, with no window, and comparing
// every hash and the stated result.
//
//   const rules_run *end = replay_verify(rules, &run, path, &memory, &problems);
//
// `rules` is the ruleset of the game that the replay names, or NULL if there is no such game.
#pragma once

#include "game/core/replay/ruleset.h"
#include "game/core/replay/saved_run.h"

// Returns the finished run, which lives in `memory`, if every hash and the stated result agree with it.
// `path` is only for messages.
const rules_run *replay_verify(const ruleset *rules, const replay *source, const char *path, arena *memory,
                               diag_list *problems);

// Whether `later` is the very run of `earlier`, played as far or further.
bool replay_continues(const replay *later, const replay *earlier);

typedef enum { VERIFY_BEGAN, VERIFY_ACTED, VERIFY_WILL_TICK, VERIFY_TICKED } verify_moment;

// Watches a run as it is played, before anything about it is known to be true. Its owner's struct begins
// with this.
typedef struct verify_observer verify_observer;

struct verify_observer {
    // Returning false ends the verification; the observer adds the reason to `problems`.
    bool (*see)(verify_observer *self, const rules_run *run, verify_moment moment, diag_list *problems);
};

typedef struct {
    // Trusted, so only what comes after it is played. It is ignored if it is of another run, or damaged.
    const saved_run *checkpoint;
    verify_observer *observer;
    const char *path;
} verify_desc;

const rules_run *replay_verify_as(const ruleset *rules, const replay *source, const verify_desc *desc,
                                  arena *memory, diag_list *problems);
