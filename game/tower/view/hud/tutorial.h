// The tutorial: before the first wave, it shows how to build, merge and start. Its step is worked out from
// the state alone, and it never stops the player from doing something else.
#pragma once

#include "game/tower/view/hud/controls.h"

typedef enum {
    TUTORIAL_NONE,
    TUTORIAL_BUILD,
    TUTORIAL_SECOND,
    TUTORIAL_MERGE,
    TUTORIAL_START
} tower_tutorial_step;

tower_tutorial_step tower_tutorial_step_of(const tower_state *state);
void tower_tutorial_draw(const tower_input *input, const tower_view_context *ctx);

// The free cell from which a new tower of the first kind sees most of the road.
tower_cell tower_tutorial_cell(const tower_state *state);
