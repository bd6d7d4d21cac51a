// The panel that tells of a tower, a ware or a bonus cell; with nothing to tell of, the map's own hint.
#pragma once

#include "game/tower/view/context.h"
#include "game/tower/view/input/input.h"

// `foot` is the control that lies on the panel, or an empty box.
void tower_details_draw(const tower_subject *subject, const tower_view_context *ctx, rect foot);
