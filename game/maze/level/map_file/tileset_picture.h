// Draws the picture of the tileset that `labirent new --tiled` writes. Only Tiled shows it.
#pragma once

#include "engine/base/buffer.h"

enum { TILESET_TILE_SIDE = 64, TILESET_COLUMNS = 8 }; // in pixels, and in tiles

typedef enum {
    ICON_FLOOR,
    ICON_WALL,
    ICON_SHIFTING,
    ICON_START,
    ICON_DOOR,
    ICON_KEY,
    ICON_COIN,
    ICON_ICE,
    ICON_PORTAL,
    ICON_ARROW, // it points right
    ICON_SPIKES,
    ICON_TIMED_SPIKES,
    ICON_CRUMBLE,
    ICON_LOCK,
    ICON_SWITCH,
    ICON_GATE,
    ICON_OPEN_GATE,
    ICON_COUNT,
} tileset_icon;

typedef struct {
    tileset_icon icon;
    uint32_t colour;
    int quarter_turns; // clockwise
} tileset_look;

// Appends a PNG with a tile for each look. `count` is a multiple of TILESET_COLUMNS.
void tileset_picture_append(const tileset_look *looks, int count, buffer *out);
