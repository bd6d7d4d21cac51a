// The trails that a player can choose: the colours of the streak behind the disc, and what it sheds.
#pragma once

#include "game/maze/view/board/effects.h"

rgba trail_colour(const view_context *ctx, float along); // from 0 at the disc to 1 at the tail

// For the way that the disc has glided in one frame, in cells.
void trail_shed(effects *fx, const view_context *ctx, point from, point to);
