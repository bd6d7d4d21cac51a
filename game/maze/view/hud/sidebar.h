// The sidebar: the text beside the board, which is the level's name, the moves, the hint and the controls.
// Where it has no room, the hint shows for a while over the edge of the board.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/view/context.h"

// Whether text needs a panel behind it: the background is light, a picture, or not the game's own.
bool sidebar_needs_panels(const view_context *ctx);

float sidebar_least_width(const ui_context *ui); // with room for the name and the controls

typedef struct {
    rect beside;  // left of the board, or above a low one
    rect around;  // the board, and what is free above and below it
    rect buttons; // the direction buttons, which the sidebar keeps off
} sidebar_room;

// With no room beside the board, the hint shows at its edge for a while. `age` is how long the level has
// been played, in seconds. Returns whether the controls had room.
bool sidebar_draw(const ui_context *ui, const view_context *ctx, const maze_scenery *scenery,
                  sidebar_room room, float age);

// The room that the hint needs left of the board.
float sidebar_least_hint_width(const ui_context *ui);

// In a wide window, the room below a board that scrolls is the minimap's.
bool sidebar_hint_may_lie_below(const view_context *ctx);

// How far down the board may reach, if the hint is to lie below it. Infinite when the hint has another place.
float sidebar_lowest_board(const ui_context *ui, const view_context *ctx, const char *hint,
                           sidebar_room room);

// From 0 to 1, how far the hint takes up the foot of the board, or is about to.
float sidebar_hint_at_foot(const ui_context *ui, const view_context *ctx, const char *hint, sidebar_room room,
                           float age);
