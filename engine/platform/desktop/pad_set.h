// The pads that GLFW knows, in any slot and plugged in at any time. Internal to this layer.
#pragma once

#include "engine/platform/pads.h"

// Ready to use as {0}.
typedef struct {
    pad slots[GLFW_JOYSTICK_LAST + 1];
    bool any_connected;
    bool key_or_click; // the window had one since the last poll
    int last_used;     // slot
    pad_family family; // of the mapped pad that was used last
    pad_setup setup;
    int setup_slot;
    double last_poll;
} pad_set;

// Reads every slot from GLFW.
void pads_poll(pad_set *pads, input_router *router);

// For the pad that was used last. It causes no actions until the set-up is over.
void pads_start_setup(pad_set *pads, input_router *router);
