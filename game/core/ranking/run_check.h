// One replay on its way through the server: what was sent, what is found, and the limits on the work that it
// may cause.
//
//   verified save  the player's cloud save. A run that continues it is played only from there
//   trace          a game's own summary of what the inputs did, kept with the save, from which the
//                  fingerprint is made. Inputs that had no effect leave no trace, so padding makes no new run
#pragma once

#include "game/core/ranking/board.h"
#include "game/core/replay/verify.h"

// These count only what the run adds to the verified save.
enum {
    CHECK_MOST_HOURS = 4,
    CHECK_MOST_TICKS = CHECK_MOST_HOURS * 60 * 60 * TICKS_PER_SECOND,
    CHECK_MOST_ACTIONS = 200000,
};

typedef struct {
    saved_run saved;
    byte_span trace;
} verified_save;

typedef struct {
    const replay *run;
    const verified_save *earlier; // may be NULL, or of another run
    bool for_save;                // the run need only verify; it enters no board
    int64_t now;                  // Unix seconds
    arena *memory;
    diag_list *problems;

    // What is found. It lives in `memory`.
    const rules_run *end;
    board_entry *entries;
    int entry_count;
    byte_span trace;
    int from_tick; // where the playing began
} run_check;

// Whether what the run adds to `verified`, which may be NULL, is little enough to be played.
bool run_check_is_within_limits(const run_check *check, const replay *verified);

// Adds an entry, for the game to fill in, on `current` or on its earlier board for the run's rules version.
// `entries` must have room. NULL, with an error, if those rules never ranked these levels.
board_entry *run_check_add_entry(run_check *check, const board *current);
