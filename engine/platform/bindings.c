#include "engine/platform/bindings.h"

#include "engine/platform/glfw.h"

input_bindings bindings_default(void) {
    return (input_bindings){{
        [DEVICE_KEYBOARD] =
            {
                [ACTION_UP] = {GLFW_KEY_UP, GLFW_KEY_W},
                [ACTION_DOWN] = {GLFW_KEY_DOWN, GLFW_KEY_S},
                [ACTION_LEFT] = {GLFW_KEY_LEFT, GLFW_KEY_A},
                [ACTION_RIGHT] = {GLFW_KEY_RIGHT, GLFW_KEY_D},
                [ACTION_CONFIRM] = {GLFW_KEY_ENTER, GLFW_KEY_SPACE},
                [ACTION_CANCEL] = {GLFW_KEY_BACKSPACE},
                [ACTION_MENU] = {GLFW_KEY_ESCAPE},
                [ACTION_SPECIAL] = {GLFW_KEY_E},
                [ACTION_FULLSCREEN] = {GLFW_KEY_F11},
                [ACTION_SCREENSHOT] = {GLFW_KEY_F12},
            },
        [DEVICE_PAD] =
            {
                [ACTION_UP] = {PAD_UP},
                [ACTION_DOWN] = {PAD_DOWN},
                [ACTION_LEFT] = {PAD_LEFT},
                [ACTION_RIGHT] = {PAD_RIGHT},
                [ACTION_CONFIRM] = {PAD_SOUTH},
                [ACTION_CANCEL] = {PAD_EAST},
                [ACTION_MENU] = {PAD_START},
                [ACTION_SPECIAL] = {PAD_NORTH},
                [ACTION_SCREENSHOT] = {PAD_BACK},
            },
    }};
}

bool action_is_needed(input_action action) {
    return action <= ACTION_SPECIAL;
}

input_action bindings_action_of(const input_bindings *bindings, input_device device, input_control control) {
    for (input_action action = 0; action < ACTION_COUNT && control != CONTROL_NONE; action++) {
        const input_control *slots = bindings->controls[device][action];
        if (slots[0] == control || slots[1] == control) {
            return action;
        }
    }
    return ACTION_COUNT;
}

static void exchange(input_control *a, input_control *b) {
    const input_control kept = *a;
    *a = *b;
    *b = kept;
}

bool bindings_rebind(input_bindings *bindings, binding_place place, input_control control) {
    if ((int)place.device >= BINDING_DEVICES ||
        (control != CONTROL_NONE && !control_name(place.device, control))) {
        return false;
    }
    input_bindings changed = *bindings;
    input_control *slots = changed.controls[place.device][place.action];
    const input_action holder = bindings_action_of(bindings, place.device, control);
    if (holder == ACTION_COUNT) {
        slots[place.slot] = control;
    } else {
        input_control *theirs = changed.controls[place.device][holder];
        exchange(&slots[place.slot], &theirs[theirs[0] != control]);
        if (action_is_needed(holder) && !theirs[0] && !theirs[1]) {
            exchange(&theirs[0], &slots[!place.slot]);
        }
    }
    for (input_action action = 0; action < ACTION_COUNT; action++) {
        slots = changed.controls[place.device][action];
        if (!slots[0]) {
            exchange(&slots[0], &slots[1]);
        }
        if (!slots[0] && action_is_needed(action)) {
            return false;
        }
    }
    *bindings = changed;
    return true;
}

void bindings_swap_confirm(input_bindings *bindings) {
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        exchange(&bindings->controls[DEVICE_PAD][ACTION_CONFIRM][slot],
                 &bindings->controls[DEVICE_PAD][ACTION_CANCEL][slot]);
    }
}

bool bindings_confirm_swapped(const input_bindings *bindings) {
    return bindings_action_of(bindings, DEVICE_PAD, PAD_EAST) == ACTION_CONFIRM;
}
