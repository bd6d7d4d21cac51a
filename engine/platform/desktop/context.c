#include "engine/platform/context.h"

#include "engine/platform/egl.h"
#include "engine/platform/glfw.h"

#include <stdlib.h>

struct offscreen_context {
    egl_context *egl; // NULL when a hidden window holds the context
};

static bool open_hidden_window(void) {
    if (!glfw_start()) {
        return false;
    }
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow *hidden = glfwCreateWindow(1, 1, "", NULL, NULL);
    if (!hidden) {
        glfwTerminate();
        return false;
    }
    glfwMakeContextCurrent(hidden);
    return true;
}

offscreen_context *offscreen_open(diag_list *problems) {
    offscreen_context *context = calloc(1, sizeof *context);
    if (!context) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    context->egl = egl_open();
    if (!context->egl && !open_hidden_window()) {
        DIAG_FAIL(problems, NOWHERE, "window.no_offscreen");
        free(context);
        return NULL;
    }
    return context;
}

void offscreen_close(offscreen_context *context) {
    if (!context) {
        return;
    }
    if (context->egl) {
        egl_close(context->egl);
    } else {
        glfwTerminate();
    }
    free(context);
}

gl_loader offscreen_gl_loader(const offscreen_context *context) {
    return context->egl ? egl_gl_loader(context->egl) : glfwGetProcAddress;
}
