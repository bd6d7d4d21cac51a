// The bottom of a frame: the backdrop and the tiles, lit by the glow, each pixel shaded once. Internal to
// gfx.
#pragma once

#include "engine/gfx/draw/instances.h"
#include "engine/gfx/light/backdrop_cache.h"
#include "engine/gfx/target.h"

// Ready to use when zeroed.
typedef struct {
    target tile_sheet;
    GLuint picture; // of the backdrop
    uint64_t picture_id;
    backdrop_cache cache;
} ground;

typedef struct {
    const canvas *frame;
    const program_set *programs;
    const instance_list *tiles;
    const target *glow;
    rect lit;    // where the glow can be more than black
    bool caches; // the backdrop, when drawing on the window
} ground_desc;

// Paints and uploads whatever this frame needs and the last did not.
void ground_prepare(ground *art, const canvas *frame, const program_set *programs);

// `surface` is bound. Returns the number of draws that the tiles took.
int ground_draw(ground *art, const ground_desc *desc, const target *surface);

// It can then be used again.
void ground_free(ground *art);
