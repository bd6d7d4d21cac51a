// The light map is all the light that falls on the board, in linear amounts, at the glow's low resolution.
// Its cost depends on the screen and the lamps, and not on the size of the board. Internal to gfx.
//
// Shadows come from the wall field, a small picture of the distance to the nearest wall, which is painted
// again only when a wall moves.
#pragma once

#include "engine/gfx/draw/instances.h"
#include "engine/gfx/light/cell_light.h"
#include "engine/gfx/light/pyramid.h"

// Ready to use when zeroed.
typedef struct {
    target picture;
    rect area; // the part of the screen for which it is valid
    target field;
    rect field_span; // on the screen
    uint64_t field_hash;
    target spread, rims; // cell_light's pictures
    cell_light by_cell;
    wall_instance casters[WALL_GRID_CELLS];
} light_map;

typedef struct {
    const canvas *frame;
    const wall_grid *cells;
    const program_set *programs;
    const instance_list *walls, *lights; // it overwrites both
    const pyramid *glow;
    GLuint no_attributes;
} light_map_desc;

bool light_map_draw(light_map *map, const light_map_desc *desc);

// It can then be used again.
void light_map_free(light_map *map);
