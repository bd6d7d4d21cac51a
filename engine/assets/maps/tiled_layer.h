// Decodes the cells of one tile layer of a Tiled map: CSV, Base64 (plain, zlib or gzip), or an element a
// cell.
#pragma once

#include "engine/assets/maps/xml.h"

typedef struct {
    uint32_t gid; // the tile's number across all of the map's tilesets, less its flips; 0 for an empty cell
    int line;     // where it is written
} tiled_placement;

// Fills `cells`, row after row. Fails unless the layer has exactly `count` of them.
bool tiled_layer_read(const xml_element *layer, tiled_placement *cells, int count, diag_list *problems);
