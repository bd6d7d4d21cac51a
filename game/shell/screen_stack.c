#include "game/shell/screen.h"

#include <stdlib.h>
#include <string.h>

request request_push(const screen *kind, const void *initial) {
    void *state = calloc(1, kind->state_size > 0 ? kind->state_size : 1);
    if (state && initial) {
        memcpy(state, initial, kind->state_size);
    }
    return (request){REQUEST_PUSH, .screen = kind, .state = state};
}

const screen *screen_stack_top(const screen_stack *stack) {
    return stack->depth > 0 ? stack->open[stack->depth - 1].kind : NULL;
}

void *screen_stack_state(const screen_stack *stack, const screen *kind) {
    for (int i = stack->depth - 1; i >= 0; i--) {
        if (stack->open[i].kind == kind) {
            return stack->open[i].state;
        }
    }
    return NULL;
}

const open_screen *screen_stack_staged(const screen_stack *stack) {
    for (int i = stack->depth - 1; i >= 0; i--) {
        if (stack->open[i].kind->stage) {
            return &stack->open[i];
        }
    }
    return NULL;
}
