// What differs between OpenGL 3.3 and WebGL 2. Each has a file that implements this. Internal to gfx.
#pragma once

#include "engine/platform/context.h"

bool gl_variant_load(gl_loader loader); // false when the context is too old

extern const char *const GL_VARIANT_PREAMBLE[]; // the lines that every shader begins with; NULL last
extern const unsigned GL_VARIANT_WINDOW_ORDER;  // of the channels of a pixel
