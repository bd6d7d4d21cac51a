// Turns a gamepad's readings into actions. Internal to this layer.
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

// Queues what differs between `reading` and the last one. Returns whether something was pressed.
bool pad_update(pad *device, const GLFWgamepadstate *reading, input_router *router);

// For a pad with no mapping. Queues INPUT_PAD_UNMAPPED, and returns true, when a button has been pressed
// and let go with no key or click meanwhile: that would be a keyboard or a mouse that poses as a joystick.
bool pad_update_unmapped(pad *device, const pad_reading *reading, bool key_or_click, input_router *router);

// Releases what the pad held and, if it was active, queues INPUT_PAD_LOST.
void pad_unplug(pad *device, input_router *router);
