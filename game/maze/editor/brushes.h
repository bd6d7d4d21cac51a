// The editor's brushes: one for each built-in mark, and then one for each kind of tile in the list of
// mechanics.
#pragma once

#include "game/maze/editor/char_map.h"

typedef struct {
    const char *name;  // for scripts and tests
    map_mark mark;     // MARK_FIRST_TILE for a kind of tile, whose mark is chosen at each stroke
    mechanic_id kind;  // of the tile
    const char *label; // a phrase key
} editor_brush;

enum { BUILT_IN_BRUSHES = 7, MOST_BRUSHES = BUILT_IN_BRUSHES + MECHANIC_COUNT, NUMBERED_BRUSHES = 9 };

int brush_count(void);
editor_brush brush_at(int index);
