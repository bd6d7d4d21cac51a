#include "engine/platform/desktop/joysticks.h"

#include "engine/base/utf8.h"
#include "engine/os/time/clock.h"

#include <string.h>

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
    reading.hat_count = min_int(count, COUNT_OF(reading.hats));
    for (int i = 0; i < reading.hat_count; i++) {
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
    const char *guid = glfwGetJoystickGUID(slot);
    pad_identity identity = {pad_guid_read(guid ? guid : "")};
    const char *name = glfwJoystickIsGamepad(slot) ? glfwGetGamepadName(slot) : glfwGetJoystickName(slot);
    utf8_copy(identity.name, sizeof identity.name, name ? name : "");
    joystick_inspect(slot, &identity);
    return identity;
}

// GLFW 3.3 and 3.4 map these pads without a Start, and cannot be asked what a mapping holds. So they are set
// up as unknown pads are.
static bool lacks_start(const pad_guid *guid) {
    static const char *const GUIDS[] = {
        "030000007d0400000840000000000000", // Destroyer Tiltpad
        "030000006d04000011c2000000000000", // Logitech Cordless Wingman
        "030000006d0400000ac2000000000000", // Logitech WingMan RumblePad
        "030000006d0400000ac2000010010000", // the same on Linux
        "03000000362800000100000000000000", // OUYA
        "05000000362800000100000002010000", // the same on Linux
        "05000000362800000100000003010000", // the same on Linux
        "0300000081170000990a000001010000", // Retronic Adapter
        "03000000a30600001005000000010000", // Saitek P150
        "03000000a30600000701000000000000", // Saitek P220
        "03000000a30600000701000000010000", // the same on Linux
        "03000000a30600000901000000010000", // Saitek P880
        "030000004f04000003b3000010010000", // Thrustmaster Firestorm Dual Analog 2
    };
    for (int i = 0; i < COUNT_OF(GUIDS); i++) {
        if (strcmp(guid->text, GUIDS[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool poll_slot(pad_set *pads, int slot, input_router *router) {
    pad_slot *known = &pads->slots[slot];
    const bool present = glfwJoystickPresent(slot);
    // GLFW forgets the pointer with the pad, which shows a slot that got another pad between polls.
    if (!present || glfwGetJoystickUserPointer(slot) != known) {
        pads_disconnect(pads, slot, router);
    }
    if (!present) {
        return false;
    }
    const pad_reading reading = read_raw(slot);
    if (!known->connected) {
        const pad_identity identity = identity_of(slot);
        pads_connect(pads, slot, &identity, &reading);
        glfwSetJoystickUserPointer(slot, known);
    }
    GLFWgamepadstate state;
    const bool mapped = glfwGetGamepadState(slot, &state) && !lacks_start(&known->identity.guid);
    // A pad that went between two of these calls would otherwise be read as unmapped.
    return glfwJoystickPresent(slot) && pads_read(pads, slot, &reading, mapped ? &state : NULL, router);
}

bool joysticks_poll(pad_set *pads, bool focused, input_router *router) {
    pads_begin_poll(pads, clock_seconds(), focused);
    bool used = false;
    for (int slot = 0; slot < PAD_SLOTS; slot++) {
        used |= poll_slot(pads, slot, router);
    }
    return used;
}
