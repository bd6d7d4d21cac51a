// How a level looks. It is plain data that the level reader fills in and the view draws; the rules
// never read it, and it lives here only because both of those may include this folder.
#pragma once

#include "engine/base/common.h"

typedef enum {
    THEME_BACKGROUND,       // at the window's edge
    THEME_BACKGROUND_LIGHT, // at its centre
    THEME_FLOOR,
    THEME_FLOOR_ALTERNATE,
    THEME_WALL,
    THEME_WALL_HIGHLIGHT,
    THEME_WARNING,
    THEME_PLAYER,
    THEME_PLAYER_CENTRE,
    THEME_COIN,
    THEME_KEY,
    THEME_DOOR_LOCKED,
    THEME_DOOR_OPEN,
    THEME_SHIFT_RING,
    THEME_SHIELD,
    THEME_COLOUR_COUNT,
} theme_colour;

typedef struct {
    uint32_t colours[THEME_COLOUR_COUNT]; // 0xRRGGBB
    int glow_percent;
} maze_theme;

// What the player is told and shown of one level.
typedef struct {
    const char *name; // in the player's language; never NULL
    const char *hint; // NULL for none
    maze_theme theme;
} maze_scenery;
