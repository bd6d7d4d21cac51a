// Draws the shapes and sprites of one of a canvas's layers, batch by batch. Internal to gfx.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "engine/gfx/draw/instances.h"
#include "engine/gfx/target.h"

typedef struct {
    const canvas *frame;
    const program_set *programs;
    const instance_list *lists; // one of each kind, already uploaded
    const target *atlas;
    bool software;
} layer_desc;

// `surface` is bound. It leaves one of the lists' vertex arrays bound.
void layer_draw(const layer_desc *desc, const target *surface, canvas_layer layer);
