// Decides what a control going down or up means, by the bindings and the mode. Internal to this layer.
#pragma once

#include "engine/platform/bindings.h"
#include "engine/platform/queue.h"

typedef struct {
    input_bindings bindings;
    input_mode mode;
    bool has_powers;
    input_queue queue;
} input_router;

// A control remembers what it pressed and releases that, though the bindings or the mode change meanwhile.
typedef struct {
    bool down, acting;
    input_action action;
} control_hold;

// `action` is ACTION_COUNT for an unbound control. Both do nothing to a control that is in that state.
void router_press(input_router *router, control_hold *hold, input_device device, input_control control,
                  input_action action);
void router_release(input_router *router, control_hold *hold, input_device device);
