// How a level looks. It is plain data that the level reader fills in and the view draws; the rules
// never read it, and it lives here only because both of those may include this folder.
#pragma once

#include "engine/base/image.h"
#include "engine/base/shader_text.h"
#include "engine/base/tile_material.h"
#include "game/maze/rules/board/tiles.h"
#include "game/maze/rules/items.h"
#include "game/maze/rules/relics/relics.h"
#include "game/maze/rules/tunes.h"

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

typedef enum {
    FIGURE_PLAYER,
    FIGURE_COIN,
    FIGURE_KEY,
    FIGURE_DOOR_LOCKED,
    FIGURE_DOOR_OPEN,
    FIGURE_COUNT
} figure_id;

// What stands in for a thing's own shape: an emoji, a picture, or neither.
typedef struct {
    uint32_t emoji; // a code point, or 0
    const image *picture;
} theme_figure;

// How a custom tile without an image is drawn.
typedef enum {
    TILE_SHAPE_MARK,
    TILE_SHAPE_FILL,
    TILE_SHAPE_DOT,
    TILE_SHAPE_RING,
    TILE_SHAPE_HORIZONTAL,
    TILE_SHAPE_VERTICAL,
    TILE_SHAPE_CROSS,
    TILE_SHAPE_SLASH,
    TILE_SHAPE_BACKSLASH,
    TILE_SHAPE_UP, // these four are in the order of `direction`
    TILE_SHAPE_DOWN,
    TILE_SHAPE_LEFT,
    TILE_SHAPE_RIGHT,
    TILE_SHAPE_COUNT
} tile_shape;

// What a [tile] or an [actor] section says of its look. The rest is up to its kind.
typedef struct {
    theme_figure figure; // in place of its kind's own shape
    bool has_colour;
    uint32_t colour; // 0xRRGGBB
    int glow_percent;
    tile_shape shape;
} tile_look;

// What drifts through the air. Zero is the default.
typedef enum {
    DRIFT_DUST,
    DRIFT_NONE,
    DRIFT_PETALS,
    DRIFT_SPORES,
    DRIFT_BUBBLES,
    DRIFT_SPARKS,
    DRIFT_RAIN,
    DRIFT_EMBERS,
    DRIFT_SNOW,
    DRIFT_STARS,
    DRIFT_COUNT,
} theme_drift;

// As packs write them, in the order of theme_drift.
#define DRIFT_NAMES "dust", "none", "petals", "spores", "bubbles", "sparks", "rain", "embers", "snow", "stars"

// Each pointer is NULL for none.
typedef struct {
    uint32_t colours[THEME_COLOUR_COUNT]; // 0xRRGGBB
    int glow_percent;
    const image *background;
    const shader_text *background_shader;
    int wall_style; // a tile_material
    const image *wall_picture, *floor_picture;
    int particles; // a theme_drift
    theme_music music;
    theme_figure figures[FIGURE_COUNT];
    int tile_count;
    tile_look tiles[TILES_MOST]; // in the order of the level's tiles
    bool is_for_colour_blind;    // a palette has replaced its colours
    int actor_count;
    tile_look actors[ACTORS_MOST]; // in the order of the level's definitions
} maze_theme;

// What the shop shows of a custom item. Its texts are in the player's language, and may be NULL.
typedef struct {
    const char *name, *description;
    theme_figure figure;
} shop_look;

// The same for a relic, whose texts are never NULL.
typedef struct {
    const char *name, *description;
    theme_figure figure;
    uint32_t colour; // 0xRRGGBB
} relic_look;

typedef struct {
    int count;
    relic_look items[RELICS_MOST]; // in the order of the level's relics
} relic_looks;

// What the player is told and shown of one level.
typedef struct {
    const char *name; // in the player's language; never NULL
    const char *hint; // NULL for none
    maze_theme theme;
    const char *world;         // NULL for none
    bool endless;              // it is one of a run that has no last level
    const char *intro, *outro; // the story cards before and after it; NULL for none
    int campfire_page;         // of the outro, from 1: the first that is told by the fire; 0 for none
    int item_count;
    shop_look items[CUSTOM_ITEMS_MOST]; // in the order of the level's custom items
    const relic_looks *relics;          // shared by the levels of a pack; NULL for none
} maze_scenery;
