// The view context: what every part of the view needs for one call. It holds the state and the theme and,
// while drawing, where the board lies on the screen.
//
// Positions are in cells, with (0.5, 0.5) the middle of the first, until view_point turns them into pixels.
// The window is the part of the screen that shows the board; a board that is larger than it scrolls.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "engine/ui/medal.h"
#include "game/maze/rules/board/marks.h"
#include "game/maze/rules/maze.h"
#include "game/maze/view/palette.h"
#include "game/maze/view/style.h"

typedef struct board_view board_view;
typedef struct mechanic_views mechanic_views;

// The time that the player has taken, and the next thing that it can still earn.
typedef struct {
    int taken, allowed; // ticks, or moves; `allowed` is 0 if there is nothing to aim at
    bool in_moves;
    medal medal; // for the whole run; without one, `allowed` is the level's par
    bool waits;  // for the first move
} run_clock;

typedef struct {
    const maze_state *state;
    maze_theme theme; // in the player's palette
    view_options options;
    run_clock clock;
    float between; // how far the walls' clock has gone toward its next tick, from 0 to 1
    struct {
        point centre;
        float radius;    // in cells, at which all is dark; 0 where nothing is
        bool hides_door; // nothing may tell where it is
    } sight;

    // These are set only for drawing.
    canvas *frame;
    const board_view *board; // NULL for a picture in which no wall moves
    double time;
    point origin; // of cell (0, 0), in pixels
    float size;   // pixels to a cell
    rect window;  // the part of the screen that shows the board
} view_context;

static inline point view_point(const view_context *ctx, point in_cells) {
    return point_add(ctx->origin, point_scale(in_cells, ctx->size));
}

static inline rgba view_colour(const view_context *ctx, theme_colour which) {
    return theme_rgba(&ctx->theme, which);
}

// Whether a point in cells is lit, or within `margin` cells of the light.
static inline bool view_sees(const view_context *ctx, point at, float margin) {
    return ctx->sight.radius <= 0 || point_distance(at, ctx->sight.centre) < ctx->sight.radius + margin;
}

// The whole board, within the window or not.
static inline rect view_board_box(const view_context *ctx) {
    const grid *walls = &ctx->state->walls.now;
    return (rect){ctx->origin.x, ctx->origin.y, (float)walls->width * ctx->size,
                  (float)walls->height * ctx->size};
}

static inline bool view_scrolls(const view_context *ctx) {
    return !rect_encloses(ctx->window, view_board_box(ctx));
}

// From 1 down to 0 toward the edge of a window that scrolls, so that an item's light fades as it does.
static inline float view_edge_fade(const view_context *ctx, point at) {
    const rect seen = ctx->window;
    const float inside =
        fminf(fminf(at.x - seen.x, rect_right(seen) - at.x), fminf(at.y - seen.y, rect_bottom(seen) - at.y));
    return view_scrolls(ctx) ? saturate(inside / ctx->size / EDGE_FADE) : 1;
}

// A lamp at a point in cells, at `share` of its strength. The walls cast its shadows. It follows the glow's
// strength, but never goes out.
static inline void view_light(const view_context *ctx, point at, rgba colour, lamp light, float share) {
    canvas_light(ctx->frame, &(light_desc){.centre = view_point(ctx, at),
                                           .radius = light.reach * ctx->size,
                                           .colour = colour,
                                           .intensity = light.intensity * share *
                                                        mix(0.5f, 1, fminf(ctx->frame->glow_strength, 2))});
}

// Whether so many things, spread over the board, are few enough in the window for each to have a lamp.
static inline bool view_can_light(const view_context *ctx, int count) {
    const rect board = view_board_box(ctx);
    return (float)count * ctx->window.width * ctx->window.height <=
           MOST_ITEM_LAMPS * board.width * board.height;
}

// The clock of motion that is only ornament; it stands still when motion is reduced.
static inline double view_idle_time(const view_context *ctx) {
    return ctx->options.reduced_motion ? 0 : ctx->time;
}

// How strong a shift's light may be, from 0 to 1. Walls that shift quickly get less, so that no level
// makes the screen flash more than three times a second.
static inline float view_shift_light(const view_context *ctx) {
    const float period = (float)maze_least_shift_gap(maze_current_level(ctx->state)) / TICKS_PER_SECOND;
    return ctx->options.reduced_flashes ? 0 : saturate(period / CALM_SHIFT_SECONDS - 1);
}

static inline rect view_cells_box(const view_context *ctx, cell_range cells) {
    const point corner = view_point(ctx, (point){(float)cells.left, (float)cells.top});
    return (rect){corner.x, corner.y, (float)(cells.right - cells.left) * ctx->size,
                  (float)(cells.bottom - cells.top) * ctx->size};
}

// The cells that touch the window.
static inline cell_range view_visible_cells(const view_context *ctx) {
    const grid *walls = &ctx->state->walls.now;
    return (cell_range){
        max_int(0, (int)floorf((ctx->window.x - ctx->origin.x) / ctx->size)),
        max_int(0, (int)floorf((ctx->window.y - ctx->origin.y) / ctx->size)),
        min_int(walls->width, (int)ceilf((rect_right(ctx->window) - ctx->origin.x) / ctx->size)),
        min_int(walls->height, (int)ceilf((rect_bottom(ctx->window) - ctx->origin.y) / ctx->size)),
    };
}

// Those and their neighbours, which the walls at the window's edge join.
static inline cell_range view_tiled_cells(const view_context *ctx) {
    const grid *walls = &ctx->state->walls.now;
    const cell_range seen = view_visible_cells(ctx);
    return range_overlap((cell_range){seen.left - 1, seen.top - 1, seen.right + 1, seen.bottom + 1},
                         (cell_range){0, 0, walls->width, walls->height});
}
