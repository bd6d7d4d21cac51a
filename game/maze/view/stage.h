// What the parts of the view draw with: where the board lies on the screen, and what is on it.
#pragma once

#include "engine/gfx/canvas.h"
#include "game/maze/rules/maze.h"
#include "game/maze/view/look.h"

typedef struct {
    canvas *frame;
    const maze_state *state;
    const maze_theme *theme;
    double time;
    point origin; // of cell (0, 0), in pixels
    float size;   // pixels to a cell
    rect window;  // the part of the screen that shows the board
} stage;

static inline point stage_point(const stage *on, point in_cells) {
    return point_add(on->origin, point_scale(in_cells, on->size));
}

static inline rgba stage_colour(const stage *on, theme_colour which) {
    return theme_rgba(on->theme, which);
}
