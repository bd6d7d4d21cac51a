// Reads a dragged pointer as a held direction. A flick is one press, a finger that stays down keeps holding,
// and it turns without being lifted.
#pragma once

#include "engine/gfx/geometry.h"
#include "engine/platform/input.h"

// Ready to use as {0}.
typedef struct {
    bool down, holds;
    input_action way; // while it holds
    point anchor;
} ui_swipe;

// `scale` is the interface's. Losing the focus lets go.
ui_swipe ui_swipe_next(ui_swipe before, const input_event *event, float scale);
