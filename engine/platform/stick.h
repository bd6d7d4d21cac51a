// Reads an analogue stick as one of four directions. Internal to this layer.
#pragma once

#include "engine/platform/input.h"

typedef struct {
    bool pushed;
    input_action direction; // when pushed
} stick_state;

// `x` grows to the right and `y` downwards, each from -1 to 1. The dominant axis wins. It takes more
// to start a push or to turn than to keep it, so a thumb resting on either boundary does not chatter.
stick_state stick_next(stick_state before, float x, float y);
