// The strip beside the board that shows the wave's enemies, or the bosses' health while they are out.
#pragma once

#include "game/tower/view/context.h"

// `reserved` pixels at its right end are left empty.
void tower_wave_preview_draw(const tower_view_context *ctx, float reserved);
