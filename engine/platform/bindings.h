// Bindings say which control causes which action (see input.h). Each action has two slots on each device.
// These functions keep them valid: no control does two things, except that a power may share one with
// confirm or cancel, and on both devices every action up to ACTION_SPECIAL has a control.
// The left stick always steers.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/ini/ini.h"
#include "engine/platform/controls.h"

enum { BINDING_DEVICES = DEVICE_PAD + 1, BINDING_SLOTS = 2 };

typedef struct {
    // An empty slot holds CONTROL_NONE and comes last. Prompts show the first.
    input_control controls[BINDING_DEVICES][ACTION_COUNT][BINDING_SLOTS];
} input_bindings;

typedef struct {
    input_device device;
    input_action action;
    int slot;
} binding_place;

input_bindings bindings_default(void);

// Each of these three gives ACTION_COUNT for none. The first leaves out the powers, and the second all else.
input_action bindings_action_of(const input_bindings *bindings, input_device device, input_control control);
input_action bindings_power_of(const input_bindings *bindings, input_device device, input_control control);
// The action that has the control and cannot share it with that of `place`. It may be that very action.
input_action bindings_rival_of(const input_bindings *bindings, binding_place place, input_control control);

// If `power` has no control, it gets one of confirm's or cancel's that the other power leaves free. The slam
// prefers confirm's, and the dash cancel's.
void bindings_share_with_power(input_bindings *bindings, input_device device, input_action power);

// Puts `control` in `place`; CONTROL_NONE empties it. An action that had the control gets the one that it
// replaces; or, if it would be left with none, the other control of `place`'s action. Returns false, and
// changes nothing, when a needed action would still be left unbound.
bool bindings_rebind(input_bindings *bindings, binding_place place, input_control control);

// Exchanges the pad's confirm and cancel. They count as swapped while the right face button confirms.
void bindings_swap_confirm(input_bindings *bindings);
bool bindings_confirm_swapped(const input_bindings *bindings);

const char *action_name(input_action action); // "up", "confirm": its key in a file
bool action_is_needed(input_action action);

// Appends the sections [keyboard] and [pad], with lines such as "up = up, w".
void bindings_write(const input_bindings *bindings, buffer *out);

// Reads those sections; what they leave out keeps its default. Each mistake is an error with its line and
// makes the result false, but `out` is valid even so.
bool bindings_read(const ini_file *file, input_bindings *out, diag_list *problems);
