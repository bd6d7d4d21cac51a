// Reads the map that `map_file` names: a Tiled map, or a spreadsheet with a mark in each cell. Either becomes
// the rows of a [map] in a file of its own, so that it is drawn, and its faults are placed, like any other.
#pragma once

#include "game/maze/level/sections/level_tiles.h"

// A class that a Tiled tile can have, and the mark that it stands for.
typedef struct {
    const char *name;
    char mark;
} map_class;

enum { MAP_CLASS_COUNT = 7 };
extern const map_class MAP_CLASSES[MAP_CLASS_COUNT];

typedef struct {
    const asset_pack *pack;
    const char *reference;
    diag_place place; // where the reference is written
    const tile_palette *palette;
} map_file_desc;

// `out` gets one section, "map", which lives in `memory`. Its path lives as long as the pack.
bool map_file_read(const map_file_desc *desc, arena *memory, ini_file *out, diag_list *problems);
