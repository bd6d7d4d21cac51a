// What shows the player's hands on the board: the cursor, range rings, merge hints and the tower being held.
#pragma once

#include "game/tower/view/hud/controls.h"

void tower_guides_draw_under(const tower_input *input,
                             const tower_view_context *ctx); // the towers and enemies
void tower_guides_draw_over(const tower_input *input, const tower_view_context *ctx); // everything

// The id of the tower that is off its plinth, or 0.
static inline uint32_t tower_guides_lifted(const tower_input *input) {
    return input->holding == HOLDING_TOWER && (input->dragging || input->by_cursor) ? input->selected : 0;
}
