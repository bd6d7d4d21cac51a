#include "engine/platform/pads.h"

_Static_assert(PAD_LEFT - PAD_SOUTH == GLFW_GAMEPAD_BUTTON_DPAD_LEFT, "pad_control follows GLFW's order");

// A trigger runs from -1 to 1, and reads 0 on a pad that has none.
static const float trigger_press = 0.2f, trigger_keep = 0.02f;
enum { FEWEST_BUTTONS = 3 }; // confirm, cancel and menu

static bool is_down(const GLFWgamepadstate *reading, pad_control control, bool was_down) {
    if (control < PAD_LEFT_TRIGGER) {
        return reading->buttons[control - PAD_SOUTH] == GLFW_PRESS;
    }
    const int axis =
        control == PAD_LEFT_TRIGGER ? GLFW_GAMEPAD_AXIS_LEFT_TRIGGER : GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER;
    return reading->axes[axis] > (was_down ? trigger_keep : trigger_press);
}

static bool update_controls(pad *device, const GLFWgamepadstate *reading, input_router *router) {
    bool pressed = false;
    for (pad_control control = PAD_SOUTH; control < PAD_CONTROL_END; control++) {
        control_hold *hold = &device->holds[control];
        if (!is_down(reading, control, hold->down)) {
            router_release(router, hold, DEVICE_PAD);
        } else if (!hold->down) {
            const input_action action =
                bindings_action_of(&router->bindings, DEVICE_PAD, (input_control)control);
            router_press(router, hold, DEVICE_PAD, (input_control)control, action);
            pressed |= control < PAD_LEFT_TRIGGER || hold->acting; // a pedal may rest fully down
        }
    }
    return pressed;
}

static bool update_stick(pad *device, const GLFWgamepadstate *reading, input_router *router) {
    const stick_state before = device->stick;
    const stick_state now =
        stick_next(before, reading->axes[GLFW_GAMEPAD_AXIS_LEFT_X], reading->axes[GLFW_GAMEPAD_AXIS_LEFT_Y]);
    if (now.pushed == before.pushed && now.direction == before.direction) {
        return false;
    }
    router_release(router, &device->stick_hold, DEVICE_PAD);
    if (now.pushed) {
        router_press(router, &device->stick_hold, DEVICE_PAD, CONTROL_NONE, now.direction);
    }
    device->stick = now;
    return now.pushed;
}

bool pad_update(pad *device, const GLFWgamepadstate *reading, input_router *router) {
    const bool pressed = update_controls(device, reading, router);
    device->active |= pressed;
    return (device->active && update_stick(device, reading, router)) || pressed;
}

bool pad_update_unmapped(pad *device, const pad_reading *reading, bool key_or_click, input_router *router) {
    int down = 0;
    for (int i = 0; i < reading->button_count; i++) {
        down += reading->buttons[i];
    }
    const bool was_pressed = device->pressed;
    // Some switches are always on.
    device->buttons_at_rest = device->seen ? min_int(device->buttons_at_rest, down) : down;
    device->seen = true;
    device->pressed = down > device->buttons_at_rest;
    device->echoed = key_or_click || (was_pressed && device->echoed);
    if (!was_pressed || device->pressed || device->echoed || reading->button_count < FEWEST_BUTTONS) {
        return false;
    }
    input_queue_push(&router->queue, (input_event){.kind = INPUT_PAD_UNMAPPED, .device = DEVICE_PAD});
    return true;
}

void pad_unplug(pad *device, input_router *router) {
    pad_update(device, &(GLFWgamepadstate){0}, router);
    if (device->active) {
        input_queue_push(&router->queue, (input_event){.kind = INPUT_PAD_LOST, .device = DEVICE_PAD});
    }
    *device = (pad){0};
}
