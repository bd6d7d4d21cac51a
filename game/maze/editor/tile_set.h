// The tiles that a document's map may use: those of its pack and its own [tile] sections, valid or not.
// In a char_map, the tile at index `i` of the set is mark_of_tile(i).
//
// A counted tile is of a kind that needs an exact number of cells for each mark, such as a pair. It is
// incomplete while it has some, but not that number.
#pragma once

#include "game/maze/editor/char_map.h"
#include "game/maze/editor/tile_kinds.h"

enum { NO_GROUP = 0 };
enum { NEW_TILE_WANTED = 1 }; // in place of a character, which it cannot be

typedef struct {
    uint32_t character;
    mechanic_id kind;           // MECHANIC_COUNT if its section names none
    const ini_section *section; // until the document is parsed again
    bool from_pack;             // that section is in pack.ini
    int group;                  // the same for tiles that are linked to each other; else NO_GROUP
    direction facing;           // DIRECTION_COUNT for none
} editor_tile;

typedef struct {
    int count;
    editor_tile tiles[TILES_MOST];
    tile_palette palette; // the same tiles, as they were read
} tile_set;

// The palette was read from the pack's manifest and then from the file.
void tile_set_read(tile_set *set, const tile_palette *palette, const ini_file *file,
                   const ini_file *manifest);

int tile_set_find(const tile_set *set, uint32_t character);         // or NO_TILE
map_mark tile_set_mark_of(const tile_set *set, uint32_t character); // built-in marks too
uint32_t tile_set_character_of(const tile_set *set, map_mark mark);

mechanic_id tile_set_kind_at(const tile_set *set, const char_map *map, cell at); // MECHANIC_COUNT for none

uint32_t tile_set_counted(const tile_set *set); // for char_map's `counted_tiles`
bool tile_set_is_incomplete(const tile_set *set, const char_map *map, int tile);

// The tile that a brush of this kind paints next: the one with the character `wanted` if it has room, else an
// incomplete one, else another with room. NO_TILE if a new one is needed.
int tile_set_choose(const tile_set *set, const char_map *map, mechanic_id kind, uint32_t wanted);

uint32_t tile_set_used(const char_map *map); // a bit for each tile that is on it

// Whether the map uses more tiles of some kind than a level can hold.
bool tile_set_is_overused(const tile_set *set, const char_map *map);

// A value for the link key of a new tile of this kind. With `completing`, that of a group that still lacks
// the kind comes first, so that a new lock fits the new key. Empty if none is left.
tile_value tile_set_free_group(const tile_set *set, mechanic_id kind, bool completing);

// The map's tiles and their looks, as the view draws them.
void tile_set_export(const tile_set *set, const char_map *map, maze_tiles *tiles, maze_theme *theme);

// The same for the tiles that have a bit in `chosen`, in the set's order. Their map is left alone.
void tile_set_define(const tile_set *set, uint32_t chosen, maze_tiles *tiles, maze_theme *theme);
