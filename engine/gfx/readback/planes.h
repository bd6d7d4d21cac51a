// Converts a drawn frame to a pixel_layout on the GPU and reads it back, so that the CPU touches no pixel. A
// plane holds all of a frame's samples of one kind: Y, U, V or alpha. Internal to gfx.
#pragma once

#include "engine/gfx/capture.h"
#include "engine/gfx/target.h"

// What shaders/readback/yuv.frag writes, each with a texel for every block of 2x2 pixels.
typedef enum { PART_UPPER_ROWS, PART_LOWER_ROWS, PART_U, PART_V, PART_COUNT } yuv_part;

// Ready to use when zeroed.
typedef struct {
    target whole; // for RGBA
    target parts[PART_COUNT];
} plane_set;

typedef struct {
    const program_set *programs; // with PROGRAMS_READBACK
    const target *drawn;
    bool transparent; // so its colours are premultiplied by its alpha
} plane_source;

// False when the driver refuses the size.
bool planes_read(plane_set *planes, const plane_source *source, pixel_destination to);
void planes_free(plane_set *planes);
