// Draws the shots in the air, each in the style of its tower.
#pragma once

#include "game/tower/view/context.h"

void tower_shots_draw(const tower_view_context *ctx);
