#include "game/maze/level/level_keys.h"

_Static_assert((int)KEY_OFF == (int)PRICE_NOT_SOLD, "a price that is off is stored as the rules expect it");

#define AT(field) offsetof(maze_draft, field)
#define PRICE(item, name, description, preset)                                                    \
    [MAZE_KEY_PRICES + (item)] = {"shop", name, KEY_INTEGER, AT(level.prices[item]), description, \
                                  preset, "0",  "9999",      .may_be_off = true}
#define COLOUR(colour, name, description, preset)                                                       \
    [MAZE_KEY_COLOURS + (colour)] = {"theme",     name,  KEY_COLOUR, AT(scenery.theme.colours[colour]), \
                                     description, preset}
// Someone who gives one of these colours an emoji or a file is told of the key that takes it.
#define PICTURED_COLOUR(colour, name, description, preset)              \
    [MAZE_KEY_COLOURS + (colour)] = {"theme",                           \
                                     name,                              \
                                     KEY_COLOUR,                        \
                                     AT(scenery.theme.colours[colour]), \
                                     description,                       \
                                     preset,                            \
                                     .not_colour = "level_error.colour_or_image"}
#define FIGURE(actor, name, description) \
    [MAZE_KEY_FIGURES + (actor)] = {"theme", name, KEY_FIGURE, AT(figures[actor]), description}

static const char *const LAYOUT_NAMES[LAYOUT_COUNT + 1] = {"scatter", "corridors"};

// The defaults are part of the format: a change would alter every level that leaves the key out.
static const key_desc KEYS[MAZE_KEY_COUNT] = {
    [MAZE_KEY_FORMAT] = {"level", "format", KEY_FORMAT, AT(format), "level_key.format", "1", "1", "1"},
    [MAZE_KEY_NAME] = {"level", "name", KEY_LOCAL_TEXT, AT(scenery.name), "level_key.name", .most = "80"},
    [MAZE_KEY_HINT] = {"level", "hint", KEY_LOCAL_TEXT, AT(scenery.hint), "level_key.hint", .most = "240"},
    [MAZE_KEY_WORLD] = {"level", "world", KEY_LOCAL_TEXT, AT(scenery.world), "level_key.world", .most = "40"},
    [MAZE_KEY_INTRO] = {"level", "intro", KEY_LOCAL_TEXT, AT(scenery.intro), "level_key.intro",
                        .most = "2000", .is_lenient = true},
    [MAZE_KEY_OUTRO] = {"level", "outro", KEY_LOCAL_TEXT, AT(scenery.outro), "level_key.outro",
                        .most = "2000", .is_lenient = true},
    [MAZE_KEY_CAMPFIRE_PAGE] = {"level", "campfire_page", KEY_INTEGER, AT(scenery.campfire_page),
                                "level_key.campfire_page", "0", "0", "99", .is_lenient = true},
    [MAZE_KEY_WIDTH] = {"level", "width", KEY_INTEGER, AT(width), "level_key.width", "13", "5", "127"},
    [MAZE_KEY_HEIGHT] = {"level", "height", KEY_INTEGER, AT(height), "level_key.height", "13", "5", "127"},
    [MAZE_KEY_MAP_IMAGE] = {"level", "map_image", KEY_FILE, AT(map_image), "level_key.map_image"},
    [MAZE_KEY_MAP_FILE] = {"level", "map_file", KEY_FILE, AT(map_file), "level_key.map_file"},
    [MAZE_KEY_SCRIPT] = {"level", "script", KEY_FILE, AT(script_files), "level_key.script"},
    [MAZE_KEY_START] = {"level", "start", KEY_CELL, AT(start), "level_key.start", "1,1"},
    [MAZE_KEY_DOOR] = {"level", "door", KEY_CELL, AT(door), "level_key.door", .may_be_off = true},
    [MAZE_KEY_KEY] = {"level", "key", KEY_SWITCH, AT(has_key), "level_key.key", "on", .is_lenient = true},
    [MAZE_KEY_SHIFT] = {"level", "shift_seconds", KEY_SECONDS, AT(level.shift_ticks),
                        "level_key.shift_seconds", "6", "0.5", "3600", .below_least = "level_error.flashing"},
    [MAZE_KEY_WARNING] = {"level", "warning_seconds", KEY_SECONDS, AT(level.warning_ticks),
                          "level_key.warning_seconds", "2", "0", "3600"},
    [MAZE_KEY_LAYOUT] = {"level", "layout", KEY_CHOICE, AT(level.layout), "level_key.layout", "scatter",
                         .choices = LAYOUT_NAMES},
    [MAZE_KEY_DENSITY] = {"level", "density", KEY_RATIO, AT(level.density_percent), "level_key.density",
                          "0.38", "0", "1"},
    [MAZE_KEY_STEPS] = {"level", "steps_per_second", KEY_INTEGER, AT(level.steps_per_second),
                        "level_key.steps_per_second", "20", "3", "20"},
    [MAZE_KEY_COINS] = {"level", "coins", KEY_INTEGER, AT(coins), "level_key.coins", "3", "0", "16000"},
    [MAZE_KEY_COINS_REQUIRED] = {"level", "coins_required", KEY_INTEGER, AT(level.coins_required),
                                 "level_key.coins_required", "0", "0", "16000"},
    [MAZE_KEY_WALLET] = {"level", "starting_wallet", KEY_INTEGER, AT(level.starting_wallet),
                         "level_key.starting_wallet", "0", "0", "9999"},
    [MAZE_KEY_REVEAL] = {"level", "key_reveal_distance", KEY_INTEGER, AT(level.key_reveal_cells),
                         "level_key.key_reveal_distance", "3", "0", "999"},
    [MAZE_KEY_LIGHT] = {"level", "light_radius", KEY_INTEGER, AT(level.light_radius),
                        "level_key.light_radius", "off", "1", "127", .may_be_off = true},
    [MAZE_KEY_TIME_LIMIT] = {"level", "time_limit_seconds", KEY_SECONDS, AT(level.time_limit_ticks),
                             "level_key.time_limit_seconds", "off", "0.1", "3600", .may_be_off = true},
    [MAZE_KEY_PAR] = {"level", "par_seconds", KEY_SECONDS, AT(level.par_ticks), "level_key.par_seconds",
                      "off", "0.1", "3600", .may_be_off = true},
    [MAZE_KEY_SEED] = {"level", "seed", KEY_LARGE, AT(seed), "level_key.seed", "off", "0", "4294967295",
                       .may_be_off = true},
    [MAZE_KEY_PROOF] = {"level", "proof", KEY_FILE, AT(proof), "level_key.proof"},

    PRICE(ITEM_COMPASS, "compass", "shop_key.compass", "5"),
    PRICE(ITEM_CRYSTAL, "crystal", "shop_key.crystal", "4"),
    PRICE(ITEM_SHIELD, "shield", "shop_key.shield", "6"),
    [MAZE_KEY_CRYSTAL_SECONDS] = {"shop", "crystal_seconds", KEY_SECONDS, AT(level.amounts[ITEM_CRYSTAL]),
                                  "shop_key.crystal_seconds", "3", "0.1", "3600"},

    [MAZE_KEY_REST_EVERY] = {"rest", "every", KEY_INTEGER, AT(level.relics.rest_every), "rest_key.every", "3",
                             "1", "1000"},
    [MAZE_KEY_REST_RELIC] = {"rest", "relic", KEY_INTEGER, AT(level.relics.relic_price), "rest_key.relic",
                             "12", "0", "9999", .may_be_off = true},
    [MAZE_KEY_REST_REDRAW] = {"rest", "redraw", KEY_INTEGER, AT(level.relics.redraw_price), "rest_key.redraw",
                              "3", "0", "9999", .may_be_off = true},

    PICTURED_COLOUR(THEME_BACKGROUND, "background", "theme_key.background", "#02040d"),
    COLOUR(THEME_BACKGROUND_LIGHT, "background_light", "theme_key.background_light", "#0b1c4d"),
    COLOUR(THEME_FLOOR, "floor", "theme_key.floor", "#08122a"),
    COLOUR(THEME_FLOOR_ALTERNATE, "floor_alternate", "theme_key.floor_alternate", "#0c1a38"),
    COLOUR(THEME_WALL, "wall", "theme_key.wall", "#1283ad"),
    COLOUR(THEME_WALL_HIGHLIGHT, "wall_highlight", "theme_key.wall_highlight", "#a8f2ff"),
    COLOUR(THEME_WARNING, "warning", "theme_key.warning", "#ff8a3c"),
    PICTURED_COLOUR(THEME_PLAYER, "player", "theme_key.player", "#2ff3ff"),
    COLOUR(THEME_PLAYER_CENTRE, "player_centre", "theme_key.player_centre", "#06244d"),
    PICTURED_COLOUR(THEME_COIN, "coin", "theme_key.coin", "#ffcf33"),
    PICTURED_COLOUR(THEME_KEY, "key", "theme_key.key", "#ff5fd0"),
    PICTURED_COLOUR(THEME_DOOR_LOCKED, "door_locked", "theme_key.door_locked", "#ff3358"),
    PICTURED_COLOUR(THEME_DOOR_OPEN, "door_open", "theme_key.door_open", "#35ff9a"),
    COLOUR(THEME_SHIFT_RING, "shift_ring", "theme_key.shift_ring", "#ffc94a"),
    COLOUR(THEME_SHIELD, "shield", "theme_key.shield", "#9db8ff"),
    [MAZE_KEY_GLOW] = {"theme", "glow", KEY_RATIO, AT(scenery.theme.glow_percent), "theme_key.glow", "1.0",
                       "0", "3"},
    [MAZE_KEY_BACKGROUND_IMAGE] = {"theme", "background_image", KEY_FILE, AT(background_image),
                                   "theme_key.background_image"},
    [MAZE_KEY_BACKGROUND_SHADER] = {"theme", "background_shader", KEY_FILE, AT(background_shader),
                                    "theme_key.background_shader", .is_lenient = true},
    [MAZE_KEY_WALL_STYLE] = {"theme", "wall_style", KEY_CHOICE, AT(scenery.theme.wall_style),
                             "theme_key.wall_style", "blocks", .is_lenient = true,
                             .choices = (const char *const[]){MATERIAL_NAMES, NULL}},
    [MAZE_KEY_WALL_IMAGE] = {"theme", "wall_image", KEY_FILE, AT(wall_image), "theme_key.wall_image",
                             .is_lenient = true},
    [MAZE_KEY_FLOOR_IMAGE] = {"theme", "floor_image", KEY_FILE, AT(floor_image), "theme_key.floor_image",
                              .is_lenient = true},
    [MAZE_KEY_PARTICLES] = {"theme", "particles", KEY_CHOICE, AT(scenery.theme.particles),
                            "theme_key.particles", "dust", .is_lenient = true,
                            .choices = (const char *const[]){DRIFT_NAMES, NULL}},
    [MAZE_KEY_MUSIC] = {"theme", "music", KEY_FILE, AT(music), "theme_key.music", .is_lenient = true},
    FIGURE(FIGURE_PLAYER, "player_image", "theme_key.player_image"),
    FIGURE(FIGURE_COIN, "coin_image", "theme_key.coin_image"),
    FIGURE(FIGURE_KEY, "key_image", "theme_key.key_image"),
    FIGURE(FIGURE_DOOR_LOCKED, "door_locked_image", "theme_key.door_locked_image"),
    FIGURE(FIGURE_DOOR_OPEN, "door_open_image", "theme_key.door_open_image"),

    [MAZE_KEY_FIRST_DEPTH] = {"endless", "first_depth", KEY_INTEGER, AT(ramp.first_depth),
                              "endless_key.first_depth", "1", "1", "1000"},
    [MAZE_KEY_LAST_DEPTH] = {"endless", "last_depth", KEY_INTEGER, AT(ramp.last_depth),
                             "endless_key.last_depth", "off", "1", "1000", .may_be_off = true},
    [MAZE_KEY_EVERY_DEPTH] = {"endless", "every", KEY_INTEGER, AT(ramp.every), "endless_key.every", "off",
                              "2", "1000", .may_be_off = true},
    [MAZE_KEY_HARDEST_DEPTH] = {"endless", "hardest_depth", KEY_INTEGER, AT(ramp.hardest_depth),
                                "endless_key.hardest_depth", "30", "1", "1000"},
    [MAZE_KEY_HARDEST_TIME] = {"endless", "hardest_time", KEY_RATIO, AT(ramp.hardest_time_percent),
                               "endless_key.hardest_time", "0.6", "0.1", "1"},
    [MAZE_KEY_HARDEST_WARNING] = {"endless", "hardest_warning_seconds", KEY_SECONDS,
                                  AT(ramp.hardest_warning_ticks), "endless_key.hardest_warning_seconds", "1",
                                  "0.7", "3600", .may_be_off = true},
    [MAZE_KEY_HARDEST_ACTOR_TIME] = {"endless", "hardest_actor_time", KEY_RATIO,
                                     AT(ramp.hardest_actor_percent), "endless_key.hardest_actor_time", "1",
                                     "0.1", "1"},
    [MAZE_KEY_EXTRA_CELLS] = {"endless", "extra_cells", KEY_INTEGER, AT(ramp.extra_cells),
                              "endless_key.extra_cells", "0", "0", "32"},
    [MAZE_KEY_EXTRA_COINS] = {"endless", "extra_coins", KEY_INTEGER, AT(ramp.extra_coins),
                              "endless_key.extra_coins", "0", "0", "99"},
    [MAZE_KEY_EXTRA_REQUIRED] = {"endless", "extra_coins_required", KEY_INTEGER, AT(ramp.extra_required),
                                 "endless_key.extra_coins_required", "0", "0", "99"},
    [MAZE_KEY_PRICE_RISE] = {"endless", "price_rise", KEY_RATIO, AT(ramp.price_rise_percent),
                             "endless_key.price_rise", "0", "0", "10"},
    [MAZE_KEY_MIRROR] = {"endless", "mirror", KEY_SWITCH, AT(ramp.mirror), "endless_key.mirror", "on"},
    [MAZE_KEY_REVERSE] = {"endless", "reverse", KEY_SWITCH, AT(ramp.reverse), "endless_key.reverse", "off"},
    [MAZE_KEY_SPARE] = {"endless", "spare_seconds", KEY_SECONDS, AT(ramp.spare_ticks),
                        "endless_key.spare_seconds", "0.5", "0", "10"},
    [MAZE_KEY_DAILY_COINS] = {"endless", "daily_coins", KEY_INTEGER, AT(ramp.daily_coins),
                              "endless_key.daily_coins", "0", "0", "99"},
    [MAZE_KEY_DAILY_DEPTHS] = {"endless", "daily_first", KEY_INTEGER, AT(ramp.daily_depths[0]),
                               "endless_key.daily_first", "5", "1", "1000", .may_be_off = true},
    [MAZE_KEY_DAILY_DEPTHS + 1] = {"endless", "daily_second", KEY_INTEGER, AT(ramp.daily_depths[1]),
                                   "endless_key.daily_second", "10", "1", "1000", .may_be_off = true},
    [MAZE_KEY_DAILY_DEPTHS + 2] = {"endless", "daily_third", KEY_INTEGER, AT(ramp.daily_depths[2]),
                                   "endless_key.daily_third", "15", "1", "1000", .may_be_off = true},
};

const key_table MAZE_KEYS = {KEYS, COUNT_OF(KEYS)};

void maze_draft_preset(maze_draft *draft) {
    *draft = (maze_draft){0};
    key_table_preset(&MAZE_KEYS, draft);
}

key_binding maze_draft_binding(maze_draft *draft) {
    return (key_binding){&MAZE_KEYS, draft, draft->origins};
}
