#include "engine/platform/egl.h"

#include "engine/os/process/shared_library.h"

#define EGL_NO_X11
#define EGL_EGL_PROTOTYPES 0
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_DEVICES = 8 };

struct egl_context {
    PFNEGLGETPROCADDRESSPROC get_proc_address;
    PFNEGLGETPLATFORMDISPLAYEXTPROC get_platform_display;
    PFNEGLINITIALIZEPROC initialize;
    PFNEGLTERMINATEPROC terminate;
    PFNEGLBINDAPIPROC bind_api;
    PFNEGLCHOOSECONFIGPROC choose_config;
    PFNEGLCREATECONTEXTPROC create_context;
    PFNEGLDESTROYCONTEXTPROC destroy_context;
    PFNEGLMAKECURRENTPROC make_current;
    PFNEGLRELEASETHREADPROC release_thread;
    EGLDisplay display;
    EGLContext context;
};

static bool load_functions(egl_context *egl) {
    setenv("EGL_LOG_LEVEL", "fatal", 0); // Mesa warns about each device that it cannot use
    if (!shared_library_find(shared_library_open("libEGL.so.1"), "eglGetProcAddress",
                             &egl->get_proc_address)) {
        return false;
    }
    const gl_loader find = egl->get_proc_address;
    egl->get_platform_display = (PFNEGLGETPLATFORMDISPLAYEXTPROC)find("eglGetPlatformDisplayEXT");
    egl->initialize = (PFNEGLINITIALIZEPROC)find("eglInitialize");
    egl->terminate = (PFNEGLTERMINATEPROC)find("eglTerminate");
    egl->bind_api = (PFNEGLBINDAPIPROC)find("eglBindAPI");
    egl->choose_config = (PFNEGLCHOOSECONFIGPROC)find("eglChooseConfig");
    egl->create_context = (PFNEGLCREATECONTEXTPROC)find("eglCreateContext");
    egl->destroy_context = (PFNEGLDESTROYCONTEXTPROC)find("eglDestroyContext");
    egl->make_current = (PFNEGLMAKECURRENTPROC)find("eglMakeCurrent");
    egl->release_thread = (PFNEGLRELEASETHREADPROC)find("eglReleaseThread");
    return egl->get_platform_display && egl->initialize && egl->terminate && egl->bind_api &&
           egl->choose_config && egl->create_context && egl->destroy_context && egl->make_current &&
           egl->release_thread;
}

static bool create_context(egl_context *egl) {
    static const EGLint wanted_config[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                           EGL_OPENGL_BIT, EGL_NONE};
    static const EGLint wanted_context[] = {EGL_CONTEXT_MAJOR_VERSION,
                                            3,
                                            EGL_CONTEXT_MINOR_VERSION,
                                            3,
                                            EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                            EGL_NONE};
    EGLConfig config = NULL;
    EGLint count = 0;
    if (!egl->bind_api(EGL_OPENGL_API) ||
        !egl->choose_config(egl->display, wanted_config, &config, 1, &count) || count == 0) {
        return false;
    }
    egl->context = egl->create_context(egl->display, config, EGL_NO_CONTEXT, wanted_context);
    return egl->context && egl->make_current(egl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, egl->context);
}

static void close_display(egl_context *egl) {
    if (egl->context) {
        egl->make_current(egl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        egl->destroy_context(egl->display, egl->context);
        egl->context = EGL_NO_CONTEXT;
    }
    egl->terminate(egl->display);
    egl->release_thread();
}

static bool try_platform(egl_context *egl, EGLenum platform, void *native_display) {
    egl->display = egl->get_platform_display(platform, native_display, NULL);
    if (!egl->display || !egl->initialize(egl->display, NULL, NULL)) {
        return false;
    }
    if (!create_context(egl)) {
        close_display(egl);
        return false;
    }
    return true;
}

// For drivers without Mesa's surfaceless platform, such as NVIDIA's.
static bool try_devices(egl_context *egl) {
    const PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)egl->get_proc_address("eglQueryDevicesEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!query_devices || !query_devices(MAX_DEVICES, devices, &count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (try_platform(egl, EGL_PLATFORM_DEVICE_EXT, devices[i])) {
            return true;
        }
    }
    return false;
}

egl_context *egl_open(void) {
    egl_context *egl = calloc(1, sizeof *egl);
    if (egl && load_functions(egl) &&
        (try_platform(egl, EGL_PLATFORM_SURFACELESS_MESA, NULL) || try_devices(egl))) {
        return egl;
    }
    free(egl);
    return NULL;
}

void egl_close(egl_context *egl) {
    close_display(egl);
    free(egl);
}

gl_loader egl_gl_loader(const egl_context *egl) {
    return egl->get_proc_address;
}
