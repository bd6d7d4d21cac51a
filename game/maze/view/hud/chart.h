// A whole board in miniature, which level previews and the minimap are made of.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "game/maze/view/look.h"

typedef struct {
    canvas *frame;
    const maze_theme *theme;
    rect box;   // what the board covers, on whole pixels
    point cell; // its size in pixels
} chart;

// As large as a board of this shape can be in the middle of `room`.
chart chart_place(canvas *frame, const maze_theme *theme, const grid *board, rect room);

// The atlas entry that is known by `key` and suits the chart's size; NULL when there is no room.
const atlas_entry *chart_picture(const chart *map, uint64_t key);

// Covers the whole entry with the floor, the walls and the coins.
void chart_paint(const chart *map, const atlas_entry *picture, const grid *walls, const grid *coins);

rect chart_box(const chart *map, cell_range cells);

// An actor's sign, which stays legible however small the cells are. `at` is in cells.
void chart_mark(const chart *map, theme_actor actor, point at);

// These continue a hash, to tell when a painted chart is out of date.
uint64_t chart_hash_cells(uint64_t hash, const grid *cells);
uint64_t chart_hash_theme(uint64_t hash, const maze_theme *theme);
