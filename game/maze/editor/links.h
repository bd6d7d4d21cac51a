// Links are the ties between the cells of linked tiles (see tile_kinds.h): from one portal to the other, from
// a switch to its gates, from a key to its locks.
#pragma once

#include "game/maze/editor/document.h"

typedef struct {
    cell from, to;
    int tile;       // at `from`
    bool both_ways; // the cells are a pair
} tile_link;

enum { LINKS_MOST = 256 }; // more would only hide the board

typedef struct {
    int count;
    tile_link items[LINKS_MOST];
} link_list;

// Neighbouring cells of one tile, as in a wide gate, share a link.
void links_find(const tile_set *tiles, const char_map *map, link_list *out);

// Links `to` with the linked tile at `from`. A tile there that can be tied to it joins its pair or its group,
// and on any other cell the other end is put down. Sections are added as needed, uncommitted. False if there
// is no room for one.
bool links_make(document *doc, char_map *map, cell from, cell to);
