// A stroke is one press, drag and release on the board. It begins at the cursor, follows it, and ends as one
// step of the history. What it does depends on the tool, the brush and the cell where it begins:
//
// - A mark's brush paints. A single mark (see char_map.h) is dragged to its place, whatever the tool.
// - The pen lays tiles that face a way in the way that it moves. On such a tile, it turns it.
// - An actor's brush places one, or drags the one that is there. For a kind that has a path, it draws that.
// - The select tool drags a handle or a mark. A click asks for its keys.
// - The link tool ties the cell where it ends to the one where it began. If no linked tile is there, it first
//   puts down the brush's, in a new pair or group.
// - Erasing removes the actor or the point of a path that it begins on, and else paints floor.
#pragma once

#include "game/maze/editor/edit_state.h"

void edit_begin_stroke(edit_state *edit, bool erasing);
void edit_move_cursor(edit_state *edit, cell to);
void edit_end_stroke(edit_state *edit);

// Turns the tile under the cursor clockwise, as one step, or else the brush.
void edit_turn(edit_state *edit);
