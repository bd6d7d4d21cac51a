// Drift: the small things that float through a level's world, such as embers, snow or petals. They fill the
// screen around the board and fade out at its edge, so that none is taken for a coin or a spark.
//
// Each particle's place is a function of its number and the time, so there is no state. With reduced motion
// they hang still. The low quality and the backgrounds for streams have none.
#pragma once

#include "game/maze/view/context.h"

void drift_draw(const view_context *ctx);
