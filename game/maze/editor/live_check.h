// The live check runs the solver on the document while it is edited. It works in slices too short to hold up
// a frame, and only while the user pauses.
#pragma once

#include "game/maze/editor/document.h"
#include "game/maze/solver/solver.h"

typedef enum {
    LIVE_CHECK_THINKING,
    LIVE_CHECK_BROKEN,     // the file has errors
    LIVE_CHECK_PACK_LOADS, // the file is a pack.ini, with which every level loads
    // With these, a seed is shown.
    LIVE_CHECK_WINNABLE,
    LIVE_CHECK_NOT_WINNABLE,
    LIVE_CHECK_UNDECIDED,
} live_check_status;

// Ready to use when zeroed.
typedef struct {
    int revision; // of the document
    live_check_status verdict;
    int effort;       // which of its budgets comes next
    bool full_budget; // it was asked to spend as much as `check` would
    bool finished;
    bool by_proof;      // the verdict and the route are those of the level's `proof`
    phrase proof_fault; // why its proof does not count; empty if it names none
    int seeds;          // found winnable
    maze_state start;   // on the seed that is shown: the first, or one that cannot be won
    maze_solution best; // from `start`
    grid lost_coins;
} live_check;

void live_check_free(live_check *check);

// Forgets a verdict on an earlier text.
void live_check_sync(live_check *check, const document *doc);

static const float LIVE_CHECK_LONGEST_WAIT = 0.7f; // seconds without input

// Does one slice of work, if any is due after this long without input. Returns whether it did.
bool live_check_step(live_check *check, const document *doc, float still_seconds);

// The next slice may take seconds.
void live_check_use_full_budget(live_check *check);

typedef struct {
    phrase headline, detail;
} live_check_text;

live_check_text live_check_describe(const live_check *check, const document *doc);
