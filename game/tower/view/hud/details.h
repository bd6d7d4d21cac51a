// The panel that describes a tower, an item of the tray or a bonus cell; otherwise it has the map's hint.
#pragma once

#include "game/tower/view/context.h"
#include "game/tower/view/input/input.h"

// `foot` is the box of the control at the panel's foot, which the text avoids; it may be empty.
void tower_details_draw(const tower_subject *subject, const tower_view_context *ctx, rect foot);
