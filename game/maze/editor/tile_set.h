// The tiles that a document's map may use: those of its pack and its own [tile] sections, valid or not.
// In a char_map, the tile at index `i` of the set is mark_of_tile(i).
//
// A counted tile is of a kind that needs an exact number of cells for each mark, such as a pair. It is
// incomplete while it has some, but not that number.
#pragma once

#include "game/maze/editor/char_map.h"
#include "game/maze/level/level_tiles.h"

typedef struct {
    uint32_t character;
    mechanic_id kind; // MECHANIC_COUNT if its section names none
    tile_look look;
    int line;       // of its header; 0 for a tile that has no section yet
    bool from_pack; // that line is in pack.ini
} editor_tile;

typedef struct {
    int count;
    editor_tile tiles[TILES_MOST];
} tile_set;

// `path` is the level's, which tells its own tiles from the pack's.
void tile_set_read(tile_set *set, const tile_palette *palette, const char *path);

int tile_set_find(const tile_set *set, uint32_t character);         // or NO_TILE
map_mark tile_set_mark_of(const tile_set *set, uint32_t character); // built-in marks too
uint32_t tile_set_character_of(const tile_set *set, map_mark mark);

int tile_set_cells_needed(const tile_set *set, int tile); // 0 unless it is counted
uint32_t tile_set_counted(const tile_set *set);           // for char_map's `counted_tiles`
bool tile_set_is_incomplete(const tile_set *set, const char_map *map, int tile);

// The tile that a brush of this kind paints next: an incomplete one, else one with room, else a new one,
// which is added to the set under a character that is not among `taken`. NO_TILE if the level can hold no
// more.
int tile_set_choose(tile_set *set, const char_map *map, mechanic_id kind, const char *taken);

// The map's tiles and their looks, as the view draws them.
void tile_set_export(const tile_set *set, const char_map *map, maze_tiles *tiles, maze_theme *theme);
