// The tray of towers, its level stepper, and the buttons.
#pragma once

#include "game/tower/view/input/input.h"
#include "game/tower/view/stage.h"

void tower_controls_draw(const tower_hands *hands, const tower_stage *on);

static inline tower_reach tower_stage_reach(const tower_stage *on) {
    return (tower_reach){on->state, on->layout};
}
