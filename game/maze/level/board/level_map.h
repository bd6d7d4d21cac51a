// Reads the rows of a [map], or of another section that draws the board, into a board.
#pragma once

#include "game/maze/level/sections/level_tiles.h"

typedef struct {
    bool start, door;
    bool refused_tile; // it uses a tile whose section has an error
} map_marks;

// For ini_desc.has_rows.
bool maze_map_has_rows(const char *section);

bool maze_map_row_is_key(const ini_entry *row); // it looks like `key = value`

// Sets the level's grids and tiles, and whichever of its start, door and key are drawn; `marks` tells which
// were. Returns false if the map is malformed.
bool maze_map_read(const ini_file *file, const ini_section *map, const tile_palette *palette,
                   maze_level *level, map_marks *marks, diag_list *problems);
