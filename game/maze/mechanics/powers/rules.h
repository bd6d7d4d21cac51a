// Powers: two actions besides the steps.
//
// - A slam brings the shift now. It works only in the warning, and only from a cell that is not marked.
// - A dash takes a few steps by itself at double speed, and meanwhile only a wall can catch the player. It
//   follows the corridor round a bend, and a press steers it. Where it cannot go on, it waits a moment for a
//   press. Each spends a charge, and they come back one at a time.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

enum {
    POWERS_MOST_DASHES = 8,
    POWERS_MOST_DASH_STEPS = 32,
    POWERS_MOST_RECHARGE_TICKS = 600 * TICKS_PER_SECOND,
    POWERS_LANDING_TICKS = 36, // for which the player stays protected after a dash's last step
};

typedef struct {
    int slam;   // 1 if the player has it
    int dashes; // the charges that they can hold
    int dash_steps;
    int recharge_ticks;
    int through_walls; // 1 if a dash jumps a wall that is one cell thick
} powers_desc;

typedef struct {
    int on;
    powers_desc start;
} powers_params;

typedef struct {
    powers_desc now; // a script may change it
    int charges;
    int recharged;     // ticks toward the next charge
    int slams, dashes; // how many were made
    direction facing;  // of the last press or step
    int steps_left;    // of the dash that is under way
    direction dash_way;
    int protected_ticks; // left after a dash, or for it to wait; 0 while it moves
} powers_state;

static inline bool powers_dash_waits(const powers_state *powers) {
    return powers->steps_left > 0 && powers->protected_ticks > 0;
}

static inline bool powers_dash_moves(const powers_state *powers) {
    return powers->steps_left > 0 && powers->protected_ticks == 0;
}

// The details of its EVENT_MECHANIC, which is at the player. Other mechanics hear of the first three.
typedef enum {
    POWERS_SLAMMED,
    POWERS_DASH_BEGAN, // way
    POWERS_DASH_ENDED,
    POWERS_RECHARGED,
    POWERS_SLAM_TOO_EARLY,
    POWERS_SLAM_ON_MARK,
    POWERS_NO_DASH,
} powers_news;
