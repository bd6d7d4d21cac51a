// One replay before the judge, and the limits on the work that it may cause.
#pragma once

#include "game/core/replay/verify.h"
#include "tools/server/board.h"

enum {
    JUDGE_MOST_HOURS = 4, // of play beyond the checkpoint
    JUDGE_MOST_TICKS = JUDGE_MOST_HOURS * 60 * 60 * TICKS_PER_SECOND,
    JUDGE_MOST_ACTIONS = 200000,      // likewise
    JUDGE_MOST_REDONE_MOVES = 500000, // an undo plays its level again
    JUDGE_MOST_ENDLESS_LEVELS = 500,  // cleared
};

// What the server has verified of a run before.
typedef struct {
    saved_run saved;
    byte_span trail; // the game's judge's own notes on it
} checkpoint;

typedef struct {
    const replay *run;
    const checkpoint *earlier; // may be NULL, or of another run
    bool for_save;             // the run need only be true; it gives no entries
    int64_t now;               // Unix seconds
    arena *memory;
    diag_list *problems;

    // What is found. It lives in `memory`.
    const rules_run *end;
    board_entry *entries;
    int entry_count;
    byte_span trail;
    int from_tick; // where the playing began
} hearing;

// Whether what the run adds to `verified`, which may be NULL, is little enough to be played.
bool hearing_is_within_limits(const hearing *heard, const replay *verified);
