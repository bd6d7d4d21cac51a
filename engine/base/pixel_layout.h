// How a frame's bytes are arranged on their way from the renderer to a file. The top row is always first, no
// row is padded, and alpha is straight.
#pragma once

#include "engine/base/common.h"

typedef enum {
    PIXELS_RGBA,   // four bytes a pixel, in sRGB
    PIXELS_YUV420, // a plane of Y, then planes of U and V with half the sides; BT.709 in television range
    PIXELS_YUVA420 // the same, and then a plane of alpha
} pixel_layout;

// The 4:2:0 layouts need even sides.
static inline size_t pixel_layout_bytes(pixel_layout layout, int width, int height) {
    static const size_t FOR_TWO_PIXELS[] = {[PIXELS_RGBA] = 8, [PIXELS_YUV420] = 3, [PIXELS_YUVA420] = 5};
    return (size_t)width * (size_t)height * FOR_TWO_PIXELS[layout] / 2;
}
