// Makes one level of one file, checking its keys and its map against each other.
#pragma once

#include "game/maze/level/level_assets.h"

typedef struct {
    const ini_file *file;
    const maze_draft *defaults; // the preset draft, with whatever the pack changed
    level_assets *files;
    endless_ramp *ramp; // is filled in, unless it is NULL
    const char **proof; // likewise, with the name of the proof's file, or NULL
} maze_level_desc;

// The level is valid if this returns true. The scenery's text and the places live as long as the files.
// The name is NULL if none of them gives one.
bool maze_level_read(const maze_level_desc *desc, maze_level *level, maze_scenery *scenery,
                     maze_places *places, diag_list *problems);

// Binds the keys that a maze's pack.ini has besides those of every pack.
enum { MANIFEST_BINDINGS = 6 };
void maze_manifest_bind(maze_draft *defaults, key_binding bindings[MANIFEST_BINDINGS]);
