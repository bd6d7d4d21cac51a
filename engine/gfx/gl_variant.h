// What differs between OpenGL 3.3 and WebGL 2. Each has a file that implements this. Internal to gfx.
#pragma once

#include "engine/platform/context.h"

bool gl_variant_load(gl_loader loader); // false when the context is too old

// For the pixel buffer that is bound. WebGL cannot map one, so there the answer is always NULL.
const uint8_t *gl_variant_map_pixels(size_t size);
void gl_variant_unmap_pixels(void);

extern const char *const GL_VARIANT_PREAMBLE[]; // the lines that every shader begins with; NULL last
extern const unsigned GL_VARIANT_WINDOW_ORDER;  // of the channels of a pixel
