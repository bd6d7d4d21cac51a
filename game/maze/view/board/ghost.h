// A rival's run through the same level, as a translucent figure that glides like the player.
#pragma once

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/context.h"

// Ready to use when zeroed.
typedef struct {
    cell cell;      // where the rival last was
    spring glide;   // in cells
    float presence; // from 0 to 1
} ghost_view;

// `rival` is NULL for none. It shows only while it is at play in the same level as `own`.
void ghost_advance(ghost_view *ghost, const maze_state *rival, const maze_state *own, float seconds);
void ghost_draw(const ghost_view *ghost, const view_context *ctx);
