// Every key of a maze level file.
#pragma once

#include "engine/base/ini/key_table.h"
#include "game/maze/level/endless/ramp.h"
#include "game/maze/level/sections/level_actors.h"
#include "game/maze/level/sections/level_items.h"
#include "game/maze/level/sections/level_relics.h"
#include "game/maze/level/sections/level_tiles.h"
#include "game/maze/rules/level.h"
#include "game/maze/rules/theme.h"

// Indexes MAZE_KEYS.
typedef enum {
    MAZE_KEY_FORMAT,
    MAZE_KEY_NAME,
    MAZE_KEY_HINT,
    MAZE_KEY_WORLD,
    MAZE_KEY_INTRO,
    MAZE_KEY_OUTRO,
    MAZE_KEY_CAMPFIRE_PAGE,
    MAZE_KEY_WIDTH,
    MAZE_KEY_HEIGHT,
    MAZE_KEY_MAP_IMAGE,
    MAZE_KEY_MAP_FILE,
    MAZE_KEY_SCRIPT,
    MAZE_KEY_START,
    MAZE_KEY_DOOR,
    MAZE_KEY_KEY,
    MAZE_KEY_SHIFT,
    MAZE_KEY_WARNING,
    MAZE_KEY_LAYOUT,
    MAZE_KEY_DENSITY,
    MAZE_KEY_STEPS,
    MAZE_KEY_COINS,
    MAZE_KEY_COINS_REQUIRED,
    MAZE_KEY_WALLET,
    MAZE_KEY_REVEAL,
    MAZE_KEY_LIGHT,
    MAZE_KEY_TIME_LIMIT,
    MAZE_KEY_PAR,
    MAZE_KEY_SEED,
    MAZE_KEY_PROOF,
    MAZE_KEY_PRICES, // one for each built-in item
    MAZE_KEY_CRYSTAL_SECONDS = MAZE_KEY_PRICES + BUILT_IN_ITEMS,
    MAZE_KEY_REST_EVERY,
    MAZE_KEY_REST_RELIC,
    MAZE_KEY_REST_REDRAW,
    MAZE_KEY_COLOURS, // one for each theme_colour
    MAZE_KEY_GLOW = MAZE_KEY_COLOURS + THEME_COLOUR_COUNT,
    MAZE_KEY_BACKGROUND_IMAGE,
    MAZE_KEY_BACKGROUND_SHADER,
    MAZE_KEY_WALL_STYLE,
    MAZE_KEY_WALL_IMAGE,
    MAZE_KEY_FLOOR_IMAGE,
    MAZE_KEY_PARTICLES,
    MAZE_KEY_MUSIC,
    MAZE_KEY_FIGURES, // one for each figure_id
    MAZE_KEY_FIRST_DEPTH = MAZE_KEY_FIGURES + FIGURE_COUNT,
    MAZE_KEY_LAST_DEPTH,
    MAZE_KEY_EVERY_DEPTH,
    MAZE_KEY_HARDEST_DEPTH,
    MAZE_KEY_HARDEST_TIME,
    MAZE_KEY_HARDEST_WARNING,
    MAZE_KEY_HARDEST_ACTOR_TIME,
    MAZE_KEY_EXTRA_CELLS,
    MAZE_KEY_EXTRA_COINS,
    MAZE_KEY_EXTRA_REQUIRED,
    MAZE_KEY_PRICE_RISE,
    MAZE_KEY_MIRROR,
    MAZE_KEY_REVERSE,
    MAZE_KEY_SPARE,
    MAZE_KEY_DAILY_COINS,
    MAZE_KEY_DAILY_DEPTHS, // one for each level of a day
    MAZE_KEY_COUNT = MAZE_KEY_DAILY_DEPTHS + DAILY_LEVELS,
} maze_key;

// What the files say, before the map is drawn and the keys are weighed against each other.
typedef struct {
    int format;
    int width, height;
    value_pair start, door;
    bool has_key;
    int coins;
    int64_t seed;
    const char *proof, *map_image, *map_file;
    const char *background_image, *background_shader, *wall_image, *floor_image, *music;
    const char *script_files;
    key_figure figures[FIGURE_COUNT];
    maze_level level; // only its plain numbers, and its script
    maze_scenery scenery;
    endless_ramp ramp;
    tile_palette tiles;
    actor_roster actors;
    item_drafts items;
    key_origin origins[MAZE_KEY_COUNT];
} maze_draft;

// Where a level's values were set: in its own file or in pack.ini. What has its default, and the map of a
// level without one, is at line 0 of the level's file.
typedef struct {
    diag_place keys[MAZE_KEY_COUNT];
    diag_place map; // in the file that map_file names, if it is set
} maze_places;

extern const key_table MAZE_KEYS; // describes maze_draft

void maze_draft_preset(maze_draft *draft);
key_binding maze_draft_binding(maze_draft *draft);
