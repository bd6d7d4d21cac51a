// An OpenGL 3.3 context from EGL, which needs no display. Internal to this layer.
#pragma once

#include "engine/platform/context.h"

typedef struct egl_context egl_context;

// Makes the context current. Returns NULL, and prints nothing, when EGL is missing or cannot give one.
egl_context *egl_open(void);
void egl_close(egl_context *egl);

gl_loader egl_gl_loader(const egl_context *egl);
