// Puts one level to the solver on a number of seeds, and sums up what it found. The sum is a survey, which
// check.c turns into errors and warnings.
#pragma once

#include "game/maze/level/check/proof.h"
#include "game/maze/solver/solver.h"

enum { SURVEY_MOST_SEEDS = 20 };

#define SURVEY_ALLOWANCE (600 * WORK_MILLION)

typedef struct {
    maze_course course;
    int index;              // of the level; with the run's seed it decides the random parts
    solver_savings savings; // the most that the levels before it can leave
    // It begins no further seed once this much work is done, and spends no more on an extra question, such as
    // the par. 0 means SURVEY_ALLOWANCE.
    int64_t allowance;
    int64_t budget; // to decide one seed; 0 means SOLVER_BUDGET
} survey_desc;

typedef struct {
    solver_verdict verdict; // winnable only if each seed was
    bool random;            // else every seed gives the same level, and one was tried
    bool foresees_random; // a script drew random numbers, which the solver knows ahead and a player does not
    int seeds;            // from 1 to this were tried
    uint32_t seed;        // the one that failed, else one that needed haste, else the slowest
    solver_obstacle obstacle;
    bool needs_savings; // these three are as in a maze_solution
    bool has_fault;
    script_fault fault;
    bool has_proof; // the author's own win counts,
    bool by_proof;  // and the verdict and the route come from it

    // The rest is for a winnable level.
    int ticks, steps; // of that seed's route
    bool hurried, is_shortest;
    bool par_too_short;       // proved, for that seed
    solver_verdict all_coins; // the same question, with every coin picked up
    uint32_t all_coins_seed;  // the last that was asked
    int all_coins_ticks;      // the slowest of the seeds, if winnable
    int escape_steps;         // the most that a shift was seen to ask

    int coins, coins_out_of_reach;
    cell first_out_of_reach;
} level_survey;

level_survey survey_level(const survey_desc *desc);

// Settles an undecided level by its author's win. It cannot outweigh a seed on which there is no win.
void survey_take_proof(level_survey *found, const level_proof *proof);

// The state in which a run with this seed begins that level, with nothing saved from the others.
void survey_begin(maze_state *state, maze_course course, int index, uint32_t seed);
