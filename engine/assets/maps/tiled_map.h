// Reads a map of the Tiled editor (a .tmx file of a pack) into one grid: in each cell, the tile of the
// topmost layer that has one there. Hidden layers and groups are passed over, so the grid is what Tiled
// shows.
//
// A tileset is a numbered list of tiles, inside the map or in a .tsx file. A tile may have a class (Tiled
// calls it a type in most versions) and named properties. What those mean is for the game to say.
#pragma once

#include "engine/assets/maps/xml.h"
#include "engine/assets/pack.h"

enum {
    TILED_MAX_BYTES = 4 << 20,
    TILED_MAX_LAYERS = 100,
    TILED_MAX_TILESETS = 100
}; // bytes of all its files

typedef struct {
    const xml_element *tileset; // NULL for an empty cell
    const xml_element *tile;    // NULL if the tileset says nothing about this tile
    uint32_t id;                // the tile's number in its tileset
    int line;                   // of the map's file
} tiled_cell;

typedef struct {
    int width, height;
    diag_place place;
    const tiled_cell *cells; // row after row
} tiled_map;

typedef struct {
    const asset_pack *pack;
    const pack_file *file;
    int least_side, most_side;
} tiled_desc;

// The map lives in `memory`. What it cannot hold, such as objects or isometric cells, is refused by name.
bool tiled_map_read(const tiled_desc *desc, arena *memory, tiled_map *out, diag_list *problems);

// Each gives "" if the tile has none.
const char *tiled_class(const tiled_cell *cell);
const char *tiled_property(const tiled_cell *cell, const char *name);

// Calls `visit` for each tileset file of the map, and for each picture that Tiled needs to show it. Those
// that are not in the pack are passed over.
void tiled_map_visit_files(const asset_pack *pack, const pack_file *file,
                           void (*visit)(const pack_file *named, buffer *out), buffer *out);
