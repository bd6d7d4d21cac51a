// Turns what a decoder gave into the RGBA picture that is kept: smaller by a whole factor, and upright.
#pragma once

#include "engine/base/arena.h"
#include "engine/base/image.h"

typedef struct {
    const uint8_t *pixels;
    int width, height;
    int channels;    // 1 is grey, 2 grey and alpha, 3 RGB, 4 RGBA
    int orientation; // EXIF's
} decoded_image;

static inline int image_shrunk_side(int side, int factor) {
    return (side + factor - 1) / factor;
}

// Leaves `out->id` as 0. False when memory runs out.
bool image_shrink(const decoded_image *from, int factor, arena *memory, image *out);
