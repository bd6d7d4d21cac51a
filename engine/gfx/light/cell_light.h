// Light that is worked out once for each cell, on the CPU: the part that gets round corners, and the colour
// of the rims' halo. Lamps and glowing floors feed their cells, and that light diffuses through open cells.
// It calls no GL. Internal to gfx.
#pragma once

#include "engine/gfx/light/walls.h"

// The results are pictures with a texel for each cell of the wall grid. A texel is the square root of a
// light, times a weight that is also its alpha. Dividing a filtered read by its alpha then ignores cells of
// no weight, which keeps light from passing through a wall.
typedef struct {
    texel spread[WALL_GRID_CELLS]; // weighted by how open the cell is
    texel rims[WALL_GRID_CELLS];   // weighted by how solid it is

    rgba sources[WALL_GRID_CELLS]; // alpha is how open the cell is
    rgba diffused[WALL_GRID_CELLS];
} cell_light;

void cell_light_compute(cell_light *light, const wall_grid *cells, const canvas *frame);
