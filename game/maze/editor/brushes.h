// The editor's brushes: one for each built-in mark, and then one for each kind of tile and of actor in the
// list of mechanics.
#pragma once

#include "game/maze/editor/char_map.h"

typedef enum { BRUSH_MARK, BRUSH_TILE, BRUSH_ACTOR, BRUSH_TYPES } brush_type;

typedef struct {
    char name[24];                   // for scripts and tests
    const char *label, *description; // phrase keys
    brush_type type;
    map_mark mark;    // MARK_UNKNOWN unless it is built in
    mechanic_id kind; // MECHANIC_COUNT if it is built in
} editor_brush;

enum { BUILT_IN_BRUSHES = 7, MOST_BRUSHES = BUILT_IN_BRUSHES + MECHANIC_COUNT, NUMBERED_BRUSHES = 9 };

// They are in the order of their types.
int brush_count(void);
int brush_first_of(brush_type type); // for BRUSH_TYPES, the count
editor_brush brush_at(int index);
