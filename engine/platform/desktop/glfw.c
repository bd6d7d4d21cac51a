#include "engine/platform/glfw.h"

#include <stdlib.h>

#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define KEEP_LIBRARIES_LOADED
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define KEEP_LIBRARIES_LOADED
#endif

#ifdef KEEP_LIBRARIES_LOADED
#include <dlfcn.h>

// Once a driver is unloaded, all that its globals held looks leaked, by frames that have no name to
// suppress. So under the leak checker nothing is unloaded.
int dlclose(void *handle) {
    (void)handle;
    return 0;
}
#endif

// GLFW 3.4 tries Wayland first, whose library complains on stderr when it is not in use.
static void choose_platform(void) {
#if defined(GLFW_PLATFORM_X11) && defined(__linux__)
    if (!getenv("WAYLAND_DISPLAY") && !getenv("WAYLAND_SOCKET") && glfwPlatformSupported(GLFW_PLATFORM_X11)) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
#endif
}

// No error callback is set: a call whose failure matters is checked, and the rest (Wayland refusing
// a position, say) is harmless.
bool glfw_start(void) {
    choose_platform();
    glfwInitHint(GLFW_JOYSTICK_HAT_BUTTONS, GLFW_FALSE); // a mapping cannot name those
    if (!glfwInit()) {
        return false;
    }
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    // An unused depth buffer costs a software renderer milliseconds; alpha would show in captures.
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    return true;
}
