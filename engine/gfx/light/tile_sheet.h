// The sheet holds the art of every cell in sight, pixel for pixel and without colour (see tile_art.frag). A
// cell is painted again only when its shape changes, so a material can be as rich as it likes. A cell's slot
// is its column and row modulo the sheet's, so scrolling paints only what comes into view. Internal to gfx.
//
// A slot holds its art transposed. A software rasteriser reads 4 by 2 pixels at once, and so waits for four
// rows of memory together instead of two.
#pragma once

#include "engine/gfx/draw/instances.h"
#include "engine/gfx/light/walls.h"
#include "engine/gfx/target.h"

typedef struct {
    int side;                    // of a slot, in pixels
    int columns, rows;           // of slots
    int wall_image, floor_image; // 1 if there is one
} sheet_layout;

// Ready to use when zeroed.
typedef struct {
    target art;
    sheet_layout layout;
    wall_instance painted[WALL_GRID_CELLS]; // by slot
    wall_instance due[WALL_GRID_CELLS];
} tile_sheet;

// Returns how many cells it painted, or -1 if the driver refuses a sheet so large. It overwrites `list`.
int tile_sheet_update(tile_sheet *sheet, const wall_grid *cells, const canvas *frame,
                      const program_set *programs, const instance_list *list);

// It can then be used again.
void tile_sheet_free(tile_sheet *sheet);
