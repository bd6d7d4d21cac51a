// What differs between OpenGL 3.3 and WebGL 2. Internal to gfx.
#pragma once

#include "engine/platform/context.h"

bool dialect_load(gl_loader loader); // false when the context is too old

extern const char *const DIALECT_PREAMBLE[]; // the lines that every shader begins with; NULL last
extern const unsigned DIALECT_WINDOW_ORDER;  // of the channels of a pixel
