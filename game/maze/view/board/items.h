// Draws the coins, the key and the door. While the key is hidden, pink light in the corridors near it is its
// hint.
#pragma once

#include "game/maze/view/board/board.h"

// Each runs from 0 to 1. Ready to use when zeroed.
typedef struct {
    float arrival;  // as the level begins
    float key_seen; // the key's shape, in place of its hint
    float key_hint;
    float door_open;
    float door_flare;
    float door_rattle;
} items_view;

void items_advance(items_view *items, const maze_state *state, float seconds);
void items_draw(const items_view *items, const view_context *ctx);

// The light that tells of a hidden key, for board_draw.
floor_patch items_key_hint(const items_view *items, const view_context *ctx);
