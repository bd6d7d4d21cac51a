// Plays every way that a small level can be played, with none of the solver's code. It presses every step,
// power and purchase and asks the real rules what came of it.
#pragma once

#include "game/maze/solver/route.h"

typedef struct {
    int pace;      // least ticks between steps
    int last_tick; // on which the player may step onto the door, counted from the given state
    bool every_coin;
    // For walls that repeat: there is no last tick, and it plays until it meets no new state, or too many. It
    // acts only every MAZE_STEP_TICKS, which the level's times should be multiples of.
    bool timeless;
    bool
        keeps_counters; // the move count and the clock, for rules that read them; else it forgets what it can
} brute_desc;

typedef enum { BRUTE_WINS, BRUTE_ALWAYS_CRUSHED, BRUTE_OUT_OF_TIME, BRUTE_TOO_LARGE } brute_result;

brute_result brute_play(const maze_state *from, const brute_desc *desc);

// Plays the route a tick at a time, and fails unless it keeps to the pace and wins. Returns the last state.
maze_state assert_route_wins(const maze_state *from, const maze_route *route, int pace);
