// A level that is played for points, as each is in a pack with `mode = score`. It is a run by itself, and is
// won when its time is up. A script gives the points; this keeps the tallies that the HUD and the results
// show.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

enum { SCORE_MEDALS = 3, SCORE_MOST_MULTIPLIER = 99, SCORE_MOST_RESPAWN_TICKS = 60 * TICKS_PER_SECOND };

typedef struct {
    int on;
    int medals[SCORE_MEDALS]; // the least score for bronze, silver and gold; all 0 for none
    int respawn_ticks;        // 0 if being caught loses the level
} score_params;

typedef struct {
    int multiplier; // the script sets it, and applies it
    int crushed, largest_crush, deaths;
} score_state;

// How many of the medals a score earns.
static inline int score_medals_earned(const score_params *params, int score) {
    int earned = 0;
    while (earned < SCORE_MEDALS && params->medals[earned] > 0 && score >= params->medals[earned]) {
        earned++;
    }
    return earned;
}
