// The page has one canvas, so it serves for drawing off screen too.
#include "engine/platform/context.h"

#include "engine/platform/window.h"

offscreen_context *offscreen_open(diag_list *problems) {
    return (offscreen_context *)window_open(&(window_desc){0}, problems);
}

void offscreen_close(offscreen_context *context) {
    window_close((window *)context);
}

gl_loader offscreen_gl_loader(const offscreen_context *context) {
    (void)context;
    return window_gl_loader();
}
