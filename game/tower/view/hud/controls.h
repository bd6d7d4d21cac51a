// The tray of towers, its level stepper, and the buttons.
#pragma once

#include "game/tower/view/context.h"
#include "game/tower/view/input/input.h"

void tower_controls_draw(const tower_input *input, const tower_view_context *ctx);

static inline tower_input_context tower_input_context_of(const tower_view_context *ctx) {
    return (tower_input_context){ctx->state, ctx->layout};
}
