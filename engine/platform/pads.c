#include "engine/platform/pads.h"

static void update_buttons(pad *device, const GLFWgamepadstate *reading, binding_table bindings,
                           input_queue *queue) {
    for (int button = 0; button < COUNT_OF(device->down); button++) {
        const bool down = reading->buttons[button] == GLFW_PRESS;
        if (down == device->down[button]) {
            continue;
        }
        device->down[button] = down;
        device->active = true;
        const binding *bound = bindings_of_control(bindings, DEVICE_PAD, button);
        if (bound && down) {
            input_queue_press(queue, bound->action, DEVICE_PAD);
        } else if (bound) {
            input_queue_release(queue, bound->action, DEVICE_PAD);
        }
    }
}

static void update_stick(pad *device, const GLFWgamepadstate *reading, input_queue *queue) {
    const stick_state before = device->stick;
    const stick_state now =
        stick_next(before, reading->axes[GLFW_GAMEPAD_AXIS_LEFT_X], reading->axes[GLFW_GAMEPAD_AXIS_LEFT_Y]);
    if (now.pushed == before.pushed && now.direction == before.direction) {
        return;
    }
    if (before.pushed) {
        input_queue_release(queue, before.direction, DEVICE_PAD);
    }
    if (now.pushed) {
        input_queue_press(queue, now.direction, DEVICE_PAD);
    }
    device->stick = now;
}

void pad_update(pad *device, const GLFWgamepadstate *reading, binding_table bindings, input_queue *queue) {
    update_buttons(device, reading, bindings, queue);
    if (device->active) {
        update_stick(device, reading, queue);
    }
}

void pad_unplug(pad *device, binding_table bindings, input_queue *queue) {
    if (device->active) {
        pad_update(device, &(GLFWgamepadstate){0}, bindings, queue);
        input_queue_push(queue, (input_event){.kind = INPUT_PAD_LOST, .device = DEVICE_PAD});
    }
    *device = (pad){0};
}

void pads_poll(pad_set *pads, binding_table bindings, input_queue *queue) {
    pads->any_connected = false;
    for (int slot = 0; slot < COUNT_OF(pads->slots); slot++) {
        pad *device = &pads->slots[slot];
        GLFWgamepadstate reading;
        const bool connected = glfwGetGamepadState(slot, &reading);
        // GLFW forgets the pointer with the pad, which shows a slot that changed hands between polls.
        if (!connected || glfwGetJoystickUserPointer(slot) != device) {
            pad_unplug(device, bindings, queue);
        }
        if (connected) {
            glfwSetJoystickUserPointer(slot, device);
            pads->any_connected = true;
            pad_update(device, &reading, bindings, queue);
        }
    }
}
