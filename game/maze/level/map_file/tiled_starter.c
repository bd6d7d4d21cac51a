#include "game/maze/level/map_file/tiled_starter.h"

#include "game/maze/level/map_file/map_file.h"
#include "game/maze/level/map_file/tileset_picture.h"

#include <string.h>

typedef struct {
    char mark;
    tileset_look look;
    const char *kind, *keys; // of its [tile] section; NULL for a built-in mark
} starter_tile;

static const starter_tile TILES[] = {
    {'#', {ICON_WALL, 0x22b8e8}},
    {'.', {ICON_FLOOR}},
    {'?', {ICON_SHIFTING, 0xff8a3c}},
    {'S', {ICON_START, 0x2ff3ff}},
    {'D', {ICON_DOOR, 0x35ff9a}},
    {'K', {ICON_KEY, 0xff5fd0}},
    {'o', {ICON_COIN, 0xffcf33}},
    {'~', {ICON_ICE, 0xa8e4ff}, "ice", ""},

    {'a', {ICON_PORTAL, 0xb04cff}, "portal", "colour = #b04cff\n"},
    {'b', {ICON_PORTAL, 0x3cffd9}, "portal", "colour = #3cffd9\n"},
    {'^', {ICON_ARROW, 0x8fb4ff, 3}, "one_way", "direction = up\n"},
    {'v', {ICON_ARROW, 0x8fb4ff, 1}, "one_way", "direction = down\n"},
    {'<', {ICON_ARROW, 0x8fb4ff, 2}, "one_way", "direction = left\n"},
    {'>', {ICON_ARROW, 0x8fb4ff, 0}, "one_way", "direction = right\n"},
    {'X', {ICON_SPIKES, 0xff3358}, "spikes", ""},
    {'x', {ICON_TIMED_SPIKES, 0xff3358}, "spikes", "up_seconds = 1\ndown_seconds = 2\n"},

    {'%', {ICON_CRUMBLE, 0xd9a066}, "crumble", ""},
    {'r', {ICON_KEY, 0xff6a3c}, "key", "colour = #ff6a3c\n"},
    {'R', {ICON_LOCK, 0xff6a3c}, "lock", "colour = #ff6a3c\n"},
    {'m', {ICON_KEY, 0x5c7cff}, "key", "colour = #5c7cff\n"},
    {'M', {ICON_LOCK, 0x5c7cff}, "lock", "colour = #5c7cff\n"},
    {'t', {ICON_SWITCH, 0xb6ff3c}, "switch", "colour = #b6ff3c\n"},
    {'G', {ICON_GATE, 0xb6ff3c}, "gate", "colour = #b6ff3c\n"},
    {'g', {ICON_OPEN_GATE, 0xb6ff3c}, "gate", "colour = #b6ff3c\nopen = on\n"},
};
_Static_assert(COUNT_OF(TILES) % TILESET_COLUMNS == 0, "the picture has whole rows");

enum { WIDTH = 15, HEIGHT = 11 };

static const char ROOM[HEIGHT][WIDTH + 1] = {
    "###############", //
    "#S..#~~~~#o..a#", //
    "#...>~~~~~~#..#", //
    "#.o.#~~#~~r####", //
    "##?##~~~~~#.a.#", //
    "#???####R##...#", //
    "#???#.....#x#x#", //
    "#??.<.t.o.G.K.#", //
    "##?########.#.#", //
    "#D..<.%%%%..o.#", //
    "###############",
};

static const char GROUND_MARKS[] = "#.?~"; // the rest lie on the upper layer, over floor

static const char XML_HEADER[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

// Tiled numbers the tiles of a map from 1, and writes 0 for none.
static int gid_of(char mark) {
    for (int i = 0; i < COUNT_OF(TILES); i++) {
        if (TILES[i].mark == mark) {
            return i + 1;
        }
    }
    return 0;
}

static void append_layer(buffer *out, const char *name, bool is_ground) {
    buffer_printf(out, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">",
                  is_ground ? 1 : 2, name, WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const char mark = ROOM[i / WIDTH][i % WIDTH];
        const bool belongs = (strchr(GROUND_MARKS, mark) != NULL) == is_ground;
        buffer_printf(out, "%s%s%d", i > 0 ? "," : "", i % WIDTH == 0 ? "\n" : "",
                      belongs     ? gid_of(mark)
                      : is_ground ? gid_of('.')
                                  : 0);
    }
    buffer_append_text(out, "\n</data>\n </layer>\n");
}

void tiled_starter_map(buffer *out, const phrasebook *phrases) {
    buffer_printf(
        out,
        "%s<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" backgroundcolor=\"#02040d\" "
        "nextlayerid=\"3\" nextobjectid=\"1\">\n <tileset firstgid=\"1\" source=\"" STARTER_TILESET "\"/>\n",
        XML_HEADER, WIDTH, HEIGHT, TILESET_TILE_SIDE, TILESET_TILE_SIDE);
    append_layer(out, phrase_text(phrases, "tiled_starter.ground"), true);
    append_layer(out, phrase_text(phrases, "tiled_starter.things"), false);
    buffer_append_text(out, "</map>\n");
}

// A tile's class is written as its type, which every version of Tiled reads.
static void append_tile(buffer *out, int id) {
    const starter_tile *tile = &TILES[id];
    if (tile->kind) {
        buffer_printf(
            out,
            " <tile id=\"%d\" type=\"%s\">\n  <properties>\n   <property name=\"mark\" value=\"%s\"/>\n"
            "  </properties>\n </tile>\n",
            id, tile->kind, tile->mark == '<' ? "&lt;" : (char[]){tile->mark, 0});
    }
    for (int i = 0; i < MAP_CLASS_COUNT; i++) {
        if (MAP_CLASSES[i].mark == tile->mark) {
            buffer_printf(out, " <tile id=\"%d\" type=\"%s\"/>\n", id, MAP_CLASSES[i].name);
        }
    }
}

void tiled_starter_tileset(buffer *out, const phrasebook *phrases) {
    (void)phrases;
    buffer_printf(
        out,
        "%s<tileset version=\"1.8\" name=\"labirent\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" "
        "columns=\"%d\">\n <image source=\"" STARTER_PICTURE "\" width=\"%d\" height=\"%d\"/>\n",
        XML_HEADER, TILESET_TILE_SIDE, TILESET_TILE_SIDE, COUNT_OF(TILES), TILESET_COLUMNS,
        TILESET_COLUMNS * TILESET_TILE_SIDE, COUNT_OF(TILES) / TILESET_COLUMNS * TILESET_TILE_SIDE);
    for (int id = 0; id < COUNT_OF(TILES); id++) {
        append_tile(out, id);
    }
    buffer_append_text(out, "</tileset>\n");
}

void tiled_starter_picture(buffer *out, const phrasebook *phrases) {
    (void)phrases;
    tileset_look looks[COUNT_OF(TILES)];
    for (int i = 0; i < COUNT_OF(TILES); i++) {
        looks[i] = TILES[i].look;
    }
    tileset_picture_append(looks, COUNT_OF(TILES), out);
}

void tiled_starter_sections(buffer *out, const phrasebook *phrases) {
    buffer_printf(out, "\n; %s", phrase_text(phrases, "tiled_starter.tiles"));
    for (const starter_tile *tile = TILES; tile < TILES + COUNT_OF(TILES); tile++) {
        if (tile->kind) {
            buffer_printf(out, "\n[tile]\nmark = %c\nkind = %s\n%s", tile->mark, tile->kind, tile->keys);
        }
    }
}
