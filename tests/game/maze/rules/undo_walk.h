// Walks at random on seeded turn-based levels, and takes back each move.
#pragma once

#include "tests/game/maze/rules/blend.h"

// How many of the moves changed each, so that a test can tell that undo had something to do.
typedef struct {
    int of_cells, of_actors;
} undone_changes;

// Fails unless undo gives back the state before, and nothing solid is ever under the player.
undone_changes assert_moves_undo(const blend_desc *desc, uint32_t seed);
