// What a level's rules read of the run, besides the board. The search tells two states apart only by what is
// read, and a proof holds for other seeds and savings only if those are not.
//
// A script is watched as it runs. If a search has met every state and the script never asked for the clock in
// any of them, then the clock makes no difference, whatever the script's text holds.
#pragma once

#include "game/maze/rules/maze.h"

typedef enum {
    READS_CLOCK = 1 << 0, // the ticks and the count of shifts
    READS_MOVES = 1 << 1,
    READS_COUNTDOWN = 1 << 2, // even where shifts move no wall
    READS_TIME_LEFT = 1 << 3, // so more of it may be worse
    READS_SEED = 1 << 4,
    READS_SAVINGS = 1 << 5,   // the wallet, the score, or anything else that earlier levels leave
    READS_PURCHASES = 1 << 6, // so any item may be of use
    READS_COINS = 1 << 7,     // where they lie, or how many are taken
    READS_EVERYTHING = (1 << 8) - 1,
} run_read;

// The run_read bits that are known before anything is played from this state.
unsigned reads_at_start(const maze_state *state);

// Those that a script has added since this was last called on the state.
unsigned reads_take(maze_state *state);

// Whether a mechanic may read anything, and cannot be watched.
bool level_reads_unseen(const maze_level *level);
