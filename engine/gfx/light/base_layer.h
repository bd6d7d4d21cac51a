// The base layer is the bottom of a frame: the backdrop, lit by the glow. It is left out where the tiles will
// cover it. A shader's picture is lit while it is small, and then enlarged. Internal to gfx.
#pragma once

#include "engine/gfx/light/light_map.h"

// Ready to use when zeroed.
typedef struct {
    target folded;  // a backdrop shader's picture with the glow added
    GLuint picture; // of the backdrop
    uint64_t picture_id;
} base_layer;

typedef struct {
    const canvas *frame;
    const program_set *programs;
    const target *glow;
    rect lit;               // where the glow can be more than black
    rect covered;           // by opaque tiles
    const light_map *walls; // if set, they cast a shadow on a shader's picture
    bool software;          // a shader's picture then carries its own dither, and is enlarged as it is

    const target *shader_picture; // if set, it is the backdrop, and spans the frame's bounds
    uint64_t shader_version;      // changes whenever that is painted
} base_layer_desc;

// Paints and uploads whatever this frame needs, once the glow is finished. False when the driver refuses a
// size.
bool base_layer_prepare(base_layer *layer, const base_layer_desc *desc);

void base_layer_draw(const base_layer *layer, const base_layer_desc *desc, const target *surface);

// Changes whenever the layer does. It is 0 while the glow falls on it, which is taken to move.
uint64_t base_layer_hash(const base_layer *layer, const base_layer_desc *desc);

// It can then be used again.
void base_layer_free(base_layer *layer);
