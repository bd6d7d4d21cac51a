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
                [ACTION_SLAM] = {GLFW_KEY_SPACE},
                [ACTION_DASH] = {GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT},
                [ACTION_RETRY] = {GLFW_KEY_R},
                [ACTION_CLIP] = {GLFW_KEY_F8},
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
                [ACTION_SLAM] = {PAD_SOUTH},
                [ACTION_DASH] = {PAD_EAST},
                [ACTION_RETRY] = {PAD_WEST},
                [ACTION_CLIP] = {PAD_RIGHT_STICK},
            },
    }};
}

bool action_is_needed(input_action action) {
    return action <= ACTION_SPECIAL;
}

// Sets of actions, with a bit for each.
enum {
    POWERS = 1 << ACTION_SLAM | 1 << ACTION_DASH,
    CARD_ACTIONS = 1 << ACTION_CONFIRM | 1 << ACTION_CANCEL
};

static input_action holder_among(unsigned actions, const input_bindings *bindings, input_device device,
                                 input_control control) {
    for (input_action action = 0; action < ACTION_COUNT && control != CONTROL_NONE; action++) {
        const input_control *slots = bindings->controls[device][action];
        if ((actions >> action & 1U) && (slots[0] == control || slots[1] == control)) {
            return action;
        }
    }
    return ACTION_COUNT;
}

input_action bindings_action_of(const input_bindings *bindings, input_device device, input_control control) {
    return holder_among(~(unsigned)POWERS, bindings, device, control);
}

input_action bindings_power_of(const input_bindings *bindings, input_device device, input_control control) {
    return holder_among(POWERS, bindings, device, control);
}

input_action bindings_rival_of(const input_bindings *bindings, binding_place place, input_control control) {
    const unsigned own = 1U << place.action;
    const unsigned sharers = own & POWERS ? CARD_ACTIONS : own & CARD_ACTIONS ? POWERS : 0;
    return holder_among(~sharers, bindings, place.device, control);
}

// A power gives up a control that has gone to an action with which it cannot share.
static void drop_taken_powers(input_bindings *bindings, input_device device) {
    for (input_action power = ACTION_SLAM; power <= ACTION_DASH; power++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            input_control *control = &bindings->controls[device][power][slot];
            if (bindings_rival_of(bindings, (binding_place){device, power}, *control) != power) {
                *control = CONTROL_NONE;
            }
        }
    }
}

void bindings_share_with_power(input_bindings *bindings, input_device device, input_action power) {
    input_control(*controls)[BINDING_SLOTS] = bindings->controls[device];
    const input_control *first = controls[power == ACTION_SLAM ? ACTION_CONFIRM : ACTION_CANCEL];
    const input_control *second = controls[power == ACTION_SLAM ? ACTION_CANCEL : ACTION_CONFIRM];
    const input_control choices[] = {first[0], first[1], second[0], second[1]};
    for (int i = 0; i < COUNT_OF(choices) && !controls[power][0]; i++) {
        if (bindings_power_of(bindings, device, choices[i]) == ACTION_COUNT) {
            controls[power][0] = choices[i];
        }
    }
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
    const input_action holder = bindings_rival_of(bindings, place, control);
    input_control *theirs = holder == ACTION_COUNT ? NULL : changed.controls[place.device][holder];
    if (!theirs) {
        slots[place.slot] = control;
    } else if (action_is_power(holder) != action_is_power(place.action)) {
        theirs[theirs[0] != control] = CONTROL_NONE; // what it would get in exchange may be shared
        slots[place.slot] = control;
    } else {
        exchange(&slots[place.slot], &theirs[theirs[0] != control]);
        if (action_is_needed(holder) && !theirs[0] && !theirs[1]) {
            exchange(&theirs[0], &slots[!place.slot]);
        }
    }
    drop_taken_powers(&changed, place.device);
    for (input_action action = 0; action < ACTION_COUNT; action++) {
        slots = changed.controls[place.device][action];
        if (!slots[0]) {
            exchange(&slots[0], &slots[1]);
        }
        if (!slots[0] && action_is_needed(action)) {
            return false;
        }
    }
    for (input_action power = ACTION_SLAM; power <= ACTION_DASH; power++) {
        if (power != place.action && bindings->controls[place.device][power][0]) {
            bindings_share_with_power(&changed, place.device, power);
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
