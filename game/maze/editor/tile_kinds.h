// What the editor needs to know about a kind of tile. All of it comes from the kind's mechanic_section.
//
// - A kind is linked if its cells are tied to others: in pairs, as portals are, or in groups, as a switch is
//   to its gates. The tiles of a group have the same value for their link key.
// - A kind faces a way if one of its keys is a direction.
#pragma once

#include "game/maze/level/sections/level_tiles.h"

// Each of these four also takes MECHANIC_COUNT, the kind of a tile whose section names none.
int tile_kind_cells_needed(mechanic_id kind);           // for each mark; 0 for any number
const key_desc *tile_kind_link_key(mechanic_id kind);   // NULL for none
const key_desc *tile_kind_facing_key(mechanic_id kind); // NULL for none
mechanic_id tile_kind_partner(mechanic_id kind);        // at the other end of its links; else MECHANIC_COUNT

typedef struct {
    char text[256];
} tile_value;

// The key's value in a [tile], or else its default, or else "".
tile_value tile_value_in(const ini_section *section, const key_desc *key);

// Whether two spellings mean the same, as "#f00" and "#FF0000" do.
bool tile_values_agree(const key_desc *key, const char *a, const char *b);

// The values that the editor gives a link key, in turn. Empty past the last.
tile_value tile_link_value(const key_desc *key, int index);
