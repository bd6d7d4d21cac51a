#include "engine/platform/router.h"

void router_press(input_router *router, control_hold *hold, input_device device, input_control control,
                  input_action action) {
    if (hold->down) {
        return;
    }
    const bool listening = router->mode == INPUT_MODE_LISTENING;
    const input_action power = bindings_power_of(&router->bindings, device, control);
    action = router->has_powers && power != ACTION_COUNT ? power : action;
    const bool is_for_runs = action == ACTION_RETRY || action == ACTION_CLIP;
    action = is_for_runs && router->mode == INPUT_MODE_EDITING ? ACTION_COUNT : action;
    *hold = (control_hold){.down = true, .acting = !listening && action != ACTION_COUNT, .action = action};
    if (hold->acting) {
        input_queue_press(&router->queue, action, device);
    } else if ((listening || router->mode == INPUT_MODE_EDITING) && control != CONTROL_NONE) {
        input_queue_push(&router->queue,
                         (input_event){.kind = INPUT_CONTROL, .device = device, .control = control});
    }
}

void router_release(input_router *router, control_hold *hold, input_device device) {
    if (hold->acting) {
        input_queue_release(&router->queue, hold->action, device);
    }
    *hold = (control_hold){0};
}
