// Turns gamepads, in any slot and plugged in at any time, into actions. Internal to this layer.
#pragma once

#include "engine/platform/glfw.h"
#include "engine/platform/pad_setup.h"
#include "engine/platform/router.h"
#include "engine/platform/stick.h"

// Ready to use as {0}.
typedef struct {
    bool active; // only after a button press: Linux lists some keyboards and mice as joysticks
    control_hold holds[PAD_CONTROL_END];
    stick_state stick;
    control_hold stick_hold;
    // Of a pad with no mapping:
    bool seen, pressed, echoed;
    int buttons_at_rest;
} pad;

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

// Queues what differs between `reading` and the last one. Returns whether something was pressed.
bool pad_update(pad *device, const GLFWgamepadstate *reading, input_router *router);

// For a pad with no mapping. Queues INPUT_PAD_UNMAPPED, and returns true, when a button has been pressed
// and let go with no key or click meanwhile: that would be a keyboard or a mouse that poses as a joystick.
bool pad_update_unmapped(pad *device, const pad_reading *reading, bool key_or_click, input_router *router);

// Releases what the pad held and, if it was active, queues INPUT_PAD_LOST.
void pad_unplug(pad *device, input_router *router);

// Reads every slot from GLFW.
void pads_poll(pad_set *pads, input_router *router);

// For the pad that was used last. It causes no actions until the set-up is over.
void pads_start_setup(pad_set *pads, input_router *router);
