// What the player's settings change in any game's picture. Zero is the game as designed, and each takes
// effect in the next frame.
#pragma once

#include "engine/ui/name_tags.h"

typedef enum { PALETTE_THEME, PALETTE_PROTAN, PALETTE_DEUTAN, PALETTE_TRITAN, PALETTE_COUNT } view_palette;

typedef enum {
    TRAIL_COMET,
    TRAIL_EMBERS,
    TRAIL_PETALS,
    TRAIL_FROST,
    TRAIL_RAINBOW,
    TRAIL_STARDUST,
    TRAIL_COUNT
} view_trail;

typedef struct {
    int glow_change_percent; // -100 turns the glow off, and 100 doubles it
    render_quality quality;
    view_palette palette;
    view_trail trail;     // that the player leaves
    int trophies;         // how many the player has won
    bool reduced_motion;  // no shake, ripple, trail, motes or bobbing
    bool reduced_flashes; // no pulses, flares or waves of light
    bool buttons_hidden;  // the board takes the room of the direction buttons
    bool prompts_hidden;  // nobody is playing
    bool board_only;      // there is no HUD, as at the title, so the board fills the area
    bool watching;        // it is a replay, which needs no controls
    bool offers_retry;    // ACTION_RETRY works, so it needs a button
    float density;        // of the screen, as in window_state; 0 means 1
    rect area;            // that the board and its HUD keep to; empty for the whole window
    rect beside_card;     // what a card that leans leaves of the area; empty without one
    float card_age;       // seconds since that card appeared; negative before
    name_source *names;   // of the viewers, for figures to wear; NULL for none
} view_options;
