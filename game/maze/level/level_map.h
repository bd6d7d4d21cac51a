// Reads the rows of a [map] or a [frame] section into a board.
#pragma once

#include "engine/base/ini/ini.h"
#include "game/maze/rules/level.h"

typedef struct {
    bool start, door;
} map_marks;

// For ini_desc.has_rows.
bool maze_map_has_rows(const char *section);

bool maze_map_row_is_key(const ini_entry *row); // it looks like `key = value`

// Sets the level's grids, and whichever of its start, door and key are drawn; `marks` tells which were.
// Returns false if the map is malformed.
bool maze_map_read(const ini_file *file, const ini_section *map, maze_level *level, map_marks *marks,
                   diag_list *problems);

// Reads a frame's walls, and checks what else it draws against the level's board.
bool maze_frame_read(const ini_file *file, const ini_section *rows, const maze_level *level, grid *walls,
                     diag_list *problems);
