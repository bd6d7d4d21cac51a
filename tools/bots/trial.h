// A trial: many runs of each bot at one level, summed up.
#pragma once

#include "tools/bots/bot.h"

enum { TRIAL_MOST_TRIES = 10 }; // a run is tries until one wins, or this many

typedef struct {
    int runs, first_wins, wins, tries, undos;
    int64_t ticks; // of every try
} trial_tally;

typedef struct {
    trial_tally bots[SKILL_COUNT];
} level_trial;

typedef struct {
    plan_scratch *scratch;
    cost_map map;
} trial_context;

// Adds one run of each bot at the level of `context->map`. The same `run` gives the same result.
void trial_run(level_trial *trial, const trial_context *context, int run);

// In hundredths. It rises by 2 when the effort of a win doubles: its time, its lost tries and its undos.
int trial_difficulty(const level_trial *trial);
