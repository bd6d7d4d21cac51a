// A quick bot with human limits, for measuring whole endless runs. It plays on in a run's own state, so it
// has the run's relics, and it slams and dashes. It plans nothing: it sees the warning marks a reaction late,
// and takes the shortest way round them and round whatever hunts it.
#pragma once

#include "tools/bots/bot.h"

// What happened in some levels.
typedef struct {
    int levels, ticks, steps, coins, crushed, dashes, shields_spent;
    int stalls; // levels that it gave up
} run_tally;

// Plays the level that has just begun, and adds to `tally`. Returns whether it won.
bool run_bot_play(maze_state *state, const bot_skill *skill, rng *random, run_tally *tally);
