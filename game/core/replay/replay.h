// A run of any game as a file. It holds what went into the run and no pictures of it, so playing it again
// through the rules both shows the run and proves it (verify.h). docs/formats.md gives the layout.
//
//   course   the levels, in the game's own encoding, so that a replay needs no pack
//   scenery  their names and colours, which the rules never read
//   inputs   the player's actions, each with its tick (input_log.h)
//   checks   hashes of the state along the way, which tell where a replay stops agreeing
//   format   the version of the file's layout; the version of the rules is another number (generation.h)
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"
#include "game/core/replay/seed_code.h"

#define REPLAY_EXTENSION ".replay"

// The newest that can be read. A run is written in the oldest format that can hold it.
enum { REPLAY_FORMAT = 3, REPLAY_MAX_BYTES = 16 << 20 };

typedef enum { RUN_UNFINISHED, RUN_WON, RUN_LOST } run_outcome;

// How far a run has come.
typedef struct {
    run_outcome outcome;
    int ticks;
    int level;       // the one being played, from 0
    int cleared;     // how many levels this run has finished
    int score;       // whatever the game counts
    int first_level; // from 0; a file does not keep it, since its levels say
} run_summary;

// It owns nothing: text and spans point into the bytes that it was decoded from, or into a recorder.
typedef struct {
    const char *game;
    int rules_version;
    uint32_t seed;

    // The recorder states these five, and nothing can verify them.
    const char *title; // of the pack
    int64_t made_at;   // Unix seconds; 0 for unknown
    int speed_percent; // the slowest game speed used
    bool practice;     // it sets no record
    bool machine_made; // a program played it, or the part of it before it was resumed

    run_summary result;
    uint64_t final_hash;
    byte_span course;         // the levels, as the game's rules encode them
    byte_span scenery;        // their names and colours
    byte_span inputs, checks; // see input_log.h

    int generation; // of its seed code; 0 where that is the same number as the rules version
} replay;

static inline run_rules replay_rules(const replay *run) {
    return (run_rules){run->generation ? run->generation : run->rules_version, run->rules_version};
}

static inline seed_code replay_seed_code(const replay *run) {
    return seed_code_of(run->seed, replay_rules(run).generation);
}

// Replaces what `out` holds.
void replay_encode(const replay *run, buffer *out);

// Refuses what is no replay, or is newer, cut or altered. `path` is only for messages.
bool replay_decode(byte_span bytes, const char *path, replay *out, diag_list *problems);

// Rewrites the length and the checksum of an encoded replay to suit the rest of it.
void replay_seal(uint8_t *bytes, size_t size);

// Tells runs apart by what was played, whatever the seed.
uint64_t replay_course_id(const replay *run);

const char *run_outcome_name(run_outcome outcome); // "unfinished", "won", "lost"
