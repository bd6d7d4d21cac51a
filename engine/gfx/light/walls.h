// Works out the shape of each cell's wall from a frame's tiles: how wide it is, and which neighbours it links
// to. A link grows from 0 to 1 as both walls reach their full height. It calls no GL. Internal to gfx.
#pragma once

#include "engine/gfx/draw/canvas.h"

// Everything that decides a cell's art, laid out as tile_art.vert and wall_field.vert read it. Lengths are in
// cells. Quadrants go up left, up right, down left, down right.
typedef struct {
    point cell, slide;
    float half_width, radius, height, material;
    point visitor; // the centre of a neighbour's block that slides in
    float visitor_half_width, visitor_height;
    texel sides;   // links: left, right, up, down
    texel corners; // links, in the quadrants where four walls meet
    texel holes;   // the quadrants without floor
    uint8_t opening, dissolve, low;
    uint8_t shadow; // how much of its width blocks light
} wall_instance;

enum { WALL_GRID_CELLS = 2 * CANVAS_TILES };

// The cells that have tiles, with an empty ring round them, in rows.
typedef struct {
    int left, top, columns, rows;
    rect bounds;                                 // of the tiles on the screen
    rect opaque;                                 // within which nothing shows through them
    const tile_instance *tiles[WALL_GRID_CELLS]; // NULL where there is none
    wall_instance walls[WALL_GRID_CELLS];
} wall_grid;

// The grid points into `frame`. False if no tile is in sight.
bool wall_grid_build(wall_grid *cells, const canvas *frame);
