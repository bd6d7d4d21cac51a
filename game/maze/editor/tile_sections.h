// Keeps a document's [tile] sections in step with its map.
// Each change is left uncommitted, with the document parsed again.
#pragma once

#include "game/maze/editor/document.h"

// Writes a section with only a mark and a kind. The tile becomes the last of the document's set.
void tile_sections_add(document *doc, const editor_tile *tile);

// Removes the section of each tile that `before` has and `after` lacks, unless it holds more than a mark and
// a kind: that is the author's work, and the next brush stroke uses it again.
void tile_sections_remove_erased(document *doc, const char_map *before, const char_map *after);

// Copies in the sections of the pack's tiles that the map uses.
void tile_sections_copy_from_pack(document *doc, const char_map *map);
