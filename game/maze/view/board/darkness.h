// The darkness of a level with a `light_radius`. The board is drawn as usual, with the lights and glows
// beyond the player's lantern put out, and the dark is then laid over it. So a mechanic's view need not know
// of it.
//
// A cell is in sight if its centre is within the radius, to the nearest cell. The door stays marked once it
// has been in sight, and the dark lifts when the level is won.
#pragma once

#include "game/maze/view/context.h"
#include "game/maze/view/overview.h"

// Zeroed as a level begins.
typedef struct {
    float kindled, lifted; // from 0 to 1
    bool saw_door;
} darkness_view;

// It also lifts for as long as the board `is_lit`.
void darkness_advance(darkness_view *dark, const maze_state *state, bool is_lit, float seconds);

// Fills in the context's `sight`. `player` is in cells.
void darkness_set_sight(const darkness_view *dark, view_context *ctx, point player);

// These two go around the drawing of all that the dark is to hide, after the backdrop is set. The second is
// only for a context that has darkness.
void darkness_begin(const view_context *ctx);
void darkness_cover(const view_context *ctx);

// Covers an overview, and `margin` pixels around it, beyond `radius` cells from `centre`. 0 covers nothing.
void darkness_cover_overview(const overview *map, point centre, float radius, float margin);

float darkness_radius_of(const maze_level *level); // at which all is dark; 0 for a level without darkness
