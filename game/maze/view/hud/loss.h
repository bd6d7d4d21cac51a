// What lost the level. The board points at it and names it, and moves aside for the card.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/view/context.h"

typedef struct {
    const char *label, *title; // phrase keys, for the board and for the card
    cell at;
} loss_cause;

// These are for a state in MAZE_LOST.
loss_cause loss_cause_of(const maze_state *state);
int loss_card_lean(const maze_state *state); // as in ui_card_desc

// The board's room as it glides out of the card's way.
rect loss_board_room(rect from, rect to, const view_options *options);

// `age` is in seconds since the loss.
void loss_draw(const ui_context *ui, const view_context *ctx, rect room, float age);
