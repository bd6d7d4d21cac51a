#include "engine/platform/pads.h"

_Static_assert(PAD_LEFT - PAD_SOUTH == GLFW_GAMEPAD_BUTTON_DPAD_LEFT, "pad_control follows GLFW's order");

// A trigger runs from -1 to 1, and reads 0 on a pad that has none.
static const float trigger_press = 0.2f, trigger_keep = 0.02f;
enum { FEWEST_BUTTONS = 3 }; // confirm, cancel and menu

GLFWgamepadstate pad_state_of(const pad_layout *layout, const pad_reading *reading) {
    GLFWgamepadstate state = {0};
    for (pad_control control = PAD_SOUTH; control < PAD_LEFT_TRIGGER; control++) {
        state.buttons[control - PAD_SOUTH] = pad_element_value(&layout->controls[control], reading) > 0;
    }
    for (int i = 0; i < 2; i++) {
        state.axes[GLFW_GAMEPAD_AXIS_LEFT_X + i] = pad_element_value(&layout->stick[i], reading);
        state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + i] =
            pad_element_value(&layout->controls[PAD_LEFT_TRIGGER + i], reading);
    }
    return state;
}

static pad_controls direction_bit(input_action direction) {
    static const pad_control DPAD[] = {
        [ACTION_UP] = PAD_UP, [ACTION_DOWN] = PAD_DOWN, [ACTION_LEFT] = PAD_LEFT, [ACTION_RIGHT] = PAD_RIGHT};
    return pad_control_bit(DPAD[direction]);
}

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
            device->counted &= ~pad_control_bit(control);
        } else if (!hold->down && (device->ignored & pad_control_bit(control))) {
            hold->down = true;
        } else if (!hold->down) {
            const input_action action =
                bindings_action_of(&router->bindings, DEVICE_PAD, (input_control)control);
            router_press(router, hold, DEVICE_PAD, (input_control)control, action);
            // A pedal may rest fully down.
            pressed |= control < PAD_LEFT_TRIGGER || hold->acting;
            device->counted |= pad_control_bit(control);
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
    const bool pressed = now.pushed && !(device->ignored & direction_bit(now.direction));
    if (pressed) {
        router_press(router, &device->stick_hold, DEVICE_PAD, CONTROL_NONE, now.direction);
    }
    device->stick = now;
    return pressed;
}

bool pad_update(pad *device, const GLFWgamepadstate *reading, input_router *router) {
    const bool pressed = update_controls(device, reading, router);
    device->active |= pressed;
    return (device->active && update_stick(device, reading, router)) || pressed;
}

pad_controls pad_held(const pad *device) {
    return device->counted | (device->stick_hold.acting ? direction_bit(device->stick.direction) : 0);
}

void pad_release_all(pad *device, input_router *router) {
    for (pad_control control = PAD_SOUTH; control < PAD_CONTROL_END; control++) {
        const bool down = device->holds[control].down;
        router_release(router, &device->holds[control], DEVICE_PAD);
        device->holds[control].down = down;
    }
    router_release(router, &device->stick_hold, DEVICE_PAD);
    device->counted = 0;
}

bool pad_update_unmapped(pad *device, const pad_reading *reading, bool is_echo, input_router *router) {
    int down = 0;
    for (int i = 0; i < reading->button_count; i++) {
        down += reading->buttons[i];
    }
    const bool was_pressed = device->pressed;
    // Some switches are always on.
    device->buttons_at_rest = device->seen ? min_int(device->buttons_at_rest, down) : down;
    device->seen = true;
    device->pressed = down > device->buttons_at_rest;
    device->echoed = is_echo || (was_pressed && device->echoed);
    if (!was_pressed || device->pressed || device->echoed || reading->button_count < FEWEST_BUTTONS) {
        return false;
    }
    input_queue_push(&router->queue, (input_event){.kind = INPUT_PAD_UNMAPPED, .device = DEVICE_PAD});
    return true;
}

void pad_unplug(pad *device, input_router *router) {
    pad_release_all(device, router);
    if (device->active) {
        input_queue_push(&router->queue, (input_event){.kind = INPUT_PAD_LOST, .device = DEVICE_PAD});
    }
    *device = (pad){0};
}
