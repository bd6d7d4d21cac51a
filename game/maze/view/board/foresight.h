// What game.foresee shows: a frame on each cell that the next shift will close, long before its warning, and
// a small diamond on each that the shift after it will close.
#pragma once

#include "game/maze/view/context.h"

void foresight_draw(const view_context *ctx);
