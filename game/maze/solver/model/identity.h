// Which bytes of a maze_state matter on a level, and a hash of them that tells the search's states apart.
//
// Both begin with all the bytes and leave out what is named, so a new field or mechanic counts with no change
// here.
#pragma once

#include "game/maze/solver/model/reads.h"
#include "game/maze/solver/ranges.h"

// The bytes that play can change on this level, but for the undo history and a script's notes.
// Without READS_LONG_LISTS among `reads`, it has only the start of a script's lists.
byte_ranges identity_live_bytes(const maze_level *level, unsigned reads);

// Differences that a first try ignores. That can miss a route, so it is not for proofs.
typedef enum {
    // The gaps that the generator leaves around the player, and the player's footprints. With them, each way
    // that the player could have come starts a search of its own.
    BLUR_TRACES = 1 << 0,
    BLUR_SCRIPT = 1 << 1, // its variables and the counters that it reads, which may only keep a score
} identity_blur;

typedef struct {
    byte_ranges bytes;
    unsigned reads;
} identity_rule;

// The live bytes, less a step's cooldown and the counters that are not among `reads`.
identity_rule identity_rule_of(const maze_level *level, unsigned reads, unsigned blur);

// It may be compared only under one rule. Unless the time left is read, states that run out of time at the
// same moment are equal, and the one that has more of it left is at least as good.
uint64_t identity_of(const identity_rule *rule, const maze_state *state);
