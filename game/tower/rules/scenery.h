// The names, emoji and colours of a course. It is plain data that the level reader fills in and the view
// draws; the rules never read it, and it lives here only because both of those may include this folder.
#pragma once

#include "engine/base/shader_text.h"
#include "engine/base/tile_material.h"
#include "game/tower/rules/course.h"

enum { TOWER_MAX_DECOR = 4 };

// Text is in the player's language. Colours are 0xRRGGBB, and each emoji is one code point.

typedef enum { SHOT_ARROW, SHOT_SHELL, SHOT_FROST, SHOT_BEAM, SHOT_STYLE_COUNT } tower_shot_style;

typedef struct {
    const char *id;          // as `sim` and `check` name it: "bow"; never NULL
    const char *name;        // never NULL
    const char *description; // one short sentence; NULL for none
    uint32_t emoji, colour;
    int shot; // a tower_shot_style
} tower_kind_look;

typedef struct {
    const char *name; // never NULL for a breed that the age has
    uint32_t emoji;
} tower_breed_look;

typedef struct {
    const char *name; // never NULL
    uint32_t colour;
    tower_breed_look breeds[TOWER_MAX_BREEDS + 1]; // as in tower_age
} tower_age_look;

typedef enum {
    TOWER_COLOUR_BACKGROUND,       // at the window's edge
    TOWER_COLOUR_BACKGROUND_LIGHT, // at its centre
    TOWER_COLOUR_GROUND,
    TOWER_COLOUR_GROUND_ALTERNATE,
    TOWER_COLOUR_PATH,      // the road's dark bed
    TOWER_COLOUR_PATH_EDGE, // its neon rim
    TOWER_COLOUR_WATER,
    TOWER_COLOUR_POWER, // the bonus cells, in tower_terrain's order
    TOWER_COLOUR_REACH,
    TOWER_COLOUR_HASTE,
    TOWER_COLOUR_COUNT,
} tower_colour;

typedef struct {
    uint32_t colours[TOWER_COLOUR_COUNT];
    int glow_percent;
    uint32_t entrance, exit;              // emoji at the path's ends
    int decor_count;                      // at least 1
    uint32_t decor[TOWER_MAX_DECOR];      // emoji for TERRAIN_ROCK; the view picks one for each cell
    int wall_style;                       // a tile_material: of the scenery and the ground
    const shader_text *background_shader; // NULL for none; a replay does not carry it
} tower_theme;

typedef struct {
    const char *name; // of the map; never NULL
    const char *hint; // NULL for none
    tower_theme theme;
    tower_kind_look kinds[TOWER_MAX_KINDS]; // as many as the course has
    tower_age_look ages[TOWER_MAX_AGES];
} tower_scenery;
