// What a level file gets from the pack that it lies in, kept so that one text after another can be read as
// that level without decoding an image twice.
#pragma once

#include "game/maze/level/level_assets.h"

// It points into itself, so it is not copied while it is open.
typedef struct {
    arena memory;
    asset_pack pack; // lists only the level; its manifest is empty for a lone one
    level_assets files;
    maze_draft defaults;
    diag_list problems; // of pack.ini
} level_home;

// The level need not exist. For the path of pack.ini itself, the defaults are the presets. A zeroed home can
// be closed.
void level_home_open(level_home *home, const char *level_path, const phrasebook *phrases);
void level_home_close(level_home *home);

// As maze_level_read, and reports the errors of pack.ini too. After a failure the level and the scenery hold
// what could be read, over the defaults. The pictures live as long as the home.
bool level_home_read(level_home *home, const ini_file *file, maze_level *level, maze_scenery *scenery,
                     diag_list *problems);
