// A seeded player with human limits, who plays one game of a level where hunters are crushed for points. It
// plans as the autopilot does (autopilot/hunt.h), but late, and presses the keys early, late or wrongly.
#pragma once

#include "game/maze/solver/autopilot/hunt.h"
#include "tools/bots/bot.h"

// The first is the game as it is meant. The rest are ways round it, which should all score less.
typedef enum {
    TACTIC_LURE,
    TACTIC_IDLE,
    TACTIC_FLEE,   // keeps away, and never slams
    TACTIC_SPAM,   // keeps away, and slams at every warning
    TACTIC_CIRCLE, // keeps away, and slams whenever a hunter happens to be on a mark
    TACTIC_CAMP,   // lures, but stays by the start
    TACTIC_DASH,   // lures, and dashes through the hunters whenever it can
    TACTIC_DIE,    // lures, and lets itself be caught after a shift that crushed nothing
} hunt_tactic;

// Sums over games.
typedef struct {
    int games;
    int64_t score, ticks;
    int crushes, crushed;      // the shifts that crushed any hunter, and those hunters
    int deaths, unfair_deaths; // of which no play from a second earlier would have been spared
} hunt_tally;

typedef struct hunt_scratch hunt_scratch;
hunt_scratch *hunt_scratch_create(void); // free() it

typedef struct {
    const maze_level *level;
    const bot_skill *skill;
    hunt_tactic tactic;
    uint32_t seed;
} hunt_game;

// Adds the game to the tally, and returns its score.
int hunt_bot_play(const hunt_game *game, hunt_scratch *scratch, hunt_tally *tally);
