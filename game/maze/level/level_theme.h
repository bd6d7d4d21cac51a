// Gives a theme the emoji and pictures that its keys name.
#pragma once

#include "engine/assets/pack_images.h"
#include "game/maze/level/level_keys.h"

// Larger images are shrunk to these as they load.
enum { THEME_BACKGROUND_SIDE = 2560, THEME_FIGURE_SIDE = 512 };

// A key whose picture fails to load is marked as refused.
theme_figure maze_figure_load(const key_figure *figure, key_origin *origin, pack_images *images,
                              diag_list *problems);

// Loads the pictures that `file` set, having just been read into the draft, and reads its tiles.
void maze_theme_load(maze_draft *draft, const ini_file *file, pack_images *images, diag_list *problems);
