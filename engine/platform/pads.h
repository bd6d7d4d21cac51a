// Turns a gamepad's readings into actions. Internal to this layer.
#pragma once

#include "engine/platform/glfw.h"
#include "engine/platform/pad_setup.h"
#include "engine/platform/router.h"
#include "engine/platform/stick.h"

typedef uint32_t pad_controls; // a set, with a bit for each pad_control

enum { PAD_ALL_CONTROLS = (1 << PAD_CONTROL_END) - 1, PAD_ALL_BUTTONS = (1 << PAD_LEFT_TRIGGER) - 1 };

static inline pad_controls pad_control_bit(pad_control control) {
    return (pad_controls)1 << control;
}

// Ready to use as {0}.
typedef struct {
    bool active;          // only after a button press: Linux lists some keyboards and mice as joysticks
    pad_controls ignored; // set by the caller: one of these that goes down does nothing until it is let go
    pad_controls counted; // down, and not ignored
    control_hold holds[PAD_CONTROL_END];
    stick_state stick;
    control_hold stick_hold;
    // Of a pad that needs a set-up:
    bool seen, pressed, echoed;
    int buttons_at_rest;
} pad;

GLFWgamepadstate pad_state_of(const pad_layout *layout, const pad_reading *reading);

// Queues what differs between `reading` and the last one. Returns whether something was pressed.
bool pad_update(pad *device, const GLFWgamepadstate *reading, input_router *router);

// The controls that are down and were not ignored. The stick counts as the d-pad.
pad_controls pad_held(const pad *device);

// Releases every action. A control that stays down does nothing until it is pressed again.
void pad_release_all(pad *device, input_router *router);

// For a pad that needs a set-up. Queues INPUT_PAD_UNMAPPED, and returns true, when a button has been pressed
// and let go, unless `is_echo` was true meanwhile, as it is of a keyboard or mouse that poses as a joystick.
bool pad_update_unmapped(pad *device, const pad_reading *reading, bool is_echo, input_router *router);

// Releases what the pad held and, if it was active, queues INPUT_PAD_LOST.
void pad_unplug(pad *device, input_router *router);
