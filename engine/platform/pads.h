// Turns gamepads, in any slot and plugged in at any time, into actions. Internal to this layer.
#pragma once

#include "engine/platform/bindings.h"
#include "engine/platform/glfw.h"
#include "engine/platform/queue.h"
#include "engine/platform/stick.h"

// Ready to use as {0}.
typedef struct {
    bool active; // only after a button press: Linux lists some keyboards and mice as joysticks
    bool down[GLFW_GAMEPAD_BUTTON_LAST + 1];
    stick_state stick;
} pad;

typedef struct {
    pad slots[GLFW_JOYSTICK_LAST + 1];
    bool any_connected;
} pad_set;

// Queues what differs between `reading` and the last one.
void pad_update(pad *device, const GLFWgamepadstate *reading, binding_table bindings, input_queue *queue);

// Releases what the pad held and, if it was active, queues INPUT_PAD_LOST.
void pad_unplug(pad *device, binding_table bindings, input_queue *queue);

// Reads every slot from GLFW.
void pads_poll(pad_set *pads, binding_table bindings, input_queue *queue);
