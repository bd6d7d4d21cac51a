// Turns keys into actions, and names keys as the layout prints them. Internal to this layer.
#pragma once

#include "engine/platform/bindings.h"
#include "engine/platform/glfw.h"
#include "engine/platform/queue.h"

// Ready to use as {0}.
typedef struct {
    bool down[GLFW_KEY_LAST + 1];
} keyboard;

// `key` may be GLFW_KEY_UNKNOWN. A key that is already in that state, as in a repeat, does nothing.
void keyboard_set_key(keyboard *keys, int key, bool down, binding_table bindings, input_queue *queue);

// Whether a text field wants `key` for itself.
bool keyboard_key_types(int key);

// Asks the current layout, so GLFW must be running.
input_label keyboard_label(const binding *key);

// The capital on the cap of the key that types `typed`. A Turkish layout prints İ for i.
input_label keyboard_cap(const char *typed, bool turkish);
