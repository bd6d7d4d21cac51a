// Shows the player's input on the board: the cursor, range rings, merge hints and the tower being held.
#pragma once

#include "game/tower/view/hud/controls.h"

// One part goes under the towers and enemies, and the other over everything.
void tower_guides_draw_under(const tower_input *input, const tower_view_context *ctx);
void tower_guides_draw_over(const tower_input *input, const tower_view_context *ctx);

// The id of the tower that is being carried, or 0.
static inline uint32_t tower_guides_lifted(const tower_input *input) {
    return input->holding == HOLDING_TOWER && (input->dragging || input->by_cursor) ? input->selected : 0;
}
