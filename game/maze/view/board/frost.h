// Frost: the ice on the walls while something holds them still, and the gauge of the time that is left.
#pragma once

#include "game/maze/view/board/board.h"
#include "game/maze/view/hud/gauges.h"

void frost_draw(const view_context *ctx);
gauge frost_gauge(const view_context *ctx, const phrasebook *phrases);
