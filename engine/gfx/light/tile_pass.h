// Everything that a board's tiles need in a frame: their walls, art and light, and then the two instanced
// draws that show them: the opaque tiles, and those that are blended over the backdrop. Internal to gfx.
#pragma once

#include "engine/gfx/light/light_map.h"
#include "engine/gfx/light/tile_sheet.h"

// Ready to use when zeroed.
typedef struct {
    bool shown; // in this frame
    int cells_painted;
    wall_grid cells;
    tile_instance sorted[CANVAS_TILES]; // the opaque ones first
    int opaque_count;
    tile_sheet sheet;
    light_map light;
    rgba wall_image, floor_image; // their boxes in the atlas's texture
} tile_pass;

typedef struct {
    const canvas *frame;
    const program_set *programs;
    const instance_list *lists; // one of each kind
    const pyramid *glow;
    const target *atlas;
    GLuint no_attributes;
} tile_pass_desc;

// Puts the grid's images into the atlas, so it comes before that is uploaded.
void tile_pass_find_images(tile_pass *pass, canvas *frame);

// These bring the sheet and then the light map up to date. False when the driver refuses a size.
bool tile_pass_paint(tile_pass *pass, const tile_pass_desc *desc);
bool tile_pass_light(tile_pass *pass, const tile_pass_desc *desc);

// Only while `shown`. `surface` is bound, and the backdrop is on it.
void tile_pass_draw(const tile_pass *pass, const tile_pass_desc *desc, const target *surface);

// It can then be used again.
void tile_pass_free(tile_pass *pass);
