#include "game/maze/level/starter.h"

#include "game/maze/level/map_file/tiled_starter.h"
#include "game/maze/level/script/level_scripts.h"

static const starter_line MANIFEST[] = {
    {"maze_starter.pack", "[pack]\nformat = 1\ngame = maze\nname = ", "starter.title"},
    {"starter.identity", "version = 1\nid = ", "starter.id"},
    {"starter.author", "author =\n"},
    {"maze_starter.order", "; levels = 01.ini, 02.ini\n"},
    {"maze_starter.pace", "[level]\nsteps_per_second = 8\n"},
    {"maze_starter.defaults", "[shop]\ncompass = 3\ncrystal = 2\nshield = 4\n"},
    {"maze_starter.colours", "[theme]\nwall = #1283ad\nplayer = #2ff3ff\nglow = 1.0"},
    {"maze_starter.images", "; player_image = 🐱\n; coin_image = 🐟\n; background_image = sky.jpg"},
    {"maze_starter.world", "; wall_style = crystal\n; particles = snow\n; music = frost"},
};

static const starter_line GENERATED[] = {
    {"maze_starter.generated", "[level]\nformat = 1\nname = ", "maze_starter.generated_name"},
    {NULL, "hint = ", "maze_starter.generated_hint"},
    {NULL, ""},
    {"maze_starter.size", "width = 11\nheight = 11\n"},
    {"maze_starter.timers", "shift_seconds = 6\nwarning_seconds = 2\n"},
    {"maze_starter.layout", "layout = corridors\n"},
    {"maze_starter.density", "density = 0.38\n"},
    {"maze_starter.coins", "coins = 4\ncoins_required = 0"},
};

static const starter_line DRAWN[] = {
    {"maze_starter.drawn", "[level]\nformat = 1\nname = ", "maze_starter.drawn_name"},
    {NULL, "hint = ", "maze_starter.drawn_hint"},
    {NULL, "shift_seconds = 5\nwarning_seconds = 2\ncoins_required = 2\n"},
    {"maze_starter.marks", "[map]\n"
                           "#############\n"
                           "#S..#???#..o#\n"
                           "#.#.?????.#.#\n"
                           "#o..#???#...#\n"
                           "##?###?###?##\n"
                           "#???#.o.#???#\n"
                           "#????.K.????#\n"
                           "#???#...#???#\n"
                           "##?###?###?##\n"
                           "#...#???#...#\n"
                           "#.#.?????.#.#\n"
                           "#o..#???#..D#\n"
                           "#############"},
};

static const starter_file FILES[] = {
    {"01.ini", GENERATED, COUNT_OF(GENERATED)},
    {"02.ini", DRAWN, COUNT_OF(DRAWN)},
    {"pack.ini", MANIFEST, COUNT_OF(MANIFEST)},
    {SCRIPT_ANNOTATIONS_FILE, .append = script_api_write_annotations},
};

const starter_pack MAZE_STARTER = {FILES, COUNT_OF(FILES)};

static const starter_line TILED[] = {
    {"tiled_starter.level", "[level]\nformat = 1\nname = ", "tiled_starter.name"},
    {NULL, "hint = ", "tiled_starter.hint"},
    {NULL, "map_file = " STARTER_MAP "\nshift_seconds = 5"},
};

static const starter_file TILED_FILES[] = {
    {"01.ini", TILED, COUNT_OF(TILED)},
    {STARTER_MAP, .append = tiled_starter_map},
    {STARTER_TILESET, .append = tiled_starter_tileset},
    {STARTER_PICTURE, .append = tiled_starter_picture},
    {"pack.ini", MANIFEST, COUNT_OF(MANIFEST), tiled_starter_sections},
    {SCRIPT_ANNOTATIONS_FILE, .append = script_api_write_annotations},
};

const starter_pack MAZE_TILED_STARTER = {TILED_FILES, COUNT_OF(TILED_FILES)};
