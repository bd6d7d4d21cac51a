// Layers are the boards that a document draws. Layer 0 is its [map]. The others are the sections of the
// mechanic that has rows of its own, which the player knows as frames; they hold only walls and floor.
//
// Each change is left uncommitted, with the document parsed again.
#pragma once

#include "game/maze/editor/char_map.h"
#include "game/maze/editor/document.h"

int layers_count(const document *doc);                             // at least 1
const ini_section *layers_section(const document *doc, int index); // NULL for a map that is not drawn

// A malformed map is read as well as it can be. For one that is generated or painted as a PNG, this gives the
// board that a drawn one would need to play the same.
void layers_read(const document *doc, int index, char_map *out);

// The name of the file that holds the map, such as a Tiled one; NULL for none. Such a map is only shown.
const char *layers_map_file(const document *doc);

static inline bool layers_are_editable(const document *doc) {
    return !doc->is_pack && !layers_map_file(doc);
}

// Rewrites the rows that differ, and draws the map if it was not. The frames, and the keys that a map would
// contradict, follow it, and so do the sections of erased tiles.
void layers_write(document *doc, int index, const char_map *board);
void layers_take_out_of_frames(document *doc, map_mark mark);

// The characters below 128 that the map's rows hold, whether they mean anything or not.
typedef struct {
    char text[128];
} used_characters;

used_characters layers_used_characters(const document *doc);

void layers_draw_map(document *doc); // as it is, if it is not drawn yet
void layers_resize(document *doc, int width, int height);

// The new frame is a copy of layer `index`, and follows it.
bool layers_can_add(const document *doc);
void layers_add(document *doc, int index);
