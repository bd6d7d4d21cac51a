// An OpenGL 3.3 context with no window, for pictures, videos and tests.
#pragma once

#include "engine/base/diag.h"

typedef void (*gl_function)(void);
typedef gl_function (*gl_loader)(const char *name);

typedef struct offscreen_context offscreen_context;

// Makes the context current. It has no default framebuffer that can be relied on. Tries EGL, which
// needs no display, and then a hidden window; fails with "window.no_offscreen".
offscreen_context *offscreen_open(diag_list *problems);
void offscreen_close(offscreen_context *context);

gl_loader offscreen_gl_loader(const offscreen_context *context);
