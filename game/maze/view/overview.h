// An overview is a whole board in miniature: the minimap and level previews are overviews. Its floor, walls
// and coins are painted once into the canvas's atlas; icons and mechanics are drawn over that each frame.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "game/maze/view/style.h"

typedef struct {
    canvas *frame;
    const maze_theme *theme;
    rect box;   // what the board covers, on whole pixels
    point cell; // its size in pixels
} overview;

// As large as a board of this shape can be in the middle of `room`.
overview overview_place(canvas *frame, const maze_theme *theme, const grid *board, rect room);

// The atlas entry that is known by `key` and suits the overview's size; NULL when there is no room.
const atlas_entry *overview_picture(const overview *map, uint64_t key);

// Covers the whole entry with the floor, the walls and the coins.
void overview_paint(const overview *map, const atlas_entry *picture, const grid *walls, const grid *coins);

rect overview_box(const overview *map, cell_range cells);

// A figure's icon, which stays legible however small the cells are. `at` is in cells.
void overview_draw_figure(const overview *map, figure_id which, point at);

// These continue a hash, to tell when a painted overview is out of date.
uint64_t overview_hash_cells(uint64_t hash, const grid *cells);
uint64_t overview_hash_theme(uint64_t hash, const maze_theme *theme);
