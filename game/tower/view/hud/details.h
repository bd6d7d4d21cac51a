// The panel that tells of a tower, a ware or a bonus cell; with nothing to tell of, the map's own hint.
#pragma once

#include "game/tower/view/input/input.h"
#include "game/tower/view/stage.h"

// `foot` is the control that lies on the panel, or an empty box.
void tower_details_draw(const tower_subject *subject, const tower_stage *on, rect foot);
