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
    READS_SAVINGS = 1 << 5,    // the wallet, the score, or anything else that earlier levels leave
    READS_PURCHASES = 1 << 6,  // so any item may be of use
    READS_COINS = 1 << 7,      // where they lie, or how many are taken
    READS_DOOR = 1 << 8,       // whether it is locked, even on a step that does not win
    READS_LONG_LISTS = 1 << 9, // a script keeps more variables or timers than the numbers below
    READS_EVERYTHING = (1 << 10) - 1,
} run_read;

// Most scripts use little of their memory, so the search handles only this much until one needs more.
enum { SHORT_LEVEL_VARIABLES = 24, SHORT_RUN_VARIABLES = 4, SHORT_TIMERS = 4 };

// The run_read bits that are known before anything is played from this state.
unsigned reads_at_start(const maze_state *state);

// Those that the level's script is known to read, by its hooks and by what it has done in this state.
unsigned reads_of_script(const maze_state *state);

// Whether the seed decides some of the walls, the key or the coins.
bool level_has_random_board(const maze_level *level);

// Whether a mechanic may read anything, and cannot be watched.
bool level_reads_unseen(const maze_level *level);
