// Which control does what, as data. Internal to this layer.
#pragma once

#include "engine/platform/input.h"

typedef struct {
    input_device device;
    int control; // a GLFW key, which names a position on the keyboard, or a GLFW gamepad button
    input_action action;
    const char *label; // for a key that types a character: used only when the layout does not tell
} binding;

typedef struct {
    const binding *items;
    int count;
} binding_table;

binding_table bindings_default(void);

// Both return NULL when there is none. The first binding of an action is the one that prompts show.
const binding *bindings_of_control(binding_table table, input_device device, int control);
const binding *bindings_of_action(binding_table table, input_device device, input_action action);
