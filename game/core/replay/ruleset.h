// A game's rules, as the verifier needs them. One ruleset plays every version of them, from 1 up to the
// current one; generation.h explains versions.
#pragma once

#include "engine/base/json.h"
#include "game/core/replay/replay.h"

typedef struct ruleset ruleset;

// Each game's own run begins with this.
typedef struct {
    const ruleset *rules;
} rules_run;

struct ruleset {
    const char *game;
    generation_table generations;
    int common_rules; // the last version that changed every pack, if later ones only added keys; otherwise 0
    // Under the replay's rules version. The run lives in `memory`. NULL if its levels are not valid.
    rules_run *(*start)(const replay *source, arena *memory);
    bool (*act)(rules_run *run, uint32_t action); // false for a number that is no action
    bool (*tick)(rules_run *run);                 // false while the clock stands still
    uint64_t (*hash)(const rules_run *run);
    run_summary (*summarise)(const rules_run *run);
    void (*report)(const rules_run *run, const phrasebook *phrases, json_writer *json); // as `sim` does
    // The whole state, for a game whose runs are saved; NULL otherwise. `restore` follows `start`, and
    // trusts nothing.
    void (*snapshot)(const rules_run *run, buffer *out);
    bool (*restore)(rules_run *run, byte_span snapshot);
};

static inline bool ruleset_has_version(const ruleset *rules, int version) {
    return version >= 1 && version <= generation_current_version(rules->generations);
}
