#include "engine/platform/desktop/pad_set.h"

#include "engine/base/utf8.h"
#include "engine/os/clock.h"

#include <math.h>

static const double longest_poll_gap = 0.25; // a stall does not use up the time that a set-up waits

// Each array is copied before the next call, which frees it if the pad has just gone.
static pad_reading read_raw(int slot) {
    pad_reading reading = {0};
    int count = 0;
    const unsigned char *buttons = glfwGetJoystickButtons(slot, &count);
    reading.button_count = min_int(count, COUNT_OF(reading.buttons));
    for (int i = 0; i < reading.button_count; i++) {
        reading.buttons[i] = buttons[i] == GLFW_PRESS;
    }
    const unsigned char *hats = glfwGetJoystickHats(slot, &count);
    for (int i = 0; i < min_int(count, COUNT_OF(reading.hats)); i++) {
        reading.hats[i] = hats[i];
    }
    const float *axes = glfwGetJoystickAxes(slot, &count);
    reading.axis_count = min_int(count, COUNT_OF(reading.axes));
    for (int i = 0; i < reading.axis_count; i++) {
        reading.axes[i] = axes[i];
    }
    return reading;
}

static pad_identity identity_of(int slot) {
    pad_identity identity = {0};
    const char *guid = glfwGetJoystickGUID(slot);
    utf8_copy(identity.guid, sizeof identity.guid, guid ? guid : "");
    const char *name = glfwJoystickIsGamepad(slot) ? glfwGetGamepadName(slot) : glfwGetJoystickName(slot);
    utf8_copy(identity.name, sizeof identity.name, name ? name : "");
    return identity;
}

static bool in_setup(const pad_set *pads, int slot) {
    return pads->setup.phase == PAD_SETUP_ASKING && pads->setup_slot == slot;
}

static void continue_setup(pad_set *pads, double seconds) {
    const pad_reading reading = read_raw(pads->setup_slot);
    pad_setup_step(&pads->setup, &reading, (float)fmin(seconds, longest_poll_gap));
    if (pads->setup.phase == PAD_SETUP_DONE) {
        glfwUpdateGamepadMappings(pads->setup.mapping.text);
        pads->slots[pads->setup_slot].active = true;
    }
}

static void read_slot(pad_set *pads, int slot, input_router *router) {
    GLFWgamepadstate state;
    if (!glfwGetGamepadState(slot, &state)) {
        const pad_reading reading = read_raw(slot);
        if (pad_update_unmapped(&pads->slots[slot], &reading, pads->key_or_click, router)) {
            pads->last_used = slot;
        }
    } else if (pad_update(&pads->slots[slot], &state, router)) {
        const pad_identity identity = identity_of(slot);
        pads->family = pad_family_of(identity.guid, identity.name);
        pads->last_used = slot;
    }
}

void pads_poll(pad_set *pads, input_router *router) {
    const double now = clock_seconds();
    pads->any_connected = false;
    for (int slot = 0; slot < COUNT_OF(pads->slots); slot++) {
        pad *device = &pads->slots[slot];
        const bool connected = glfwJoystickPresent(slot);
        // GLFW forgets the pointer with the pad, which shows a slot that changed hands between polls.
        if (!connected || glfwGetJoystickUserPointer(slot) != device) {
            pad_unplug(device, router);
            pads->setup.phase = in_setup(pads, slot) ? PAD_SETUP_OFF : pads->setup.phase;
        }
        if (!connected) {
            continue;
        }
        glfwSetJoystickUserPointer(slot, device);
        pads->any_connected = true;
        if (in_setup(pads, slot)) {
            continue_setup(pads, now - pads->last_poll);
        } else {
            read_slot(pads, slot, router);
        }
    }
    pads->key_or_click = false;
    pads->last_poll = now;
}

void pads_start_setup(pad_set *pads, input_router *router) {
    const int slot = pads->last_used;
    const pad_identity identity = identity_of(slot);
    const pad_reading rest = read_raw(slot);
    pads->setup = identity.guid[0] ? pad_setup_start(&identity, &rest, &router->bindings) : (pad_setup){0};
    pads->setup_slot = slot;
    pad_update(&pads->slots[slot], &(GLFWgamepadstate){0}, router);
}
