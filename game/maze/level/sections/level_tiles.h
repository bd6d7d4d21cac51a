// Reads [tile] sections, each of which gives a map character a meaning:
//
//   [tile]
//   mark = a
//   kind = portal
//
// A palette is the tiles that a map may use: those of pack.ini, and over them the level's own.
#pragma once

#include "engine/assets/pack_images.h"
#include "game/maze/level/sections/mechanic_section.h"
#include "game/maze/rules/theme.h"

typedef struct {
    uint32_t mark;
    section_draft section; // its id is the tile's kind, or MECHANIC_COUNT if that was refused
    tile_look look;
    int option; // as in tile_def
} tile_draft;

// Empty when zeroed. It points into the files that it was read from.
typedef struct {
    int count;
    tile_draft tiles[TILES_MOST];
} tile_palette;

extern const key_table TILE_KEYS; // those that every kind has

// Adds the file's tiles. One whose mark an earlier file gave takes that tile's place.
void tile_palette_read(tile_palette *palette, const ini_file *file, pack_images *images, diag_list *problems);

const tile_draft *tile_palette_find(const tile_palette *palette, uint32_t mark); // NULL for none

// Reports a character of a map that is no mark. Returns false.
bool tile_palette_refuse(const tile_palette *palette, uint32_t character, cell at, diag_place place,
                         diag_list *problems);

// Adds the palette's tiles that the map does not use, for a script to lay. Call it before the next.
void tile_palette_add_unused(const tile_palette *palette, maze_tiles *tiles);

// Sets the option and the group of tiles that have a mark and a kind, all of which are in the palette.
void tile_palette_define(const tile_palette *palette, maze_tiles *tiles);

// Gives the theme the looks of the tiles that a map has used.
void tile_palette_apply(const tile_palette *palette, const maze_tiles *tiles, maze_theme *theme);

// Whether the map of `file` has as many cells of this tile, and as few tiles of its kind, as the kind asks
// for. It also warns of a lock without a key, and the like.
bool tile_check_use(const tile_draft *draft, const maze_tiles *tiles, int tile, const ini_file *file,
                    diag_list *problems);
