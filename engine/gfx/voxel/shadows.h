// A 3D scene's shadow maps. Internal to gfx.
#pragma once

#include "engine/gfx/target.h"
#include "engine/gfx/voxel/solids.h"

typedef struct {
    target sun_on_set; // kept while the sun and the set stay as they are
    target sun;        // that, with what moves
    target lamp;       // its four level views, side by side
    scene3d_sun kept_sun;
    uint64_t kept_set;
} shadow_maps;

typedef struct {
    const scene3d *scene;
    const program_set *programs;
    const solid_meshes *meshes;
    const solid_batch *still, *moving;
} shadow_desc;

bool shadows_create(shadow_maps *maps);
void shadows_free(shadow_maps *maps);

// The depth test is on.
void shadows_draw(shadow_maps *maps, const shadow_desc *desc);

// From the world to the sun's clip space.
mat4s shadows_sun_projection(const scene3d_sun *sun);
