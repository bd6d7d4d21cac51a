// Paints a tube path into the atlas, as the lit glass and as the halo around it. Internal to ui.
#pragma once

#include "engine/gfx/draw/atlas.h"
#include "engine/ui/neon/tube_path.h"

// Sizes are in pixels, as the path must be too.
typedef struct {
    float radius;  // of the tube
    float outline; // if set, the tube runs around the path at this distance, and encloses a dark plate
    float reach;   // of the halo
    rgba colour;
} tube_desc;

// The halo has one texel for this many pixels each way.
static inline float tube_halo_step(const tube_desc *tube) {
    return fmaxf(1, floorf(tube->reach / 12));
}

// The entry's `left` and `top` are from the path's origin, in its own texels. NULL when the atlas is full.
const atlas_entry *tube_paint_glass(atlas *cache, uint64_t key, const tube_path *path, const tube_desc *tube);
const atlas_entry *tube_paint_halo(atlas *cache, uint64_t key, const tube_path *path, const tube_desc *tube);
