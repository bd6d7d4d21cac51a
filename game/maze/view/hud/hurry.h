// The end of a time limit, shown where the player is looking: a red frame round the board, which burns down
// like a fuse and beats with each second, and the last seconds as large, faint figures.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/view/context.h"

void hurry_draw(const ui_context *ui, const view_context *ctx, float presence); // from 0 to 1
