// A run of any game as a file: its levels, its seed, what the player did, and hashes of the state on the
// way. It holds no outputs, so playing it again proves the run. docs/formats.md gives the layout.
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
    int score;       // in the maze, the coins collected
    int first_level; // from 0; a file does not keep it, since its levels say
} run_summary;

// It owns nothing: text and spans point into the bytes that it was decoded from, or into a recorder.
typedef struct {
    const char *game;
    int rules_version;
    uint32_t seed;

    // These five are the recorder's word; nothing can verify them.
    const char *title; // of the pack
    int64_t made_at;   // Unix seconds; 0 for unknown
    int speed_percent; // the slowest game speed used
    bool practice;     // it sets no record
    bool machine_made; // a program played it, or the part of it before it was resumed

    run_summary result;
    uint64_t final_hash;
    byte_span course;         // the levels, as the game's rules encode them
    byte_span scenery;        // their names and colours
    byte_span inputs, checks; // see script.h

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
