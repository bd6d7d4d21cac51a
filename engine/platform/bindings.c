#include "engine/platform/bindings.h"

#include "engine/platform/glfw.h"

static const binding defaults[] = {
    {DEVICE_KEYBOARD, GLFW_KEY_UP, ACTION_UP, "↑"},
    {DEVICE_KEYBOARD, GLFW_KEY_DOWN, ACTION_DOWN, "↓"},
    {DEVICE_KEYBOARD, GLFW_KEY_LEFT, ACTION_LEFT, "←"},
    {DEVICE_KEYBOARD, GLFW_KEY_RIGHT, ACTION_RIGHT, "→"},
    {DEVICE_KEYBOARD, GLFW_KEY_W, ACTION_UP, "W"},
    {DEVICE_KEYBOARD, GLFW_KEY_S, ACTION_DOWN, "S"},
    {DEVICE_KEYBOARD, GLFW_KEY_A, ACTION_LEFT, "A"},
    {DEVICE_KEYBOARD, GLFW_KEY_D, ACTION_RIGHT, "D"},
    {DEVICE_KEYBOARD, GLFW_KEY_ENTER, ACTION_CONFIRM, "Enter"},
    {DEVICE_KEYBOARD, GLFW_KEY_KP_ENTER, ACTION_CONFIRM, "Enter"},
    {DEVICE_KEYBOARD, GLFW_KEY_SPACE, ACTION_CONFIRM, "Space"},
    {DEVICE_KEYBOARD, GLFW_KEY_BACKSPACE, ACTION_CANCEL, "Backspace"},
    {DEVICE_KEYBOARD, GLFW_KEY_ESCAPE, ACTION_MENU, "Esc"},
    {DEVICE_KEYBOARD, GLFW_KEY_E, ACTION_SPECIAL, "E"},
    {DEVICE_KEYBOARD, GLFW_KEY_F11, ACTION_FULLSCREEN, "F11"},
    {DEVICE_KEYBOARD, GLFW_KEY_F12, ACTION_SCREENSHOT, "F12"},

    {DEVICE_PAD, GLFW_GAMEPAD_BUTTON_DPAD_UP, ACTION_UP, "↑"},
    {DEVICE_PAD, GLFW_GAMEPAD_BUTTON_DPAD_DOWN, ACTION_DOWN, "↓"},
    {DEVICE_PAD, GLFW_GAMEPAD_BUTTON_DPAD_LEFT, ACTION_LEFT, "←"},
    {DEVICE_PAD, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, ACTION_RIGHT, "→"},
    {DEVICE_PAD, GLFW_GAMEPAD_BUTTON_A, ACTION_CONFIRM, "A"},
    {DEVICE_PAD, GLFW_GAMEPAD_BUTTON_B, ACTION_CANCEL, "B"},
    {DEVICE_PAD, GLFW_GAMEPAD_BUTTON_START, ACTION_MENU, "Start"},
    {DEVICE_PAD, GLFW_GAMEPAD_BUTTON_Y, ACTION_SPECIAL, "Y"},
    {DEVICE_PAD, GLFW_GAMEPAD_BUTTON_BACK, ACTION_SCREENSHOT, "Back"},
};

binding_table bindings_default(void) {
    return (binding_table){defaults, COUNT_OF(defaults)};
}

const binding *bindings_of_control(binding_table table, input_device device, int control) {
    for (int i = 0; i < table.count; i++) {
        if (table.items[i].device == device && table.items[i].control == control) {
            return &table.items[i];
        }
    }
    return NULL;
}

const binding *bindings_of_action(binding_table table, input_device device, input_action action) {
    for (int i = 0; i < table.count; i++) {
        if (table.items[i].device == device && table.items[i].action == action) {
            return &table.items[i];
        }
    }
    return NULL;
}
