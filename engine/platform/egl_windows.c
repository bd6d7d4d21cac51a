// Windows has no EGL, and always a desktop on which to open the hidden window that is tried next.
#include "engine/platform/egl.h"

egl_context *egl_open(void) {
    return NULL;
}

void egl_close(egl_context *egl) {
    (void)egl;
}

gl_loader egl_gl_loader(const egl_context *egl) {
    (void)egl;
    return NULL;
}
