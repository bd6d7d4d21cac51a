// Turns held directions into steps, at the game's own rate rather than the system's key repeat.
//
// A press always steps at once. While keys stay down, the newest direction that is open repeats; if
// it is blocked, an older one at right angles carries on, so a turn held early is taken at the
// corner. An older opposite direction never does: it waits until the newer is let go.
#pragma once

#include "engine/platform/input.h"

enum {
    STEERING_FIRST_REPEAT = 24, // ticks; longer, so that a slow tap is still one step
    STEERING_REPEAT = 17,       // about seven steps a second
};

// Ready to use when zeroed.
typedef struct {
    input_action held[4]; // the newest first
    int count;
    int repeat; // ticks between repeats, for the caller to set; 0 for STEERING_REPEAT
    int wait;   // ticks until the next repeat
} steering;

// Bit n is set when direction n is open.
typedef unsigned direction_mask;

// Returns whether to step that way now: no only when it is a turn to be saved for the corner.
bool steering_press(steering *steer, input_action way, direction_mask open);
void steering_release(steering *steer, input_action way);

// Call once a tick. Returns whether a step is due, and which.
bool steering_tick(steering *steer, direction_mask open, input_action *way);
