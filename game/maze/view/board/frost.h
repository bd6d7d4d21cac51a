// The ice on the walls while a plate or the crystal holds them, and the time that it has left.
#pragma once

#include "game/maze/view/board/board.h"
#include "game/maze/view/hud/gauges.h"

void frost_draw(const view_context *ctx);
gauge frost_gauge(const view_context *ctx, const phrasebook *phrases);
