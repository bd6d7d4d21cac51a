// The solver's live verdict on a document, reached in slices too short to hold a frame up.
#pragma once

#include "game/maze/editor/document.h"
#include "game/maze/solver/solver.h"

typedef enum {
    RULING_THINKING,
    RULING_BROKEN, // the file has errors
    RULING_WINNABLE,
    RULING_NOT_WINNABLE,
    RULING_UNDECIDED,
} ruling;

// Ready to use when zeroed.
typedef struct {
    int revision; // of the document
    ruling verdict;
    int effort;   // which of its budgets comes next
    bool insists; // it was asked to spend as much as `check` would
    bool finished;
    int seeds;          // found winnable
    maze_state start;   // on the seed that is shown: the first, or one that cannot be won
    maze_solution best; // from `start`
    grid lost_coins;
} judge;

void judge_free(judge *court);

// Forgets a verdict on an earlier text.
void judge_follow(judge *court, const document *doc);

static const float JUDGE_LONGEST_WAIT = 0.7f; // seconds of stillness

// Does one slice of work, if any is due once the hands have been still this long. Returns whether it did.
bool judge_work(judge *court, const document *doc, float still_seconds);

// The next slice may take seconds.
void judge_insist(judge *court);

typedef struct {
    phrase headline, detail;
} judge_words;

judge_words judge_say(const judge *court, const document *doc);
