// Tiles are the cells of a board. Each has a floor, a hatched mark on the floor, and a block that rises out
// of it. Neighbouring blocks join into one wall with a bright rim, and cast shadows from the canvas's lights.
//
//     frame->grid = (tile_grid){.origin = corner, .size = 64, .clip = board, .highlight = pale_blue};
//     canvas_tile(frame, &(tile_desc){.column = 3, .row = 2, .floor = navy, .block = petrol, .height = 1});
//
// Colours, `flash` and `charge` are free to change in every frame. A change to any other field repaints the
// cell, which a software rasteriser feels when it happens to the whole board at once.
#pragma once

#include "engine/base/image.h"
#include "engine/base/tile_material.h"
#include "engine/gfx/geometry.h"

typedef struct {
    int column, row;
    tile_material material;
    rgba floor; // alpha 0 leaves a hole, through which the backdrop shows
    rgba mark;  // alpha is its strength
    rgba glow;  // light that lies on this floor and spreads round corners; alpha is its strength

    // Give an empty cell the colours too, if a block may slide into it.
    rgba block; // alpha below 1 makes it a ghost, and below 0.5 it casts no shadow
    rgba rim;   // if not set, a bright shade of `block`

    float height;   // 0 none, 1 standing, a little more while it bounces; it joins as it nears 1
    int group;      // a block joins its neighbours of the same group and material
    bool apart;     // it joins nothing
    bool low;       // a platform: it casts no shadow, takes light like a floor, and has a faint rim
    point slide;    // from the cell's centre, up to half a cell along one axis; a sliding block joins nothing
    float flash;    // 0 to 1: whitens the block
    float charge;   // 0 to 1: the rim burns brighter, toward the grid's `charge` colour
    float opening;  // 0 to 1: it parts from walls that stay, and turns striped with a dashed rim
    float dissolve; // 0 to 1: it burns away, and light comes through
} tile_desc;

// Add a tile for every cell that touches `clip`, and for the cells next to those, so that walls join across
// the edge. Where there is no such cell the board ends, and the backdrop shows outside its outer wall.
typedef struct {
    point origin; // of cell (0, 0), on a whole pixel
    float size;   // of a cell, in whole pixels
    rect clip;
    rgba highlight; // tinges the rims, and is the colour of a flash
    rgba charge;    // if not set, white
    float time;     // in seconds; moves a slow gleam along the rims
    // If set, each covers one cell in place of the material's pattern. They must live until the frame is
    // drawn.
    const image *wall_image, *floor_image;
} tile_grid;

static const float TILE_TALLEST = 1.25f;

static inline rgba tile_charge_colour(const tile_grid *board) {
    return board->charge.a > 0 ? board->charge : WHITE;
}
