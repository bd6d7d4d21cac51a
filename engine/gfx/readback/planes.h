// Converts a drawn frame to a pixel_layout on the GPU and reads it back, so that the CPU touches no pixel. A
// plane is one picture of the layout: all of RGBA, or one of Y, U, V and alpha. Internal to gfx.
#pragma once

#include "engine/gfx/capture.h"
#include "engine/gfx/target.h"

typedef enum { PLANE_RGBA, PLANE_Y, PLANE_U, PLANE_V, PLANE_ALPHA, PLANE_COUNT } plane_id;

// Ready to use when zeroed.
typedef struct {
    target targets[PLANE_COUNT];
} plane_set;

typedef struct {
    const program_set *programs; // with PROGRAMS_READBACK
    const target *drawn;
    bool transparent; // so its colours are premultiplied by its alpha
} plane_source;

// False when the driver refuses the size.
bool planes_read(plane_set *planes, const plane_source *source, pixel_destination to);
void planes_free(plane_set *planes);
