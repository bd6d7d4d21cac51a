// Turns keys into actions and text, and names keys as the layout prints them. Internal to this layer.
#pragma once

#include "engine/platform/glfw.h"
#include "engine/platform/router.h"

// Ready to use as {0}.
typedef struct {
    control_hold holds[GLFW_KEY_LAST + 1];
} keyboard;

// `key` may be GLFW_KEY_UNKNOWN. A key that is already in that state, as in a repeat, does nothing.
void keyboard_set_key(keyboard *keys, int key, bool down, input_router *router);

void keyboard_type(uint32_t character, input_router *router);
void keyboard_paste(const char *text, input_router *router); // types its first line

// Asks the current layout, if GLFW is running. Empty for what is not a key.
input_label keyboard_label(input_control key);

// The capital on the cap of the key that types `typed`. A Turkish layout prints İ for i.
input_label keyboard_cap(const char *typed, bool turkish);
