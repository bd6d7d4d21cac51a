// Loads what a level file or pack.ini names beside its plain values: emoji, pictures, the shader, the music
// and the scripts, and the tiles, actors, items and relics that have pictures of their own.
#pragma once

#include "engine/assets/pack_images.h"
#include "engine/assets/pack_shaders.h"
#include "engine/assets/pack_tracks.h"
#include "game/maze/level/script/level_scripts.h"

// Larger images are shrunk to these as they load.
enum { THEME_BACKGROUND_SIDE = 2560, THEME_FIGURE_SIDE = 512, THEME_SURFACE_SIDE = 512 };

// The files of one pack that its levels have named so far.
typedef struct {
    pack_images images;
    pack_shaders shaders;
    pack_tracks tracks;
    pack_scripts scripts;
} level_assets;

// What is loaded lives in `memory`. With `headers_only`, pictures and music are checked but not kept.
level_assets level_assets_of(const asset_pack *pack, arena *memory, bool headers_only);

// A key whose picture fails to load is marked as refused.
theme_figure maze_figure_load(const key_figure *figure, key_origin *origin, pack_images *images,
                              diag_list *problems);

// Loads the files that `file` set, having just been read into the draft, and reads its repeating sections.
void level_assets_load(maze_draft *draft, const ini_file *file, level_assets *files, diag_list *problems);
