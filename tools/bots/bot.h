// A seeded player with human limits, who makes one try at a level through the real rules.
//
// It picks a target (target.h), plans a few turns toward it (plan.h) among the walls that it can foresee
// (known_walls.h), and presses the keys a little early, late or wrongly. docs/bots.md gives the figures.
#pragma once

#include "engine/base/rng.h"
#include "tools/bots/plan.h"

typedef struct {
    const char *name;
    int reaction_ms;   // to a warning, a bump or a wrong turn, at best
    int slow_percent;  // the chance that a reaction takes twice as long, and then twice that
    int step_ms;       // from one step to the next
    int jitter_ms;     // a press is early or late by up to this
    int slip_permille; // of steps go the wrong way, and as many come a reaction late
    int horizon_ms;    // how far ahead it sees a pattern
    int horizon_moves; // the same where walls move only with the player
} bot_skill;

enum { SKILL_COUNT = 3 };

extern const bot_skill BOT_SKILLS[SKILL_COUNT]; // novice, average, expert

int bot_ticks(int ms);
int bot_reaction(const bot_skill *skill, rng *random); // in ticks
maze_action bot_wrong_step(maze_action meant, rng *random);

typedef struct {
    const bot_skill *skill;
    const cost_map *map; // of the level to play
    plan_scratch *scratch;
    uint32_t seed; // of the run
    int earlier_tries;
} bot_desc;

typedef struct {
    bool won; // else it was crushed, or gave up
    int ticks, undos;
} bot_outcome;

bot_outcome bot_play(const bot_desc *desc, rng *random);
