// Keeps a document's [tile] sections in step with its map.
// Each change is left uncommitted, with the document parsed again.
#pragma once

#include "game/maze/editor/document.h"

// A tile that is asked for, such as "like this gate, but in group 2".
typedef struct {
    mechanic_id kind;
    int like;            // the tile whose other keys it has; NO_TILE for any
    const key_desc *key; // may be NULL
    tile_value value;    // of that key
} tile_desired;

// A new tile gets a section with a free mark. Returns its index, or NO_TILE if the set is full.
int tile_sections_find_or_add(document *doc, const tile_desired *desired);

// Adds a tile of a kind in a group that has none of that kind yet; see tile_set_free_group.
int tile_sections_add_fresh(document *doc, mechanic_id kind, bool completing);

// Removes the section of each tile that `before` has and `after` lacks, unless it holds more than a brush
// writes: that is the author's work, and the next stroke uses it again.
void tile_sections_remove_erased(document *doc, const char_map *before, const char_map *after);

// Copies in the section of one of the pack's tiles. The copy takes its place in the set.
void tile_sections_copy_from_pack(document *doc, int tile);
