// What the player's settings change in the picture. Zero is the game as designed, and each takes effect
// in the next frame.
#pragma once

#include "engine/gfx/canvas.h"
#include "game/maze/view/palette.h"

typedef struct {
    int glow_change_percent; // -100 turns the glow off, and 100 doubles it
    glow_quality glow_quality;
    maze_palette palette;
    bool reduced_motion;  // no shake, ripple, trail, motes or bobbing
    bool reduced_flashes; // no pulses, flares or waves of light
    bool buttons_hidden;  // the board takes the room of the direction buttons
    rect area;            // that the board and its HUD keep to; empty for the whole window
} maze_view_options;
