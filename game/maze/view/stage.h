// What the parts of the view work with: the state and its colours, and where the board lies on the screen.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "game/maze/rules/marks.h"
#include "game/maze/rules/maze.h"
#include "game/maze/view/look.h"
#include "game/maze/view/palette.h"

typedef struct board_view board_view;

typedef struct {
    const maze_state *state;
    maze_theme theme; // in the player's palette
    view_options options;
    float between; // how far the walls' clock has gone toward its next tick, from 0 to 1

    // These are set only for drawing.
    canvas *frame;
    const board_view *board; // NULL for a picture in which no wall moves
    double time;
    point origin; // of cell (0, 0), in pixels
    float size;   // pixels to a cell
    rect window;  // the part of the screen that shows the board
} stage;

static inline point stage_point(const stage *on, point in_cells) {
    return point_add(on->origin, point_scale(in_cells, on->size));
}

static inline rgba stage_colour(const stage *on, theme_colour which) {
    return theme_rgba(&on->theme, which);
}

// The whole board, within the window or not.
static inline rect stage_board(const stage *on) {
    const grid *walls = &on->state->walls.now;
    return (rect){on->origin.x, on->origin.y, (float)walls->width * on->size,
                  (float)walls->height * on->size};
}

static inline bool stage_scrolls(const stage *on) {
    return !rect_encloses(on->window, stage_board(on));
}

// From 1 down to 0 toward the edge of a window that scrolls, so that an item's light fades as it does.
static inline float stage_edge_fade(const stage *on, point at) {
    const rect seen = on->window;
    const float inside =
        fminf(fminf(at.x - seen.x, rect_right(seen) - at.x), fminf(at.y - seen.y, rect_bottom(seen) - at.y));
    return stage_scrolls(on) ? saturate(inside / on->size / EDGE_FADE) : 1;
}

// The clock of motion that is only ornament; it stands still when motion is reduced.
static inline double stage_idle_time(const stage *on) {
    return on->options.reduced_motion ? 0 : on->time;
}

// How strong a shift's light may be, from 0 to 1. Walls that shift quickly get less, so that no level
// makes the screen flash more than three times a second.
static inline float stage_shift_light(const stage *on) {
    const float period = (float)maze_least_shift_gap(maze_current_level(on->state)) / TICKS_PER_SECOND;
    return on->options.reduced_flashes ? 0 : saturate(period / CALM_SHIFT_SECONDS - 1);
}

static inline rect stage_box(const stage *on, cell_range cells) {
    const point corner = stage_point(on, (point){(float)cells.left, (float)cells.top});
    return (rect){corner.x, corner.y, (float)(cells.right - cells.left) * on->size,
                  (float)(cells.bottom - cells.top) * on->size};
}

// The cells that touch the window.
static inline cell_range stage_cells(const stage *on) {
    const grid *walls = &on->state->walls.now;
    return (cell_range){
        max_int(0, (int)floorf((on->window.x - on->origin.x) / on->size)),
        max_int(0, (int)floorf((on->window.y - on->origin.y) / on->size)),
        min_int(walls->width, (int)ceilf((rect_right(on->window) - on->origin.x) / on->size)),
        min_int(walls->height, (int)ceilf((rect_bottom(on->window) - on->origin.y) / on->size)),
    };
}
