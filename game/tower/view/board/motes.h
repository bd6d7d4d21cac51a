// Specks of light that drift over the board. Each age has its own colour and its own way of moving.
#pragma once

#include "game/tower/view/context.h"

// They are a function of the time alone, so nothing is kept from frame to frame.
void tower_motes_draw(const tower_view_context *ctx);
